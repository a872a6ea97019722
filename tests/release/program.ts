// A program written against release 0.1.0, with every name that it exports and every option that it takes.
// It must compile and run unchanged on every later version, so mend the product and not this file.
import assert from 'node:assert/strict';
import { audit, campaign, check, compare, cost, optimize, rebalance, replay, rules, run, sweep } from 'evenmatch';
import { checkJunit, checkMarkdown, checkText, errataBbcode, errataMarkdown, houseRulesYaml, toHtml } from 'evenmatch';
import { InputError, RunError } from 'evenmatch';
import type { AuditOptions, CampaignOptions, CheckOptions, CompareOptions, CostOptions } from 'evenmatch';
import type { OptimizeOptions, RebalanceOptions, ReplayOptions, RunOptions, SweepOptions } from 'evenmatch';
import type { AuditResults, CampaignResults, CheckResults, CompareResults, CostResults } from 'evenmatch';
import type { OptimizeResults, RebalanceResults, ReplayResults, RulesetList, RulesResults } from 'evenmatch';
import type { CheckRow, Difference, MatchupResult, PriceRow, Results, RunResults, SweepResults } from 'evenmatch';
import type { Distribution, Estimate, Located, Progress, ScenarioInput } from 'evenmatch';
import { defineGame, defineRuleset, extend, membersOf, streamsOf, z } from 'evenmatch/plugin';
import { NO_OPTION, NOBODY, Outcome, Purpose } from 'evenmatch/plugin';
import type { Battle, Dice, Engine, GameDice, GameResult, Market, Matchup, Setup, Table } from 'evenmatch/plugin';
import { conformance, ScriptedDice, startBattle, type Check, type ConformanceOptions } from 'evenmatch/testing';

const heard = { warnings: [] as Located[], files: [] as string[], progress: [] as Progress[] };
const loading = {
  ruleset: undefined as string | undefined,
  set: { maxRounds: 40 } as Record<string, unknown> | string[],
  onWarning: (warning: Located) => void heard.warnings.push(warning),
  onFile: (file: string) => void heard.files.push(file),
} satisfies CostOptions;
const scenario = { ...loading, seed: 7, tactics: 'simple', variant: undefined as string | undefined };
const playing = {
  ...scenario,
  battles: 40,
  workers: 1,
  queue: undefined as string | undefined,
  signal: new AbortController().signal,
  onProgress: ({ done, total, stage, unit }: Progress) => void heard.progress.push({ done, total, stage, unit }),
} satisfies RunOptions;
const precision = undefined as number | string | undefined;

/** Unlike an annotation, it fails to compile if a key has gone, even one that came by spreading. */
const optionsOf =
  <Options>() =>
  <Given extends Options>(given: Given & Record<Exclude<keyof Given, keyof Options>, never>): Options =>
    given;

const duel: ScenarioInput = 'duel.yaml';
const ran: RunResults = await run(
  duel,
  optionsOf<RunOptions>()({
    ...playing,
    ruleset: 'pointbuy',
    battles: undefined,
    precision: '10%',
    seed: '7',
    workers: '1',
    variant: 'Dearer Leech',
    tactics: { style: 'search', always: [], never: [], budget: 20 },
    set: ['maxRounds=40'],
    matchup: ['Wall vs Blade'],
    ladder: false,
  }),
);
const matchup: MatchupResult = ran.matchups[0];
const { value, low, high }: Estimate = matchup.winRate;
const rounds: Distribution = matchup.rounds;
assert.ok(low <= value && value <= high && high - low < 0.25);
assert.ok(rounds.mean > 1 && rounds.sd >= 0 && rounds.median <= rounds.p95 && rounds.intervals.mean.low > 0);
assert.equal(
  rounds.histogram.reduce((sum, [, count]) => sum + count, 0),
  matchup.battles,
);
assert.equal(ran.seed, 7);
assert.ok(heard.files[0].endsWith('duel.yaml') && heard.progress.some(({ done }) => done > 0));

const told: ReplayResults = await replay(
  duel,
  optionsOf<ReplayOptions>()({ ...scenario, battles: 9, precision, matchup: 'Blade vs Wall', battle: 3, map: true }),
);
assert.equal(told.battle, 3);

const illegal: Located[] = [];
const billed: CostResults = await cost(
  { extends: 'duel.yaml', builds: { Wall: { hp: 90 } } },
  optionsOf<CostOptions>()({ ...loading, onIllegal: (problem: Located) => void illegal.push(problem) }),
);
assert.deepEqual(
  billed.builds.map(({ legal }) => legal),
  [false, true],
);
assert.notEqual(illegal.length, 0);

const rulesets: RulesetList = await rules();
const pointbuy: RulesResults = await rules('pointbuy');
assert.ok(rulesets.rulesets.some(({ id }) => id === 'pokerole') && pointbuy.rules.length > 20);

