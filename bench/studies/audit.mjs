// The audit against exact worths, another seed, planted faults, a direct run of team fights, and its own intervals.
// PARTS=coverage,teams in the environment runs only those; SEEDS sets how many quick audits the coverage takes.
import { readFileSync } from 'node:fs';
import { mean, sampleRankCorrelation, sampleStandardDeviation } from 'simple-statistics';
import { auditClass } from '../../dist/analysis/audit/index.js';
import { labelOf } from '../../dist/analysis/audit/results.js';
import { audit, run } from '../../dist/index.js';
import { checkedText } from '../../dist/report/audit/checked.js';
import { tallyText } from '../../dist/report/audit/words.js';
import { withInterval } from '../../dist/report/kit/format.js';
import { SeededDice } from '../../dist/sim/dice.js';
import { loadScenario, withSession } from '../../tests/support/host.js';
import { at, show } from '../kit.mjs';

const PRICES = at('scenarios/prices.yaml');
const CLASS = { budget: 35, die: 8 };
const workers = 1;

async function timed(measure, options) {
  const before = process.cpuUsage();
  const results = await audit(PRICES, { workers, ...options });
  const { user, system } = process.cpuUsage(before);
  if (measure) show(`${measure}: seconds of CPU`, ((user + system) / 1e6).toFixed(0));
  return results.prices;
}

let first;
const fullAudit = () => (first ??= timed('Seed 1', { seed: 1 }));

async function reference() {
  const file = at('tests/fixtures/reference/pricing/bulwark');
  const { prices } = await audit(`${file}.yaml`, { build: 'Bulwark', against: 'Striker', workers });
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

/** The figures of the guide. */
async function rulebook() {
  const rows = await fullAudit();
  const text = (estimate) => (estimate ? withInterval(estimate, 'number') : '–');
  console.log(`  ${tallyText(rows)}`);
  for (const row of rows) {
    const { id, slot = 'main', listed, fair, beside, checked, situational } = row;
    if (slot !== 'main' || !(checked || situational || beside?.disagrees || id === 'hp' || id === 'tripping')) continue;
    const figures = `${text(fair)}; among strong builds ${text(beside?.fair)}`;
    console.log(`  ${labelOf(row)} at ${listed}: ${figures}. ${checkedText(row) ?? ''}`);
  }
}

async function planted() {
  for (const [id, price, wanted] of [
    ['leech', 20, 'overpriced'],
    ['flinching', 0, 'underpriced'],
  ]) {
    const rows = await timed('A quick look', { quick: true, set: [`rules.costs.${id}=${price}`] });
    const { verdict } = rows.find((row) => row.id === id);
    show(`${id} at ${price} points`, verdict, wanted, verdict === wanted);
  }
}

/** What `run` says that a second target adds in each of many 2v2 matchups, none of which the audit has seen. */
async function directGains({ ruleset: { market }, rules, document }, matchups) {
  const shop = { rules, dice: new SeededDice(7, 'direct') };
  const scenario = { ...document, battles: 24, overBudget: 'allow', builds: {}, teams: {}, matchups: [] };
  while (scenario.matchups.length < 2 * matchups) {
    const n = scenario.matchups.length;
    const sheet = () => ({ ...market.toSheet(market.sample(CLASS, shop), rules), size: shop.dice.roll(2, 0) });
    const [narrow, ally, foe, other] = [sheet(), sheet(), sheet(), sheet()];
    if (narrow.attacks.some(({ slot, targets }) => slot === 'main' && targets)) continue;
    const wide = {
      ...narrow,
      attacks: narrow.attacks.map((one) => (one.slot === 'main' ? { ...one, targets: 2 } : one)),
    };
    for (const [name, own] of Object.entries({ narrow, wide, ally, foe, other })) scenario.builds[`${name} ${n}`] = own;
    scenario.teams[`Foes ${n}`] = { together: [`foe ${n}`, `other ${n}`] };
    for (const name of ['narrow', 'wide']) {
      scenario.teams[`Team ${name} ${n}`] = { together: [`${name} ${n}`, `ally ${n}`] };
      scenario.matchups.push([`Team ${name} ${n}`, `Foes ${n}`]);
    }
  }
  const scores = (await run(scenario, { workers, playCheck: 'none' })).matchups.map(({ score }) => score.value);
  return Array.from({ length: matchups }, (_, i) => scores[2 * i + 1] - scores[2 * i]);
}

async function teams() {
  for (const distance of [8, 1]) {
    const written = { ruleset: 'pointbuy', maxRounds: 30, field: { distance }, fights: { '2v2': 1 }, battles: 50_000 };
    const scenario = await loadScenario(written, { purpose: 'market' });
    const { market } = scenario.ruleset;
    const purchases = (...all) => market.prices.purchases(...all).filter(({ id }) => id === 'targets');
    const ruleset = { ...scenario.ruleset, market: { ...market, prices: { ...market.prices, purchases } } };
    const { prices } = await withSession({ workers }, (session) =>
      auditClass(session, { ...scenario, ruleset }, CLASS, { pairs: false }),
    );
    const { value, low, high } = prices[0].scoreGain;
    const gains = await directGains(scenario, 200);
    const [direct, margin] = [mean(gains), (1.96 * sampleStandardDeviation(gains)) / Math.sqrt(gains.length)];
    const agree = Math.abs(value - direct) <= Math.hypot(margin, (high - low) / 2);
    show(`A second target in 2v2, ${distance} apart: by run`, `${direct.toFixed(3)} ±${margin.toFixed(3)}`);
    show('  by the audit', `${value.toFixed(3)} ±${((high - low) / 2).toFixed(3)}`, 'within their errors', agree);
  }
}

/** A full audit has an error of its own, so the mean of all the other seeds stands as a second long run. */
async function coverage() {
  const long = await fullAudit();
  const seeds = [];
  for (let seed = 0; seed < Number(process.env.SEEDS ?? 40); seed++)
    seeds.push(await timed('', { quick: true, seed: 101 + seed }));
  for (const key of ['fair', 'scoreGain']) {
    for (const against of ['a full audit', 'the other seeds']) {
      const rows = long.flatMap((row, i) => {
        const alike = (own) => own[key] && !own.situational === !row.situational;
        const found = seeds
          .map((prices) => prices[i])
          .filter(alike)
          .map((own) => own[key]);
        if (!row[key] || found.length < 2) return [];
        const truth = (own) =>
          against === 'a full audit'
            ? row[key].value
            : mean(found.filter((each) => each !== own).map(({ value }) => value));
        const hits = found.filter((own) => own.low <= truth(own) && truth(own) <= own.high).length;
        return { name: labelOf(row), hits, of: found.length };
      });
      const share = mean(rows.map(({ hits }) => hits)) / mean(rows.map(({ of }) => of));
      show(
        `Quick intervals of ${key} that cover ${against}`,
        share.toFixed(3),
        '0.93 to 0.98',
        share >= 0.93 && share <= 0.98,
      );
      const worst = rows.toSorted((a, b) => a.hits / a.of - b.hits / b.of).slice(0, 5);
      const named = [...worst, ...rows.filter(({ name }) => name === 'Resistance')];
      console.log(`    ${named.map(({ name, hits, of }) => `${name} ${hits}/${of}`).join('; ')}`);
    }
  }
}

export default async function study() {
  const seeds = async () => agreement(await fullAudit(), await timed('Seed 2', { seed: 2 }));
  const parts = { reference, rulebook, seeds, planted, teams, coverage };
  for (const name of process.env.PARTS?.split(',') ?? Object.keys(parts)) await parts[name]();
}
