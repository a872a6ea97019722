/** When to depart from `greedy`: what a side has learned, in use and as it travels. */
import { fromUint8Array, toUint8Array } from 'js-base64';
import { MAX_ACTIONS, type Lesson } from '../battle.js';
import { Purpose, streamsOf, type Dice } from '../dice.js';
import { exp } from '../math.js';
import { TABLE_BITS, type Perception } from './perception.js';

/** In a mixed policy, an action that is this much worse in score is taken 1/e times as often. */
const TEMPERATURE = 0.015;
/** A weight travels as a whole number of these, in the bits that its slot leaves over. */
const UNIT = 1 / 4096;
const MOST_UNITS = 2 ** (31 - TABLE_BITS) - 1;
const MOST_UNPACKED = 8;

/** What `Policy.choose` found each listed action to add to the score. */
export const advantages = new Float64Array(MAX_ACTIONS);

/** A number from 0 up to 1. */
export const drawShare = (dice: Dice, seat: number): number =>
  (dice.roll(2 ** 20, streamsOf(seat) + Purpose.tactics) - 1) / 2 ** 20;

export class Policy {
  constructor(
    readonly weights: Float32Array,
    /** The gain that it takes to overrule `greedy`. */
    public margin: number,
    /** Whether near equals are chosen among by lot, so that a side that chooses at the same time cannot count on one. */
    readonly mixed: boolean,
  ) {}

  /** The index of a listed action. `usual` is that of `greedy`'s. */
  choose({ features, width }: Perception, count: number, usual: number, dice: Dice, seat: number): number {
    const { weights, margin } = this;
    for (let i = 0, at = 0; i < count; i++) {
      let sum = 0;
      for (const end = at + width; at < end; at++) sum += weights[features[at]];
      advantages[i] = sum;
    }
    let best = usual;
    let most = advantages[usual] + margin;
    for (let i = 0; i < count; i++) {
      if (advantages[i] <= most) continue;
      best = i;
      most = advantages[i];
    }
    if (!this.mixed) return best;
    const odds = (i: number): number => exp((advantages[i] + (i === usual ? margin : 0) - most) / TEMPERATURE);
    let total = 0;
    for (let i = 0; i < count; i++) total += odds(i);
    let lot = total * drawShare(dice, seat);
    for (let i = 0; i < count; i++) if ((lot -= odds(i)) < 0) return i;
    return best;
  }
}

export function packWeights(weights: Float32Array, slots: readonly number[]): string {
  const view = new DataView(new ArrayBuffer(4 * slots.length));
  slots.forEach((slot, i) => {
    const units = Math.max(-MOST_UNITS, Math.min(MOST_UNITS, Math.round(weights[slot] / UNIT)));
    view.setInt32(4 * i, (units << TABLE_BITS) | slot);
  });
  return fromUint8Array(new Uint8Array(view.buffer));
}

/** A matchup's battles come to a thread in many jobs, each with the same lesson. */
const unpacked = new Map<string, Float32Array>();

function unpackWeights(packed: string): Float32Array {
  const known = unpacked.get(packed);
  if (known) return known;
  if (unpacked.size >= MOST_UNPACKED) unpacked.clear();
  const [weights, bytes] = [new Float32Array(2 ** TABLE_BITS), toUint8Array(packed)];
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at < bytes.length; at += 4) {
    const word = view.getInt32(at);
    weights[word & (2 ** TABLE_BITS - 1)] = (word >> TABLE_BITS) * UNIT;
  }
  unpacked.set(packed, weights);
  return weights;
}

export function policyOf(lesson: Lesson | undefined): Policy | undefined {
  const kept = lesson?.policy;
  return kept ? new Policy(unpackWeights(kept.weights), kept.margin, kept.mixed) : undefined;
}
