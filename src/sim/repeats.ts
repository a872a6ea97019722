/** Whether an engine's battles depend on their dice alone. */
import type { Engine, Setup } from './battle.js';
import { SeededDice } from './dice.js';
import { matchupKey, type PluginFile } from './jobs.js';
import { Match } from './match.js';

export interface Rehearsal {
  plugin: PluginFile;
  /** None, to try only the loading. */
  setups: Setup[];
  seed: number;
}

/** An error that the plug-in throws is no finding: the loading or the battle that follows tells it better. */
export interface Findings {
  /** Why it must not be loaded. */
  fault?: string;
  /** What keeps its results from repeating. */
  unrepeatable?: 'Math.random' | 'battles';
  noEstimate?: true;
  /** The files that its own code has read. */
  reads?: string[];
}

/** The first playing ends after so many battles or so long, whichever comes first. */
const MOST_BATTLES = 1000;
const MOST_MILLISECONDS = 400;
const FEWEST_BATTLES = 8;

/** Plays the setups in turn, by one running number. */
class Playing {
  private readonly tables: { dice: SeededDice; match: Match }[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly setups: readonly Setup[],
    private readonly seed: number,
  ) {}

  endingOf(number: number): string {
    const at = number % this.setups.length;
    const { dice, match } = (this.tables[at] ??= this.tableFor(this.setups[at]));
    const { battle, recorder, matchup } = match;
    dice.start(Math.floor(number / this.setups.length));
    match.play();
    recorder?.finish(battle, number);
    return [battle.outcome(), battle.round(), ...matchup.seats.map((_, seat) => battle.hp(seat))].join();
  }

  counts(): string {
    return JSON.stringify(this.tables.map(({ match }) => match.recorder?.detail()));
  }

  private tableFor(setup: Setup): { dice: SeededDice; match: Match } {
    const dice = new SeededDice(this.seed, matchupKey(setup));
    return { dice, match: new Match(this.engine, setup, dice, { record: true }) };
  }
}

/** Plays some battles, then the same again, then the same backwards, which shows what one leaves for the next. */
export function repeats(engine: Engine, setups: readonly Setup[], seed: number): boolean {
  const [first, second] = [new Playing(engine, setups, seed), new Playing(engine, setups, seed)];
  const endings: string[] = [];
  const until = performance.now() + MOST_MILLISECONDS;
  const fewest = Math.max(FEWEST_BATTLES, setups.length);
  while (endings.length < fewest || (endings.length < MOST_BATTLES && performance.now() < until))
    endings.push(first.endingOf(endings.length));
  const numbers = [...endings.keys()];
  const same = (number: number): boolean => second.endingOf(number) === endings[number];
  return numbers.every(same) && first.counts() === second.counts() && numbers.reverse().every(same);
}

export function hasEstimate(engine: Engine, setup: Setup): boolean {
  return engine.compile(setup).battle({ dice: new SeededDice(0, '') }).estimate !== undefined;
}
