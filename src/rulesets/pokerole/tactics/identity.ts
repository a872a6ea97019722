import type { Setup } from '../../../sim/battle.js';

/** Decisions after which a matchup is likely to come again in later jobs, and is worth the time to recognise. */
const FAMILIAR = 500;
const MOST_KNOWN = 256;

const known = new Map<string, number>();
let numbered = 0;

/** Tells one matchup from others in `greedy`'s notebooks. */
export class Identity {
  number = ++numbered;
  private decisions = 0;

  constructor(private readonly setup: Setup) {}

  /** Counts a decision. In time the matchup takes the number, and so the notes, of any equal one before it. */
  count(): void {
    if (++this.decisions !== FAMILIAR) return;
    const { rules, field, sides } = this.setup;
    const text = JSON.stringify([rules, field, sides.map(({ trainers }) => trainers)]);
    if (known.size >= MOST_KNOWN) known.clear();
    this.number = known.get(text) ?? this.number;
    known.set(text, this.number);
  }
}
