import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { battleMeasure } from '../../../src/sim/tally.js';
import { folder } from '../../support/cli.js';
import { describeConformance } from '../../support/conformance.js';
import { filesIn } from '../../support/docs-files.js';
import { loadScenario } from '../../support/host.js';
import { fixture, tallyOf, written } from './kit.js';

const BATTLES = 50_000;

function expectNear(seen, known, variance, others = Infinity) {
  expect(Math.abs(seen - known)).toBeLessThanOrEqual(4 * Math.sqrt(variance / BATTLES + variance / others));
}

/** The chance that the attacker wins, from every way that each throw can fall. */
function riskOdds(attackers, defenders, known = new Map()) {
  if (attackers === 0 || defenders === 0) return Number(defenders === 0);
  const key = `${attackers} ${defenders}`;
  if (known.has(key)) return known.get(key);
  const [red, white] = [Math.min(3, attackers), Math.min(2, defenders)];
  const [pairs, ways, wins] = [Math.min(red, white), 6 ** (red + white), [0, 0, 0]];
  for (let way = 0; way < ways; way++) {
    const faces = Array.from({ length: red + white }, (_, die) => Math.floor(way / 6 ** die) % 6);
    const [mine, theirs] = [faces.slice(0, red), faces.slice(red)].map((each) => each.sort((x, y) => y - x));
    wins[theirs.slice(0, pairs).filter((face, at) => mine[at] > face).length]++;
  }
  const after = (won) => riskOdds(attackers - pairs + won, defenders - won, known);
  known.set(
    key,
    wins.reduce((sum, count, won) => sum + (count && (count / ways) * after(won)), 0),
  );
  return known.get(key);
}

describe('known games as game files', () => {
  it.each(['point-buy', 'opposed', 'risk'])('%s takes under 80 lines', (name) => {
    const texts = [`${name}-rules.yaml`, `${name}.yaml`].map((file) => readFileSync(fixture(file), 'utf8'));
    expect(texts.join('').split('\n').length).toBeLessThan(80);
  });

  it.each([
    ['point-buy', 'pointbuy-adjacent'],
    ['opposed', 'opposed'],
  ])('%s gives the known odds of %s', async (name, reference) => {
    const scenario = await loadScenario(fixture(`${name}.yaml`));
    const rows = JSON.parse(readFileSync(fixture(`../reference/${reference}.odds.json`), 'utf8'));
    for (const setup of scenario.matchups) {
      const row = rows.find(({ a, b }) => a === setup.sides[0].name && b === setup.sides[1].name);
      const { wins, losses, detail } = await tallyOf(scenario, setup, BATTLES);
      expect(wins + losses).toBe(BATTLES);
      expectNear(wins / BATTLES, row.wins, row.wins * row.losses, row.battles);
      expectNear(detail.sums[battleMeasure('rounds')] / BATTLES, row.roundsMean, row.roundsSd ** 2, row.battles);
    }
  });

  it("gives Risk's exact odds", async () => {
    const scenario = await loadScenario(fixture('risk.yaml'));
    expect(riskOdds(1, 1)).toBeCloseTo(15 / 36, 12);
    for (const setup of scenario.matchups) {
      const odds = riskOdds(...setup.sides.map(({ name }) => scenario.builds.get(name).sheet.models));
      expectNear((await tallyOf(scenario, setup, BATTLES)).wins / BATTLES, odds, odds * (1 - odds));
    }
  });
});

const manual = folder({
  ...filesIn('reference/game-files.md'),
  'all.yaml': `ruleset: ./recipes.yaml
builds:
  Squad: { upgrades: [Cannon, Stubborn], ward: 2 }
  Torch: { upgrades: [Flamer], armour: 1, models: 2 }
teams: { Both: [Squad, Torch] }
matchups: [[Squad, Torch], [Both, Squad]]`,
  'heroes.yaml': `ruleset: ./hero-recipes.yaml
builds:
  Guard: { upgrades: [Raise Shield, Surge] }
  Seer: { upgrades: [Hex], hp: 24 }`,
});
const quick = { battles: 2, fairnessBattles: 60 };
await describeConformance('init d20', [written('d20')], quick);
await describeConformance('init wargame', [written('wargame')], quick);
await describeConformance("the manual's brawl", [join(manual, 'brawl.yaml')]);
await describeConformance("the manual's recipes", [join(manual, 'all.yaml')]);
await describeConformance("the manual's recipes for heroes", [join(manual, 'heroes.yaml')], quick);
await describeConformance('a game played all at once', [fixture('standoff.yaml')]);
await describeConformance('plain duels', [fixture('point-buy.yaml'), fixture('opposed.yaml')]);
await describeConformance('Risk', [fixture('risk.yaml')], { fairnessBattles: 0 });
