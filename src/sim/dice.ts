import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

export interface Dice {
  /** A fair roll from 1 to `sides`. Rolls on one stream never disturb those on another. */
  roll(sides: number, stream: number): number;
}

/** What a roll is for. Each seat has a stream for each, so that two versions of a battle stay in step. */
export const Purpose = {
  initiative: 0,
  accuracy: 1,
  defense: 2,
  damage: 3,
  status: 4,
  save: 5,
  other: 6,
  tactics: 7,
} as const;

const PURPOSES = 8;

/** A seat's first stream; add a `Purpose` to it. */
export function streamsOf(seat: number): number {
  return seat * PURPOSES;
}

/** Up to this many sides, a roll needs only 16 random bits and no floating point. */
const NARROW = 0x7fff;

/** A bijection on 32-bit integers in which every input bit reaches every output bit. */
function mix(x: number): number {
  x = Math.imul(x ^ (x >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

function hash(text: string, start: number): number {
  let state = start;
  for (let i = 0; i < text.length; i++) state = mix(state + text.charCodeAt(i)) + 0x3c6ef372;
  return mix(state | 0);
}

/** Dice that depend only on a seed, a key and a battle's number, so that any battle can be played alone, anywhere. */
export class SeededDice implements Dice {
  private readonly keyLow: number;
  private readonly keyHigh: number;
  private low = 0;
  private high = 0;
  private readonly streams: (RandomGenerator | undefined)[] = [];

  constructor(seed: number, key: string) {
    this.keyLow = hash(`${seed}:${key}`, 0x243f6a88);
    this.keyHigh = hash(`${seed}:${key}`, 0x13198a2e);
    this.start(0);
  }

  /** Goes to the first roll of a battle, which may be any 32-bit integer. */
  start(battle: number): void {
    this.low = mix(this.keyLow ^ battle);
    this.high = mix((this.keyHigh + this.low) | 0);
    const streams = this.streams;
    for (let i = 0; i < streams.length; i++) streams[i] = undefined;
  }

  roll(sides: number, stream: number): number {
    const generator = this.streams[stream] ?? this.open(stream);
    const product = Math.imul(generator.next() >>> 16, sides);
    if ((product & 0xffff) < sides || sides > NARROW) return this.rollWithCare(sides, product, generator);
    return (product >>> 16) + 1;
  }

  /** Lemire's method: the few products that would favour low faces are drawn again. */
  private rollWithCare(sides: number, product: number, generator: RandomGenerator): number {
    if (sides > NARROW) {
      const limit = 2 ** 32 - (2 ** 32 % sides);
      let draw = generator.next() >>> 0;
      while (draw >= limit) draw = generator.next() >>> 0;
      return (draw % sides) + 1;
    }
    while ((product & 0xffff) < 0x10000 % sides) product = Math.imul(generator.next() >>> 16, sides);
    return (product >>> 16) + 1;
  }

  /** pure-rand does not mix its seeds, so the whole state is hashed here. */
  private open(stream: number): RandomGenerator {
    const a = mix((this.low + Math.imul(stream + 1, 0x9e3779b9)) | 0);
    const b = mix(this.high ^ a);
    const generator = xoroshiro128plusFromState([a, b, mix((a + 0x7f4a7c15) | 0) | 1, mix((b + this.low) | 0)]);
    while (this.streams.length <= stream) this.streams.push(undefined);
    this.streams[stream] = generator;
    return generator;
  }
}
