/** Break and mend: search for the top of the game, make the smallest change that stops its worst fault, and search again. */
import { dequal } from 'dequal';
import { Climber } from '../optimize/climb.js';
import type { Space } from '../optimize/space.js';
import type { Evaluator } from '../optimize/evaluator.js';
import { Goods } from '../optimize/goods.js';
import { houseRuled } from '../optimize/house-ruled.js';
import type { League } from '../optimize/league.js';
import { shownOf } from '../optimize/measures.js';
import { FULL_WORK, openLeague } from '../optimize/search.js';
import { finalistsFor, Top } from '../optimize/top.js';
import { Faults, type Fault } from './faults.js';
import type { PriceChange, Unmended } from './results.js';
import type { Remedy, Rulebook } from './rulebook.js';
import { FaultTrial, under } from './trials.js';

/** The efforts of the first search and of each after a change, against that of `optimize`. */
const [FIRST_SEARCH, NEXT_SEARCH] = [0.4, 0.13];
/** What finding and mending a fault adds to a search. */
const MENDING = 0.4;
/** Steps beyond the changes allowed, for going back to a rule; and the most that one purchase gets. */
const [SPARE_STEPS, MOST_TRIES] = [2, 2];
/** The share of the changes that is kept for traps, while there are any. */
const FOR_TRAPS = 0.25;
/** The share of the changes that is kept for must-haves, and the steps that may go on what the changes have broken. */
const [FOR_CLOSING, CLOSING_STEPS] = [0.17, 3];
const CARRIED_OVER = 24;
/** What a house rule's own fault gains in the order: more than a usual change of score, and less than a must-have. */
const HOUSE_RULED = 0.5;

interface Step {
  remedy: Remedy;
  trial: FaultTrial;
}

const isListed = ({ rule }: Remedy): boolean => rule === 'limits.banned' || rule === 'limits.apart';
const sameRule = (a: Remedy, b: Remedy): boolean => a.rule === b.rule && !isListed(a);

export class Mender {
  readonly unmended: Unmended[] = [];
  readonly steps: Step[] = [];
  private leagues: League[] = [];
  private readonly tries = new Map<string, number>();
  private readonly spared = new Set<string>();
  /** The ids of what no build could do without before any change, though every build buys several. They are left alone. */
  private readonly staples: string[] = [];
  private readonly suspicion = new Map<string, number>();
  /** The steps that had been taken when traps were last sought, which takes long. */
  private trapsSoughtAt = -1;
  private readonly battles: number;

  constructor(
    public book: Rulebook,
    private readonly evaluator: Evaluator,
    private readonly spaces: readonly Space[],
    private readonly effort: number,
    private readonly most: number,
    /** The work that will follow, for the time left. */
    private readonly later: number,
  ) {
    this.battles = Math.ceil(2400 * Math.sqrt(effort));
  }

  async run(): Promise<void> {
    const { evaluator, spaces, effort, most } = this;
    this.tell(FIRST_SEARCH);
    for (const [i, space] of spaces.entries()) {
      const league = await openLeague(new Climber(evaluator, space, `class ${i}`));
      await league.run(FIRST_SEARCH * effort * FULL_WORK);
      this.leagues.push(league);
    }
    while (this.steps.length < most + SPARE_STEPS && (await this.step())) await this.searchAgain();
    for (let left = CLOSING_STEPS; left > 0 && this.steps.length > 0 && (await this.close()); left--)
      if (left > 1) await this.searchAgain();
  }

  private async searchAgain(): Promise<void> {
    this.tell(0);
    for (const [i, old] of this.leagues.entries()) {
      const climber = under(old.climber, this.book, `class ${i} step ${this.steps.length}`);
      if (this.steps.at(-1)?.remedy.kind === 'rule') climber.model.forget();
      const goods = new Goods(climber);
      const refitted = old.builds.slice(0, CARRIED_OVER).map((build) => goods.refitted(build));
      this.leagues[i] = await openLeague(
        climber,
        refitted.filter((build) => build !== undefined),
      );
      await this.leagues[i].run(NEXT_SEARCH * this.effort * FULL_WORK);
    }
  }

  /** Each rule once, from its first setting to its last. What made the game is mended first, then what a house rule favoured, then by effect. */
  async changes(): Promise<PriceChange[]> {
    const changes: PriceChange[] = [];
    const favoured = new Set<PriceChange>();
    for (const { remedy, trial } of this.net()) {
      const { fault, book, climber } = trial;
      const [before, after] = [await trial.score(book, 'fresh'), await trial.score(book.with(remedy) ?? book, 'fresh')];
      const build = shownOf(
        { ruleset: book.scenario.ruleset, rules: book.rules },
        book.market,
        fault.holders[0],
        `Build ${changes.length + 1}`,
      );
      const purchases = fault.goods.map(({ name }) => name);
      changes.push({
        ...remedy,
        cause: {
          fault: fault.kind,
          figure: fault.figure ?? 'score',
          purchases,
          class: book.market.describeClass(climber.space.buildClass),
          build,
          before,
          after,
        },
      });
      const ids = new Goods(climber).all.map(({ id }) => id);
      const ruled = houseRuled(this.evaluator.ground, ids);
      if (fault.goods.some(({ id }) => ruled.includes(id))) favoured.add(changes[changes.length - 1]);
    }
    const effect = ({ cause }: PriceChange): number =>
      cause
        ? Math.abs(cause.after.value - cause.before.value) +
          Number(cause.fault === 'must-have' || cause.fault === 'pair') -
          Number(cause.fault === 'trap')
        : 0;
    const rank = (change: PriceChange): number => effect(change) + (favoured.has(change) ? HOUSE_RULED : 0);
    changes.sort((a, b) => rank(b) - rank(a));
    changes.forEach(({ cause }, i) => cause && (cause.build.name = `Build ${i + 1}`));
    return changes;
  }

