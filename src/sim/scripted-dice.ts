import type { Dice } from './dice.js';

/** A face, or `[face, sides]` to also insist on the kind of die. */
export type ScriptedRoll = number | readonly [face: number, sides: number];

/** Dice for tests: they show the given faces in order, whatever the stream, and fail on a roll too many or too few. */
export class ScriptedDice implements Dice {
  private readonly script: ScriptedRoll[];
  private rolled = 0;

  constructor(...script: ScriptedRoll[]) {
    this.script = script;
  }

  /** Adds faces to the end of the script. */
  add(...script: ScriptedRoll[]): this {
    this.script.push(...script);
    return this;
  }

  roll(sides: number): number {
    const next = this.script.at(this.rolled++);
    if (next === undefined) throw new Error(`Roll ${this.rolled}, a d${sides}, is not in the script.`);
    const [face, expected] = typeof next === 'number' ? [next, sides] : next;
    if (expected !== sides) throw new Error(`Roll ${this.rolled} is a d${sides}, but the script has a d${expected}.`);
    if (face < 1 || face > sides) throw new Error(`Roll ${this.rolled} is a d${sides}, which cannot show ${face}.`);
    return face;
  }

  /** Throws if any face has not been rolled. */
  assertSpent(): void {
    const left = this.script.slice(this.rolled);
    if (left.length > 0) throw new Error(`Scripted rolls left over: ${JSON.stringify(left)}.`);
  }
}