const audited: AuditResults = await audit(
  'arms.yaml',
  optionsOf<AuditOptions>()({ ...playing, battles: '2k', build: 'Jeweller', against: ['Knight'], quick: true }),
);
const prices: PriceRow[] = audited.prices;
assert.deepEqual(prices.map(({ id }) => id).sort(), ['shield', 'sword']);

const found: OptimizeResults = await optimize(
  'arms.yaml',
  optionsOf<OptimizeOptions>()({
    ...playing,
    precision,
    species: undefined as string | undefined,
    build: 'Jeweller',
    keep: false,
    against: ['Knight'],
    budget: 30 as number | string,
    level: undefined as number | string | undefined,
    rank: undefined as string | undefined,
    quick: false,
    effort: 0.01 as number | string,
  }),
);

const repriced: RebalanceResults = await rebalance(
  'arms.yaml',
  optionsOf<RebalanceOptions>()({ ...playing, precision, battles: '50k', budget: 30, quick: false, effort: 0.05 }),
);
const errata: string[] = [houseRulesYaml(repriced), errataMarkdown(repriced), errataBbcode(repriced)];
for (const text of errata) assert.match(text, /sword/);

const compared: CompareResults = await compare(
  [duel],
  optionsOf<CompareOptions>()({
    ...playing,
    precision,
    matchup: 'Wall vs Blade',
    variant: ['Dearer Leech'],
    rulings: false,
    quick: true,
    margin: '5%',
  }),
);
const differences: Difference[] = compared.differences;
assert.ok(differences.some(({ variant }) => variant === 'Dearer Leech'));

const swept: SweepResults = await sweep(
  duel,
  optionsOf<SweepOptions>()({
    ...playing,
    precision,
    vary: ['builds.Wall.hp=20,30'],
    metric: ['winRate'],
    matchup: 'Wall vs Blade',
    build: undefined as string | string[] | undefined,
    member: undefined as string | undefined,
    until: undefined as string | undefined,
  }),
);

const checked: CheckResults = await check(
  [duel],
  optionsOf<CheckOptions>()({
    ...playing,
    precision,
    tactics: 'greedy',
    battles: 2000,
    matchup: 'Wall vs Blade',
    baseline: 'baseline.json',
    update: false,
    tolerance: '20%',
    strict: true,
  }),
);
const rows: CheckRow[] = checked.checks;
const origins = { files: ['duel.yaml'], baseline: 'baseline.json', flags: ['--seed', '7'], places: new Map() };
assert.ok(checked.ok && rows.every(({ status }) => status === 'pass'), checkText(checked, { ...origins, columns: 80 }));
assert.match(checkJunit(checked, origins), /<testcase/);
assert.match(checkMarkdown(checked, origins), /pass/i);

const grown: CampaignResults = await campaign(
  'scenarios/campaign-pointbuy.yaml',
  optionsOf<CampaignOptions>()({ ...playing, precision, battles: 4, study: ['Riolu'] }),
);
assert.equal(grown.cases.length, 1);

const all: Results[] = [ran, audited, found, repriced, compared, swept, checked, grown];
for (const results of all) assert.match(toHtml(results), /^<!doctype html>/);
assert.deepEqual(
  heard.warnings.filter(({ message }) => /\boption\b/.test(message)),
  [],
);

async function problemsOf(work: Promise<unknown>): Promise<Located[]> {
  const error: unknown = await work.catch((thrown: unknown) => thrown);
  assert.ok(error instanceof InputError && error instanceof Error && error.name === 'InputError');
  assert.ok(error.message.includes(error.problems[0].message));
  return error.problems;
}
for (const key of ['battles', 'precision', 'seed', 'workers', 'tactics', 'variant', 'matchup', 'ruleset'])
  assert.equal((await problemsOf(run(duel, { [key]: 'nonsense' })))[0].file, `--${key}`);
assert.equal((await problemsOf(replay(duel, { battle: 0 })))[0].file, '--battle');
const [{ file, line, column, message, hint }] = await problemsOf(run('misspelt.yaml'));
assert.deepEqual([file, line, column], ['misspelt.yaml', 2, 1]);
assert.match(`${message} / ${hint}`, /batles.* \/ .*battles/);
assert.equal(new InputError([{ file: 'a.yaml', line: 1, message: 'No.' }]).message, 'a.yaml:1: No.');
assert.equal(new RunError('No.').name, 'RunError');
await assert.rejects(run({ ruleset: './throws.js', builds: { A: {}, B: {} } }, { workers: 1 }), RunError);
await assert.rejects(run(duel, { signal: AbortSignal.abort(new Error('Enough.')) }), /Enough/);

const game = defineGame({
  title: 'Coin',
  credit: 'Traditional',
  sheet: z.object({ luck: z.number() }),
  rules: { sides: 2 },
  events: ['heads'],
  play(a, b, { sides }, dice: GameDice, { maxRounds, log }): GameResult {
    log?.('A toss.');
    return { winner: dice.roll(sides) + a.luck > 1 + b.luck ? 'a' : 'b', rounds: maxRounds, events: { heads: [1, 0] } };
  },
});
assert.equal(game.play({ luck: 0 }, { luck: 0 }, { sides: 2 }, new ScriptedDice(2), { maxRounds: 1 }).winner, 'a');

