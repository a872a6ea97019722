// The audit against exact worths, against itself on another seed, and against two planted faults.
import { readFileSync } from 'node:fs';
import { sampleRankCorrelation } from 'simple-statistics';
import { audit } from '../../dist/index.js';
import { at, show } from '../kit.mjs';

async function timed(measure, options) {
  const before = process.cpuUsage();
  const results = await audit(at('scenarios/prices.yaml'), options);
  const { user, system } = process.cpuUsage(before);
  show(`${measure}: seconds of CPU`, ((user + system) / 1e6).toFixed(0));
  return results.prices;
}

async function reference() {
  const file = at('tests/fixtures/reference/pricing/bulwark');
  const { prices } = await audit(`${file}.yaml`, { build: 'Bulwark', against: 'Striker' });
  const errors = JSON.parse(readFileSync(`${file}.hp.json`, 'utf8')).map(({ id, hpEquivalent }) => {
    const found = prices.find((row) => row.id === id).hpEquivalent?.value ?? 0;
    return Math.abs(found - hpEquivalent) / Math.max(0.4, 0.05 * Math.abs(hpEquivalent));
  });
  const worst = Math.max(...errors);
  show("Bulwark's worst error, as a share of 5% or 0.4 HP", worst.toFixed(2), '1', worst <= 1);
}

export function agreement(one, two) {
  const both = one.map((row, i) => [row, two[i]]).filter((rows) => rows.every(({ fair }) => fair));
  const opposed = both.filter(
    (rows) =>
      rows
        .map(({ verdict }) => verdict)
        .sort()
        .join() === 'overpriced,underpriced',
  );
  show('Opposite verdicts on two seeds', opposed.length, '0', opposed.length === 0);
  const rank = sampleRankCorrelation(...[0, 1].map((seed) => both.map((rows) => rows[seed].fair.value)));
  show('Rank correlation of fair prices on two seeds', rank.toFixed(3), '0.95', rank >= 0.95);
  for (const rows of [one, two]) {
    const measured = rows.filter(({ verdict }) => verdict !== 'not-measured');
    const settled = measured.filter(({ verdict }) => verdict !== 'unclear').length / measured.length;
    show(
      'Purchases measured',
      (measured.length / rows.length).toFixed(2),
      '0.85',
      measured.length >= 0.85 * rows.length,
    );
    show('Of those, not unclear', settled.toFixed(2), '0.70', settled >= 0.7);
  }
}

export default async function study() {
  await reference();
  agreement(await timed('Seed 1', { seed: 1 }), await timed('Seed 2', { seed: 2 }));
  for (const [id, price, wanted] of [
    ['leech', 20, 'overpriced'],
    ['flinching', 0, 'underpriced'],
  ]) {
    const rows = await timed('A quick look', { quick: true, set: [`rules.costs.${id}=${price}`] });
    const { verdict } = rows.find((row) => row.id === id);
    show(`${id} at ${price} points`, verdict, wanted, verdict === wanted);
  }
}
