import { SeededDice } from '../../dist/sim/dice.js';
import { packJob } from '../../dist/sim/jobs.js';
import { pick } from '../../dist/sim/market.js';
import { playJob } from '../../dist/sim/play-job.js';
import { scoreOf, tValue, Z } from '../../dist/stats/intervals.js';

const MOVE_LISTS = ['moves', 'attacks', 'powers'];
const MAX_ROUNDS = 100;

const listIn = (sheet, key) => (Array.isArray(sheet[key]) ? sheet[key] : []);
const nameOf = (move) => (typeof move === 'object' ? move.name : move);

/** A mean over builds, so that its interval covers the choice of builds as well as the dice. */
export function overBuilds(values) {
  const { length } = values;
  const value = values.reduce((sum, each) => sum + each, 0) / length;
  const variance = values.reduce((sum, each) => sum + (each - value) ** 2, 0) / (length - 1);
  const margin = tValue(length - 1) * Math.sqrt(variance / length);
  return { value, low: value - margin, high: value + margin };
}

/** The same game, with a `greedy` that counts nothing but expected damage. */
export function countingDamage(engine) {
  const compile = (setup) => {
    const matchup = engine.compile(setup);
    return {
      seats: matchup.seats,
      battle(table) {
        const battle = matchup.battle(table);
        battle.situation = undefined;
        battle.estimate = (actions, count, out) => {
          for (let i = 0; i < count; i++) out[i] = battle.expectedDamage?.(actions[i]) ?? NaN;
        };
        return battle;
      },
    };
  };
  return { events: engine.events, statuses: engine.statuses, searchBudget: engine.searchBudget, compile };
}

/** Plays the arms on the same dice. */
export async function playHere(engine, arms, battles, key, seed = 1) {
  const [tallies] = await playJob(packJob([{ key, arms, from: 0, to: battles }], seed, false), async () => engine);
  return tallies;
}

/** How much better the second of two arms scored on the same dice. */
export function pairedGap([before, after]) {
  const { battles } = after;
  const value = scoreOf(after) - scoreOf(before);
  // Gaps are tallied in half wins. One more changed battle keeps the error above 0.
  const error = Math.sqrt(((after.gapSquares / 4 + 1) / battles - value ** 2) / battles);
  return { value, low: value - Z * error, high: value + Z * error, error };
}

export class TacticsTrials {
  constructor(ruleset, seed = 1) {
    this.ruleset = ruleset;
    this.seed = seed;
    if (!ruleset.market) throw new Error(`The ruleset "${ruleset.id}" has no market to make up builds.`);
    this.market = ruleset.market;
    this.rules = ruleset.rules.parse({});
    this.field = ruleset.field.parse({});
  }

  /** From each class in turn. A longer list begins with the shorter one. */
  subjects(count) {
    const { market, rules } = this;
    const classes = market.classes(rules);
    return Array.from({ length: count }, (_, index) => {
      const build = market.sample(classes[index % classes.length], this.shop('subjects', index));
      return { build, sheet: market.toSheet(build, rules) };
    });
  }

  /** Whether `countingDamage` can be used. */
  get countsDamage() {
    const [{ build }] = this.subjects(1);
    const setup = this.duel(build, { style: 'simple' }, build, { style: 'simple' });
    return this.ruleset.engine.compile(setup).battle(this.shop('probe', 0)).expectedDamage !== undefined;
  }

  /** The score of one way of playing a build against another, from each side in turn on the dice that `key` chooses. */
  async mirror({ build }, [first, second], battles, key, engine = this.ruleset.engine) {
    const half = Math.ceil(battles / 2);
    const [home] = await playHere(engine, [this.duel(build, first, build, second)], half, key, this.seed);
    const [away] = await playHere(engine, [this.duel(build, second, build, first)], half, key, this.seed);
    const [draws, timeouts] = [home.draws + away.draws, home.timeouts + away.timeouts];
    return {
      ...home,
      battles: 2 * half,
      wins: home.wins + away.losses,
      losses: home.losses + away.wins,
      draws,
      timeouts,
    };
  }

  /** With one more attack or power, taken from another build of its class whatever the cost. Nothing if none fits. */
  withExtraMove({ build, sheet }, index) {
    const { market, rules } = this;
    const shop = this.shop('extra move', index);
    const own = MOVE_LISTS.flatMap((key) => listIn(sheet, key)).map(nameOf);
    for (let tries = 0; tries < 10; tries++) {
      const donor = market.toSheet(market.sample(market.classOf(build, rules), shop), rules);
      const offers = MOVE_LISTS.flatMap((key) => listIn(donor, key).map((move) => ({ key, move })));
      const fresh = offers.filter(({ move }) => !own.includes(nameOf(move)));
      if (fresh.length === 0) continue;
      const { key, move } = pick(shop.dice, fresh);
      const extra = move.slot === 'main' ? { ...move, slot: 'secondary' } : move;
      const changed = this.resolved({ ...sheet, [key]: [...listIn(sheet, key), extra] });
      if (changed) return { ...changed, extra: nameOf(move) };
    }
    return undefined;
  }

  /** With its moves listed backwards. Nothing if that is the same order. */
  reordered({ sheet }) {
    const lists = MOVE_LISTS.filter((key) => listIn(sheet, key).length > 1);
    const reversed = Object.fromEntries(lists.map((key) => [key, [...listIn(sheet, key)].reverse()]));
    return lists.length > 0 ? this.resolved({ ...sheet, ...reversed }) : undefined;
  }

  /** Both versions meet the original, played by `greedy`, on the same dice. */
  async effect(original, changed, play, battles, key) {
    const arms = [original, changed].map(({ build }) => this.duel(build, play, original.build, { style: 'greedy' }));
    return pairedGap(await playHere(this.ruleset.engine, arms, battles, key, this.seed));
  }

  shop(key, index) {
    const dice = new SeededDice(this.seed, key);
    dice.start(index);
    return { rules: this.rules, dice };
  }

  /** What the rulebook forbids is played all the same. */
  resolved(sheet) {
    const parsed = this.ruleset.sheet.safeParse(sheet);
    const build = parsed.success && this.ruleset.resolve('Subject', parsed.data, { rules: this.rules, report() {} });
    return build ? { sheet, build } : undefined;
  }

  duel(a, first, b, second) {
    const side = (name, build, play) => ({
      name,
      trainers: [{ members: [{ name, build, tactics: { ...play, always: [], never: [] } }], items: [] }],
    });
    const { ruleset, rules, field } = this;
    return {
      ruleset: ruleset.id,
      rules,
      field,
      maxRounds: MAX_ROUNDS,
      sides: [side('A', a, first), side('B', b, second)],
    };
  }
}