const extension = extend('pointbuy', {
  roll: ({ sides, seat, purpose }, roll) => (purpose === 'save' && seat === 0 ? sides : roll()),
  traits: {
    Thorns: {
      cost: 1,
      accuracy: ({ hp, maxHp, initiative }) => (hp < maxHp ? initiative : 0),
      bonusDice: ({ name, type, range }) => (name === type ? range : 0),
      afterAttacking: (holder, _attack, table) => table.heal(holder, table.roll(4)),
      afterAttacked: (holder, attacker, table) => table.flinch(attacker, table.distance(holder, attacker)),
      afterHit: (_holder, attacker, table) => table.hurt(attacker, table.round),
    },
  },
  effects: { Lull: { cost: 1, worth: 1, onHit: (_user, target, table) => table.inflict(target, 'Sleep', 0) } },
  powers: { Nap: { cost: 1, worth: (user) => +user.has('Sleep'), use: (user, _foe, table) => table.heal(user, 1) } },
});
assert.equal(extension.extends, 'pointbuy');

type Sheet = { hp: number };
const fight = ({ dice, recorder, log }: Table): Battle => ({
  reset: () => log?.('They meet.', 'heading'),
  copyFrom: () => undefined,
  conceal: () => undefined,
  toAct: () => NOBODY,
  legal: (out: Int32Array) => out.length,
  apply(action: number) {
    recorder?.event(0, action, dice.roll(6, streamsOf(0) + Purpose.other));
    recorder?.healed(0, 1);
  },
  estimate: (_actions: Int32Array, count: number, out: Float64Array) => void out.fill(0, 0, count),
  situation: () => false,
  expectedDamage: () => 0,
  simple: () => 0,
  optionOf: () => NO_OPTION,
  describe: () => 'Wait',
  outcome: (): Outcome => Outcome.draw,
  round: () => 1,
  hp: () => 0,
  posts: () => 1,
});
const engine: Engine<object, unknown, Sheet> = {
  events: [{ id: 'waits', label: 'Waits' }],
  statuses: ['Bored'],
  searchBudget: 10,
  outcomesOnly: false,
  compile: ({ sides }: Setup<object, unknown, Sheet>): Matchup => ({
    seats: membersOf(sides).map(({ name, build }) => ({ name, side: 0, maxHp: build.hp, startHp: 1, options: [] })),
    battle: fight,
  }),
};
const market: Market<object, unknown, Sheet> = {
  classSchema: z.unknown(),
  classes: () => [{}],
  classOf: () => ({}),
  describeClass: () => 'anyone',
  sample: (_class, { dice }) => ({ hp: dice.roll(6, 0) }),
  neighbour: (build, _class, _shop, anchor) => anchor?.build ?? build,
  features: () => [],
  toSheet: (build) => build,
  caveats: () => [],
};
const ruleset = defineRuleset({
  sheet: { hp: 1 },
  rules: {},
  field: {} as unknown,
  engine,
  market,
  resolve: (_name, sheet) => sheet,
  profile: ({ hp }) => ({ class: 'anyone', lines: [`${hp} HP`] }),
  bill: ({ hp }) => ({ items: [{ label: 'HP', points: hp }], total: hp, budget: null }),
  optionNames: () => [],
  itemNames: () => [],
  checkSetup: () => [{ severity: 'warning', path: ['teams'], message: 'Nobody wins.' }],
});
assert.equal(ruleset.engine, engine);
assert.deepEqual([NOBODY, NO_OPTION, streamsOf(0), streamsOf(1) > Purpose.tactics], [-1, -1, 0, true]);
assert.deepEqual(Outcome, { win: 0, loss: 1, draw: 2, timeout: 3, ongoing: 4 });
const { initiative, accuracy, defense, damage, status, save, other, tactics } = Purpose;
assert.deepEqual([initiative, accuracy, defense, damage, status, save, other, tactics], [0, 1, 2, 3, 4, 5, 6, 7]);

const suite: ConformanceOptions = { seed: 1, battles: 3, fairnessBattles: 0, styles: ['random', 'greedy'] };
const checks: Check[] = await conformance('fencing.yaml', suite);
assert.ok(checks.length > 0 && checks.every(({ name }) => name !== ''));
for (const one of checks) one.run();
const script = new ScriptedDice([1, 2]).add(6);
const lines: string[] = [];
const battle: Battle = await startBattle('fencing.yaml', script satisfies Dice, (text) => void lines.push(text));
battle.apply(1);
script.assertSpent();
assert.deepEqual([battle.hp(1), lines], [10, ['Veteran: Lunge, rolling 6, a hit.']]);

console.log('Done.');
