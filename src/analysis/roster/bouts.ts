/** Made-up matchups between a roster's builds, and playing them. */
import type { ResolvedBuild, Scenario } from '../../scenario/resolve/scenario.js';
import type { Setup, Side } from '../../sim/battle.js';
import { SeededDice, type Dice } from '../../sim/dice.js';
import type { Tally } from '../../sim/tally.js';
import { playInBothOrders } from '../seats.js';
import type { Session } from '../session.js';

/** Some copies of one build. */
export interface Troop {
  unit: number;
  count: number;
  /** What its sheet has for the key. */
  value: number;
  entry: ResolvedBuild;
}

export type Army = readonly Troop[];
export type Bout = readonly [Army, Army];
export type Pair = readonly [number, number];

export interface Played {
  bout: Bout;
  tally: Tally;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
export const sizeOf = (army: Army): number => sum(army.map(({ count }) => count));

/** Evenly between 0 and 1, in so many steps. */
export const uniform = (dice: Dice, steps = 4096): number => (dice.roll(steps, 0) - 0.5) / steps;
/** Up or down by chance, so that it is right on average. */
export const roundedByDice = (value: number, dice: Dice): number => Math.floor(value + uniform(dice));

export function pairsOf(units: number): Pair[] {
  return Array.from({ length: units }, (_, b) => Array.from({ length: b }, (_, a): Pair => [a, b])).flat();
}

/** At least `wanted` pairs, in which every build appears equally often, and every pair too if there is room. */
export function schedule(units: number, wanted: number, dice: Dice): Pair[] {
  const all = pairsOf(units);
  if (all.length <= wanted) return Array.from({ length: Math.ceil(wanted / all.length) }, () => all).flat();
  return Array.from({ length: Math.ceil(wanted / units) }, () => {
    const keys = Array.from({ length: units }, () => uniform(dice));
    const ring = keys.map((_, unit) => unit).sort((a, b) => keys[a] - keys[b]);
    return ring
      .map((a, at): Pair => [a, ring[(at + 1) % units]])
      .map(([a, b]): Pair => [Math.min(a, b), Math.max(a, b)]);
  }).flat();
}

function sideOf(army: Army, bench: boolean): Side {
  const members = army.flatMap(({ count, entry: { name, build, tactics } }) =>
    Array.from({ length: count }, (_, i) => ({ name: i === 0 ? name : `${name} ${i + 1}`, build, tactics })),
  );
  const name = army.map(({ count, entry }) => (count > 1 ? `${count} × ${entry.name}` : entry.name)).join(' + ');
  return {
    name,
    trainers: (bench ? [members] : members.map((member) => [member])).map((members) => ({ members, items: [] })),
  };
}

export function setupOf({ ruleset, rules, field, maxRounds }: Scenario, [a, b]: Bout, bench = false): Setup {
  return { ruleset: ruleset.id, rules, field, maxRounds, sides: [sideOf(a, bench), sideOf(b, bench)] };
}

export const idOf = (bout: Bout): string =>
  bout.map((army) => army.map(({ unit, count, value }) => `${count}x${unit}@${value}`).join('+')).join(' v ');

export class Arena {
  /** For the choice of bouts. */
  readonly dice: SeededDice;
  private calls = 0;

  constructor(
    readonly session: Session,
    readonly scenario: Scenario,
    /** An army has one in play, and the rest on its bench. */
    private readonly bench: boolean,
  ) {
    this.dice = new SeededDice(scenario.seed, 'roster');
  }

  /** Each bout on fresh dice, in both orders if that matters. Bouts that are alike come back as one. */
  async play(bouts: readonly Bout[], battles: number, stage: string): Promise<Played[]> {
    const { session, scenario } = this;
    const alike = new Map<string, { bout: Bout; to: number }>();
    for (const bout of bouts) alike.set(idOf(bout), { bout, to: (alike.get(idOf(bout))?.to ?? 0) + battles });
    const call = this.calls++;
    const distinct = [...alike.values()];
    const contests = distinct.map(({ bout, to }, at) => ({
      key: `roster ${call} ${at}`,
      arms: [setupOf(scenario, bout, this.bench)],
      from: 0,
      to,
    }));
    session.expect(bouts.length * battles, stage);
    const tallies = await playInBothOrders(session, scenario.ruleset, contests, scenario.seed);
    return distinct.map(({ bout }, at) => ({ bout, tally: tallies[at][0] }));
  }
}
