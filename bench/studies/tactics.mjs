// How well each style plays, on generated builds in mirror matches and on the puzzles. One thread.
//   RULESETS=pointbuy,hitpool   only these; by default all that have a market
//   SCALE=0.1                   this share of the builds, with fewer battles too, for a quick look
//   PARTS=search,extra          only these of: puzzles, styles, search, deep, damage, extra
//   SEED=2                      other builds and dice
import { existsSync, readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { countingDamage, overBuilds, playHere, TacticsTrials } from '../../tests/support/tactics-trials.js';
import { loadRuleset, RULESET_IDS } from '../../dist/rulesets/registry.js';
import { loadScenario } from '../../tests/support/host.js';
import { budgetOf } from '../../dist/sim/styles/search.js';
import { score, scoreOf } from '../../dist/stats/intervals.js';
import { at, show } from '../kit.mjs';

const SCALE = Number(process.env.SCALE ?? 1);
const SEED = Number(process.env.SEED ?? 1);
const BUILDS = Math.max(6, Math.round(300 * SCALE));
const LISTED = 5;
const [random, simple, greedy, search] = ['random', 'simple', 'greedy', 'search'].map((style) => ({ style }));

const scaled = (battles) => Math.max(4, Math.round(battles * Math.min(1, Math.sqrt(SCALE))));
const text = ({ value, low, high }) => `${value.toFixed(3)} (${low.toFixed(3)} to ${high.toFixed(3)})`;
const printSheet = (label, sheet) =>
  console.log(`    ${label}\n      ${stringify(sheet, { collectionStyle: 'flow', lineWidth: 0 }).trim()}`);

async function inTurn(items, measure) {
  const results = [];
  for (const [index, item] of items.entries()) results.push(await measure(item, index));
  return results;
}

/** Each build's score. */
const mirrors = ({ trials, subjects }, plays, battles, engine) =>
  inTurn(subjects, async (subject, i) => scoreOf(await trials.mirror(subject, plays, scaled(battles), `${i}`, engine)));

async function puzzles({ ruleset, trials }) {
  const file = at(`tests/fixtures/puzzles/${ruleset.id}`);
  if (!existsSync(`${file}.yaml`)) return show('Puzzles', 'none');
  const players = [
    ['greedy', 'greedy', 20_000, 0.05, ruleset.engine],
    ['search', 'search', 1000, 0.02, ruleset.engine],
    ...(trials.countsDamage ? [['search on damage alone', 'search', 1000, 0.02, countingDamage(ruleset.engine)]] : []),
  ];
  for (const { a, b, lineScore } of JSON.parse(readFileSync(`${file}.lines.json`, 'utf8'))) {
    for (const [label, tactics, battles, slack, engine] of players) {
      const { matchups } = await loadScenario(`${file}.yaml`, { tactics, matchups: [`${a} vs ${b}`] });
      const result = score((await playHere(engine, matchups, scaled(battles), a, SEED))[0]);
      const mark = lineScore - slack;
      show(`Puzzle ${a} vs ${b}: ${label}`, text(result), mark.toFixed(3), result.value >= mark);
    }
  }
}

async function styles(study) {
  for (const other of [random, simple]) {
    const scores = await mirrors(study, [greedy, other], 400);
    const mean = overBuilds(scores);
    show(`greedy against ${other.style}`, text(mean), 'above 0.5', mean.low > 0.5);
    if (other === simple) await listExtremes(study, scores, -1, [greedy, simple], 2000);
  }
}

/** The extremes of a rough first look are mostly luck, so they are played again on fresh dice. */
async function listExtremes({ trials, subjects }, scores, sign, plays, battles) {
  const order = [...subjects.keys()].sort((x, y) => sign * (scores[y] - scores[x]));
  const again = await inTurn(order.slice(0, Math.max(LISTED, Math.round(BUILDS / 12))), async (index) => ({
    index,
    result: score(await trials.mirror(subjects[index], plays, scaled(battles), `${index} again`)),
  }));
  console.log(`    Where ${plays[0].style} does ${sign > 0 ? 'best' : 'worst'} against ${plays[1].style}:`);
  for (const { index, result } of again.sort((x, y) => sign * (y.result.value - x.result.value)).slice(0, LISTED))
    printSheet(`build ${index}: ${text(result)}`, subjects[index].sheet);
}

async function searching(study) {
  const started = process.cpuUsage();
  const scores = await mirrors(study, [search, greedy], 20);
  const { user, system } = process.cpuUsage(started);
  const mean = overBuilds(scores);
  show('search against greedy', text(mean), 'not below 0.5', mean.high >= 0.5);
  const pace = (BUILDS * 2 * Math.ceil(scaled(20) / 2)) / ((user + system) / 1e6);
  show('search against greedy: duels per CPU-second', pace.toFixed(0), '100', pace >= 100);
  await listExtremes(study, scores, 1, [search, greedy], 120);
}

async function deep(study) {
  const mean = overBuilds(
    await mirrors(study, [{ ...search, budget: 10 * budgetOf(study.ruleset.engine) }, greedy], 8),
  );
  show('search at ten times its budget against greedy', text(mean), 'at most 0.58', mean.value <= 0.58);
}

async function damage(study) {
  const label = 'search against greedy, both on expected damage alone';
  if (!study.trials.countsDamage) return show(label, 'not measured: the ruleset has no expectedDamage');
  const mean = overBuilds(await mirrors(study, [search, greedy], 8, countingDamage(study.ruleset.engine)));
  show(label, text(mean), '0.60', mean.value >= 0.6);
}

async function extra({ trials, subjects }) {
  const pairs = subjects
    .flatMap((subject, i) => [0, 1].map((n) => ({ subject, changed: trials.withExtraMove(subject, 2 * i + n) })))
    .filter(({ changed }) => changed);
  if (pairs.length < 2) return show('A free extra move', 'not measured: no sheet took one');
  const measure = (list, battles, key) =>
    inTurn(list, async (pair, i) => ({
      ...pair,
      effect: await trials.effect(pair.subject, pair.changed, greedy, scaled(battles), `${key} ${i}`),
    })).then((results) => results.sort((x, y) => x.effect.value - y.effect.value));
  const first = await measure(pairs, 1000, 'extra');
  show(
    `A free extra move: mean effect over ${pairs.length}`,
    text(overBuilds(first.map(({ effect }) => effect.value))),
  );
  const again = await measure(first.slice(0, 4 * LISTED), 5000, 'extra again');
  const harmed = again.filter(({ effect }) => effect.high < -0.02).length;
  show('A free extra move: cases surely below -0.02', `${harmed} of ${pairs.length}`, '0', harmed === 0);
  const worst = again.slice(0, LISTED);
  show('A free extra move: worst effect, on fresh dice', text(worst[0].effect));
  for (const { subject, changed, effect } of worst.filter((each) => each.effect.high < 0)) {
    const key = Object.keys(changed.sheet).find((each) => changed.sheet[each] !== subject.sheet[each]);
    printSheet(`${text(effect)} from the last of its ${key}`, changed.sheet);
  }
}

const PARTS = { puzzles, styles, search: searching, deep, damage, extra };

export default async function tactics() {
  const parts = process.env.PARTS?.split(',') ?? Object.keys(PARTS);
  const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown !== undefined) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS)}.`);
  if (!(SCALE > 0)) throw new Error('SCALE must be a number above 0.');
  for (const id of process.env.RULESETS?.split(',') ?? RULESET_IDS) {
    const ruleset = await loadRuleset(id);
    if (!ruleset.market) {
      show(id, 'not measured: it has no market');
      continue;
    }
    console.log(` ${id}, ${BUILDS} builds, seed ${SEED}; brackets hold 95% intervals`);
    const trials = new TacticsTrials(ruleset, SEED);
    const study = { ruleset, trials, subjects: trials.subjects(BUILDS) };
    for (const part of parts) await PARTS[part](study);
  }
}
