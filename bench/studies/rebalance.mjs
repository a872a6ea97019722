// The point-buy rulebook at 35 points, before and after. EFFORT makes it smaller, and SAVE=1 rewrites the shipped errata.
import { writeFileSync } from 'node:fs';
import { errataMarkdown, houseRulesYaml, rebalance as rebalanced } from '../../dist/index.js';
import { at, show } from '../kit.mjs';

export default async function rebalance() {
  const started = process.cpuUsage();
  const results = await rebalanced(at('scenarios/prices.yaml'), { effort: process.env.EFFORT });
  const { user, system } = process.cpuUsage(started);
  const [{ before, after, outcome }] = results.classes;
  const compare = (measure, of, mark, met) => {
    const [from, to] = [of(before.top), of(after.top)];
    show(measure, `${Number(from.toFixed(3))} to ${Number(to.toFixed(3))}`, mark, met(from, to));
  };
  const count = (wanted) => (top) => top.purchases.filter(({ verdict }) => verdict === wanted).length;
  compare('Must-haves', count('must-have'), 'none left', (_, to) => to === 0);
  compare('Viable purchases', count('viable'), 'more', (from, to) => to > from);
  compare(
    'Choices that strong builds share',
    (top) => top.concentration.value,
    'fewer',
    (from, to) => to < from,
  );
  compare(
    'Unfinished battles',
    (top) => top.timeoutRate.value,
    'no more',
    (from, to) => to <= from,
  );
  show('Verdict', outcome.verdict);
  show('Changes', results.changes.length);
  const minutes = (user + system) / 6e7;
  show('CPU minutes', minutes.toFixed(1), 'about 20', minutes <= 24);
  if (!process.env.SAVE) return;
  writeFileSync(at('scenarios/errata/house-rules.yaml'), houseRulesYaml(results));
  writeFileSync(at('scenarios/errata/errata.md'), errataMarkdown(results));
}
