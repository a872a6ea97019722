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

/** Up to this many sides, a roll takes one byte of a draw. */
const NARROW = 32;
/** A draw's top three bytes wait in a number, under a bit that marks how many are left. */
const FULL = 1 << 24;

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

/** pure-rand can only seed a new generator, and making nine a battle costs a tenth of a duel. A test pins these names. */
export function reseed(generator: RandomGenerator, s01: number, s00: number, s11: number, s10: number): void {
  const state = generator as unknown as Record<'s01' | 's00' | 's11' | 's10', number>;
  state.s01 = s01;
  state.s00 = s00;
  state.s11 = s11;
  state.s10 = s10;
}

/** Dice that depend only on a seed, a key and a battle's number, so that any battle can be played alone, anywhere. */
export class SeededDice implements Dice {
  private readonly keyLow: number;
  private readonly keyHigh: number;
  private low = 0;
  private high = 0;
  /** By stream: its generator, and the bytes left of its last draw; 0 if it has not been opened in this battle. */
  private readonly generators: RandomGenerator[] = [];
  private readonly bytes: number[] = [];

  constructor(seed: number, key: string) {
    this.keyLow = hash(`${seed}:${key}`, 0x243f6a88);
    this.keyHigh = hash(`${seed}:${key}`, 0x13198a2e);
    this.start(0);
  }

  /** Goes to the first roll of a battle, which may be any 32-bit integer. */
  start(battle: number): void {
    this.low = mix(this.keyLow ^ battle);
    this.high = mix((this.keyHigh + this.low) | 0);
    const { bytes } = this;
    for (let i = 0; i < bytes.length; i++) bytes[i] = 0;
  }

  roll(sides: number, stream: number): number {
    const { bytes } = this;
    let left = stream < bytes.length ? bytes[stream] : 0;
    if (left <= 1) left = FULL | (this.draw(stream) >>> 8);
    bytes[stream] = left >> 8;
    const product = (left & 255) * sides;
    // Lemire's method: the few products that would favour low faces are drawn again.
    if (sides > NARROW || ((product & 255) < sides && (product & 255) < 256 % sides))
      return this.rollAgain(sides, stream);
    return (product >> 8) + 1;
  }

  private rollAgain(sides: number, stream: number): number {
    const limit = 2 ** 32 - (2 ** 32 % sides);
    let draw = this.draw(stream) >>> 0;
    while (draw >= limit) draw = this.draw(stream) >>> 0;
    return Math.floor(draw / (limit / sides)) + 1;
  }

  private draw(stream: number): number {
    if (stream >= this.bytes.length || this.bytes[stream] === 0) this.open(stream);
    return this.generators[stream].next();
  }

  /** pure-rand does not mix its seeds, so the whole state is hashed here. */
  private open(stream: number): void {
    const a = mix((this.low + Math.imul(stream + 1, 0x9e3779b9)) | 0);
    const b = mix(this.high ^ a);
    while (this.bytes.length <= stream) {
      this.bytes.push(0);
      this.generators.push(xoroshiro128plusFromState([0, 0, 1, 0]));
    }
    reseed(this.generators[stream], a, b, mix((a + 0x7f4a7c15) | 0) | 1, mix((b + this.low) | 0));
  }
}
