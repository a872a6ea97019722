/** The hot half of a campaign: trials of life outside battle, each of which gives a few whole numbers. */
import type { Engine, Setup } from './battle.js';
import { SeededDice, type Dice } from './dice.js';
import { Pulse, type TrialJob } from './jobs.js';
import { Match } from './match.js';
import type { Histogram } from './tally.js';

/** What trials are played with. Both kinds of dice start afresh with each trial. */
export interface World {
  /** For every roll outside battle. */
  dice: Dice;
  /** A setup made ready on the battles' own dice. `remember` suits one that is played often and never tampered with. */
  match(setup: Setup, remember?: boolean): Match;
  /** A sign of life, to be given before each battle. */
  beat(): void;
}

/** Plays one trial, and notes each measure at most once, by its id. One that did not come up is left out. */
export type Trial = (note: (measure: string, value: number) => void) => void;

/** By kind of study: makes its trial from the plan that the cold half wrote. */
export type Trials = Record<string, (plan: never, world: World) => Trial>;

/** A histogram for each of the job's measures. */
export function playTrials(job: TrialJob, engine: Engine, pulse: Int32Array): Histogram[] {
  const prepare = engine.trials?.[job.study];
  if (!prepare) throw new Error(`${job.ruleset} has no study of ${job.study}.`);
  const [dice, battleDice] = ['outside', 'battle'].map((part) => new SeededDice(job.seed, `${job.key}/${part}`));
  const beat = (): void => void pulse[Pulse.beats]++;
  const match = (setup: Setup, remember = true): Match =>
    new Match(engine, setup, battleDice, { remember, onThought: beat });
  const trial = prepare(job.plan as never, { dice, match, beat });
  const counts = new Map(job.measures.map((id) => [id, new Map<number, number>()]));
  const note = (measure: string, value: number): void => {
    const seen = counts.get(measure);
    seen?.set(value, (seen.get(value) ?? 0) + 1);
  };
  for (let number = job.from; number < job.to; number++) {
    pulse[Pulse.battle] = number;
    beat();
    dice.start(number);
    battleDice.start(number);
    trial(note);
  }
  return [...counts.values()].map((seen) => [...seen].sort((a, b) => a[0] - b[0]));
}