  private net(): Step[] {
    const net: Step[] = [];
    for (const { remedy, trial } of this.steps) {
      const first = net.find((step) => sameRule(step.remedy, remedy));
      if (first) first.remedy = { ...first.remedy, to: remedy.to, meaning: remedy.meaning };
      else net.push({ remedy, trial });
    }
    return net.filter(({ remedy }) => !dequal(remedy.from, remedy.to));
  }

  private tell(first: number): void {
    const left = Math.max(1, this.most + SPARE_STEPS - this.steps.length);
    const work = (first + left * NEXT_SEARCH * (1 + MENDING)) * this.effort * FULL_WORK * this.spaces.length;
    this.evaluator.expect(work + this.later, `Step ${this.steps.length + 1}`);
  }

  private async finders(): Promise<{ faults: Faults; climber: Climber }[]> {
    const { effort, battles } = this;
    const finders: { faults: Faults; climber: Climber }[] = [];
    for (const league of this.leagues) {
      const top = await Top.of(league, finalistsFor(effort / 6), Math.ceil(battles / 3));
      const faults = new Faults(league, top, effort / 2, battles, this.spared);
      if (this.steps.length === 0) this.staples.push(...(await faults.neededStaples()));
      finders.push({ faults, climber: league.climber });
    }
    return finders;
  }

  /** Mends what the changes themselves have broken: a new must-have, or a purchase that they have made a trap. */
  private async close(): Promise<boolean> {
    const taken = this.steps.length;
    const changed = new Map(
      this.steps.flatMap(({ trial }) => trial.fault.goods.map((good) => [good.id, good] as const)),
    );
    for (const { faults, climber } of await this.finders()) {
      for (const fault of await faults.mustHaves(this.staples)) if (await this.tried(fault, climber)) return true;
      for (const fault of await faults.traps([...changed.values()].filter(({ multiplier }) => !multiplier))) {
        const trial = new FaultTrial(fault, this.book, climber, this.battles);
        const mend = await trial.mend((remedy) => this.net().some((old) => sameRule(old.remedy, remedy)));
        if (!mend || mend === 'no fault') continue;
        this.steps.push({ remedy: mend.remedy, trial });
        this.book = mend.book;
      }
    }
    return this.steps.length > taken;
  }

  /** Mends the worst fault, or all the traps at once, since they hardly touch one another. False if none can be mended. */
  private async step(): Promise<boolean> {
    const { most } = this;
    const finders = await this.finders();
    const [made, taken] = [this.net().length, this.steps.length];
    const late = made >= most - Math.floor(FOR_TRAPS * most);
    for (const kind of late
      ? (['mustHaves', 'traps', 'crutches'] as const)
      : (['mustHaves', 'crutches', 'traps'] as const)) {
      if (kind !== 'mustHaves' && made >= most - Math.floor(FOR_CLOSING * most)) break;
      if (kind === 'traps' && this.trapsSoughtAt >= 0 && (late || this.trapsSoughtAt === taken)) continue;
      if (kind === 'traps') this.trapsSoughtAt = taken;
      // The classes take turns to be first.
      for (const { faults, climber } of finders.map((_, i) => finders[(i + taken) % finders.length])) {
        const found =
          kind === 'mustHaves'
            ? faults.mustHaves(this.staples)
            : kind === 'traps'
              ? faults.traps()
              : faults.crutches(this.suspicion);
        for (const fault of await found) if ((await this.tried(fault, climber)) && kind !== 'traps') return true;
      }
      if (this.steps.length > taken) return true;
    }
    return false;
  }

  private async tried(fault: Fault, climber: Climber): Promise<boolean> {
    const [{ id }] = fault.goods;
    const made = this.net().map(({ remedy }) => remedy);
    const full = made.length >= this.most;
    if (fault.goods.some((good) => this.spared.has(good.id)) || (full && fault.kind === 'trap')) return false;
    // A crutch that now looks like a trap has only gone out of fashion.
    if (
      fault.kind === 'trap' &&
      this.steps.some(({ trial }) => trial.fault.kind === 'crutch' && trial.fault.goods[0].id === id)
    )
      return false;
    const trial = new FaultTrial(fault, this.book, climber, this.battles);
    const mend = await trial.mend((remedy) => !full || made.some((old) => sameRule(old, remedy)));
    if (mend === 'no fault' || (!mend && (full || fault.figure !== undefined))) return false;
    const tries = (this.tries.get(id) ?? 0) + 1;
    this.tries.set(id, tries);
    this.suspicion.delete(id);
    if (!mend || tries >= MOST_TRIES) this.spared.add(id);
    if (mend) {
      this.steps.push({ remedy: mend.remedy, trial });
      this.book = mend.book;
    } else if (!this.steps.some((step) => step.trial.fault.goods[0].id === id) || fault.kind !== 'crutch') {
      const name = fault.goods.map((good) => good.name).join(' and ');
      this.unmended.push({
        id,
        name,
        fault: fault.kind,
        class: this.book.market.describeClass(climber.space.buildClass),
      });
    }
    return mend !== undefined;
  }
}
