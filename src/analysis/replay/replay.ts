import type { Scenario } from '../../scenario/resolve/scenario.js';
import { Outcome, type LineKind, type Setup } from '../../sim/battle.js';
import { SeededDice } from '../../sim/dice.js';
import { RunError, reasonOf } from '../../sim/errors.js';
import { matchupKey } from '../../sim/jobs.js';
import { Match } from '../../sim/match.js';
import { provenanceOf } from '../provenance.js';
import type { Example, Provenance } from '../run/results.js';

export interface ReplayResults extends Provenance, Required<Example> {
  command: 'replay';
  a: string;
  b: string;
}

/** What a setup is played under. */
export type Game = Pick<Scenario, 'ruleset' | 'seed'>;

/** The lines of a story that results keep. */
const LONGEST_STORY = 150;

export function outcomeName(outcome: number): Example['outcome'] {
  return outcome === Outcome.win
    ? 'win'
    : outcome === Outcome.loss
      ? 'loss'
      : outcome === Outcome.draw
        ? 'draw'
        : 'timeout';
}

/** Plays one battle of a run again, counted from 1, with the log on. */
function tell({ ruleset, seed }: Game, setup: Setup, battle: number, map = false): Required<Example> {
  const story: Required<Example>['story'] = [];
  const log = (text: string, kind: LineKind = 'text'): void => {
    if (map || kind !== 'map') story.push({ kind, text });
  };
  const dice = new SeededDice(seed, matchupKey(setup));
  dice.start(battle - 1);
  try {
    const match = new Match(ruleset.engine, setup, dice, { log });
    match.play();
    return { battle, outcome: outcomeName(match.battle.outcome()), rounds: match.battle.round(), story };
  } catch (cause) {
    const [a, b] = setup.sides;
    throw new RunError(`The run failed in ${a.name} vs ${b.name}, battle ${battle}: ${reasonOf(cause)}`, { cause });
  }
}

/** A battle's story, without the middle of a very long one. */
export function tellBriefly(game: Game, setup: Setup, battle: number): Required<Example>['story'] {
  const { story } = tell(game, setup, battle);
  const omitted = story.length - LONGEST_STORY;
  if (omitted > 0)
    story.splice(LONGEST_STORY - 10, omitted, { kind: 'text', text: `(${omitted} lines are left out here.)` });
  return story;
}

export function replayBattle(scenario: Scenario, setup: Setup, battle: number, { map = false } = {}): ReplayResults {
  const [a, b] = setup.sides;
  return { ...provenanceOf(scenario), command: 'replay', a: a.name, b: b.name, ...tell(scenario, setup, battle, map) };
}
