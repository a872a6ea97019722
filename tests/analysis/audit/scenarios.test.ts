import { describe, expect, it } from 'vitest';
import { audit, cost } from '../../../src/index.js';

describe('scenarios', () => {
  const sheet = { types: ['Normal'], die: 8, hp: 26, attacks: [{ name: 'Sip', type: 'Normal', effects: ['Leech'] }] };
  const priced = (leech) =>
    cost({ ruleset: 'pointbuy', overBudget: 'refit', rules: { costs: { leech } }, builds: { A: sheet } });

  it('trade HP for a house price under overBudget: refit, and drop what no HP can pay for', async () => {
    const [usual, dearer, cheaper, absurd] = (await Promise.all([4, 7, 1, 20].map(priced))).map(
      ({ builds }) => builds[0],
    );
    expect([dearer.total, cheaper.total, absurd.total]).toEqual([usual.total, usual.total, usual.total]);
    expect(dearer.items).toContainEqual({ label: 'HP 23', points: 3 });
    expect(cheaper.items).toContainEqual({ label: 'HP 29', points: 9 });
  });

  it.each([
    [{ ruleset: 'opposed' }, {}, /no prices to audit/],
    [{ ruleset: 'pointbuy', pricing: { budget: 35 } }, {}, /die/],
    [{ ruleset: 'pointbuy', pricing: [] }, {}, /from 1 to 20 classes/],
    [{ ruleset: 'pointbuy' }, { against: 'A' }, /Add `build`/],
    [{ ruleset: 'pointbuy', builds: { Sipper: sheet } }, { build: 'Siper' }, /Sipper/],
  ])('that cannot be audited are refused: %j', async (scenario, options, message) => {
    await expect(audit(scenario, options)).rejects.toThrow(message);
  });
});
