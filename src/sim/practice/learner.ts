/** Learns, by temporal differences, what each action adds to a side's score. */
import type { Dice } from '../dice.js';
import { MOST_CONTEXTS, MOST_FEATURES, slotOf, TABLE_BITS, type Perception } from './perception.js';
import { advantages, drawShare, packWeights, Policy } from './policy.js';

/** How much of a decision's target is the next one's target, and not the next one's value. */
const TRACE = 0.5;
/** The share of decisions at which another action is tried. */
const CURIOSITY = 0.12;
/** What an action that has hardly been tried is hoped to gain. */
const HOPE = 0.5;
/** The share of an error that the features of one decision each answer for. */
const STEP = 0.5;
/**
 * A weight starts as though it had been 0 `prior` times, which keeps a rare feature's luck small. It goes by about its
 * last `span` uses, since the play that follows it keeps changing.
 */
const ADVANTAGES = { prior: 40, span: 1500 };
const VALUES = { prior: 8, span: 600 };
/** The gain that it takes to overrule `greedy` while practising. */
export const MARGIN = 0.01;
/** The context whose uses say how well an action is known. */
const FAMILIAR = 3;
/** Later decisions of a battle that drags on are not learned from. */
const MOST_STEPS = 2000;
/** A lesson holds the weights that were used most. */
const [LEAST_USES, MOST_WEIGHTS] = [4, 50_000];

const SIZE = 2 ** TABLE_BITS;

export class Learner extends Policy {
  /** While this is off it plays what it has learned so far, and learns nothing. */
  studying = false;
  private readonly uses = new Float32Array(SIZE);
  /** What each context adds to an even score, and how often it has come up. */
  private readonly values = new Float32Array(SIZE);
  private readonly valueUses = new Float32Array(SIZE);
  // The decisions of the battle in hand.
  private steps = 0;
  private readonly features = new Int32Array(MOST_STEPS * MOST_FEATURES);
  private readonly contexts = new Int32Array(MOST_STEPS * MOST_CONTEXTS);
  private readonly trail = Array.from({ length: MOST_STEPS }, () => ({
    width: 0,
    contextCount: 0,
    value: 0.5,
    advantage: 0.5,
    explored: false,
  }));

  constructor(mixed: boolean) {
    super(new Float32Array(SIZE), MARGIN, mixed);
  }

  override choose(perception: Perception, count: number, usual: number, dice: Dice, seat: number): number {
    const intended = super.choose(perception, count, usual, dice, seat);
    if (!this.studying || this.steps === MOST_STEPS) return intended;
    const explored = drawShare(dice, seat) < CURIOSITY;
    const chosen = explored ? this.mostPromising(perception, count, intended) : intended;
    const { features, width, contexts, contextCount } = perception;
    let value = 0.5;
    for (let c = 0; c < contextCount; c++)
      value += this.values[(this.contexts[this.steps * MOST_CONTEXTS + c] = slotOf(contexts[c]))];
    for (let f = 0; f < width; f++) this.features[this.steps * MOST_FEATURES + f] = features[chosen * width + f];
    const step = this.trail[this.steps++];
    step.width = width;
    step.contextCount = contextCount;
    step.value = value;
    step.advantage = advantages[chosen];
    step.explored = explored;
    return chosen;
  }

  /** Learns from the battle that has just ended. */
  review(score: number): void {
    const { weights, uses, values, valueUses, features, contexts } = this;
    let target = score;
    while (this.steps > 0) {
      const at = --this.steps;
      const { width, contextCount, value, advantage, explored } = this.trail[at];
      const error = target - value;
      for (let f = at * MOST_FEATURES, end = f + width; f < end; f++) {
        const slot = features[f];
        weights[slot] += (STEP * (error - advantage)) / Math.min(ADVANTAGES.span, ADVANTAGES.prior + ++uses[slot]);
      }
      // What follows a trial says nothing of the play that came before it.
      if (explored) {
        target = value;
        continue;
      }
      for (let c = at * MOST_CONTEXTS, end = c + contextCount; c < end; c++) {
        const slot = contexts[c];
        values[slot] += (STEP * error) / Math.min(VALUES.span, VALUES.prior + ++valueUses[slot]);
      }
      target = value + TRACE * error;
    }
  }

  packed(): string {
    const { uses } = this;
    const slots: number[] = [];
    for (let slot = 0; slot < SIZE; slot++) if (uses[slot] >= LEAST_USES) slots.push(slot);
    if (slots.length > MOST_WEIGHTS) slots.sort((a, b) => uses[b] - uses[a] || a - b).length = MOST_WEIGHTS;
    return packWeights(this.weights, slots);
  }

  private mostPromising({ features, width }: Perception, count: number, intended: number): number {
    let [best, most] = [intended, -Infinity];
    for (let i = 0; i < count; i++) {
      const promise = advantages[i] + HOPE / Math.sqrt(1 + this.uses[features[i * width + FAMILIAR]]);
      if (i === intended || promise <= most) continue;
      best = i;
      most = promise;
    }
    return best;
  }
}
