import { dequal } from 'dequal';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { Outcome, type Battle, type LineKind, type Setup } from '../../sim/battle.js';
import { SeededDice } from '../../sim/dice.js';
import { RunError, reasonOf } from '../../sim/errors.js';
import { matchupKey } from '../../sim/jobs.js';
import { Match } from '../../sim/match.js';
import { provenanceOf } from '../provenance.js';
import type { Example, Provenance } from '../run/results.js';

/** A line of the story, and how the battle stood once it had happened. */
export interface Step {
  kind: Exclude<LineKind, 'map'>;
  text: string;
  round: number;
  /** In the order of `members`. */
  members: { hp: number; statuses: string[] }[];
  /** Only where it has changed. */
  map?: string[];
}

export interface ReplayResults extends Provenance, Required<Example> {
  command: 'replay';
  a: string;
  b: string;
  /** These two only with the option `steps`. A game that tells only outcomes has no members. */
  members?: { name: string; side: 'a' | 'b'; maxHp: number }[];
  steps?: Step[];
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

type Watcher = (battle: Battle, kind: Step['kind'], text: string) => void;

/** Plays one battle of a run again, counted from 1, with the log on. */
function tell({ ruleset, seed }: Game, setup: Setup, battle: number, map = false, watch?: Watcher): Required<Example> {
  let match: Match | undefined;
  const story: Required<Example>['story'] = [];
  const log = (text: string, kind: LineKind = 'text'): void => {
    if (map || kind !== 'map') story.push({ kind, text });
    if (match && kind !== 'map') watch?.(match.battle, kind, text);
  };
  const dice = new SeededDice(seed, matchupKey(setup));
  dice.start(battle - 1);
  try {
    match = new Match(ruleset.engine, setup, dice, { log });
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

/** The steps are filled in as `watch` is told of each line. */
function stepsOf({ ruleset: { engine } }: Game, setup: Setup): [Pick<ReplayResults, 'members' | 'steps'>, Watcher] {
  const seats = engine.outcomesOnly ? [] : engine.compile(setup).seats;
  const steps: Step[] = [];
  let drawn: string[] | undefined;
  const watch: Watcher = (battle, kind, text) => {
    const members = seats.map((_, seat) => {
      const held = battle.statuses?.(seat) ?? 0;
      return { hp: battle.hp(seat), statuses: engine.statuses.filter((_, bit) => (held >> bit) & 1) };
    });
    const map = battle.map?.();
    steps.push({ kind, text, round: battle.round(), members, ...(!dequal(map, drawn) && { map }) });
    drawn = map;
  };
  return [{ members: seats.map(({ name, side, maxHp }) => ({ name, side: side ? 'b' : 'a', maxHp })), steps }, watch];
}

export function replayBattle(
  scenario: Scenario,
  setup: Setup,
  battle: number,
  { map = false, steps = false } = {},
): ReplayResults {
  const [a, b] = setup.sides;
  const [stepped, watch] = steps ? stepsOf(scenario, setup) : [];
  const told = tell(scenario, setup, battle, map, watch);
  return { ...provenanceOf(scenario), command: 'replay', a: a.name, b: b.name, ...told, ...stepped };
}
