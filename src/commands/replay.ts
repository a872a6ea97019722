import { PRACTICE } from '../analysis/play/budget.js';
import { replayBattle, type ReplayResults } from '../analysis/replay/replay.js';
import type { Session } from '../analysis/session.js';
import { replayText } from '../report/replay/text.js';
import type { Overrides } from '../scenario/import/overrides.js';
import { placeOfInput, type ScenarioInput } from '../scenario/import/source.js';
import { atOption, refuse } from '../scenario/input-error.js';
import { LIMITS } from '../scenario/limits.js';
import { countOption } from '../scenario/numbers.js';
import type { Setup } from '../sim/battle.js';
import { practiceIn, withPupil } from '../sim/practice/practise.js';
import type { Command } from './command.js';
import type { LoadHooks } from './context.js';
import { listOf, PLAYING, SCENARIO } from './options.js';

export interface ReplayOptions extends Overrides, LoadHooks {
  /** "A vs B", in either order. It may be left out if the scenario has only one. */
  matchup?: string;
  /** Counted from 1, which is the default. */
  battle?: number | string;
  /** Draws the map, in a ruleset that has one. */
  map?: boolean;
  /** Adds `members` and `steps` to the results. */
  steps?: boolean;
  /** Tells a battle of the play check, in which this side has practised: `a` is the first and `b` the second. */
  practised?: 'a' | 'b';
  /** The battles that it practises for. By default, as many as `playCheck: 'all'` gives it. */
  practice?: number | string;
}

function pupilOf({ practised, practice }: ReplayOptions): [side: 0 | 1, practice: number] | undefined {
  if (practised === undefined) {
    if (practice === undefined) return undefined;
    refuse(
      atOption('practice'),
      'This is the practice of the side that `practised` names.',
      'Add that, or leave it out.',
    );
  }
  if (practised !== 'a' && practised !== 'b')
    refuse(
      atOption('practised'),
      `This must be a for the first side or b for the second, but it is "${String(practised)}".`,
    );
  return [practised === 'a' ? 0 : 1, countOption('practice', practice ?? PRACTICE.full, LIMITS.practice)];
}

export const command: Command<ScenarioInput, ReplayOptions, ReplayResults> = {
  name: 'replay',
  input: SCENARIO,
  options: {
    matchup: { value: 'pair', help: 'as "A vs B"; not needed if the scenario has only one' },
    battle: { value: 'number', help: 'which battle of the run, counted from 1 (default: 1)' },
    map: { help: 'draw the map, in a ruleset that has one' },
    steps: { help: 'add to the JSON how the battle stood after each line' },
    practised: { value: 'side', help: 'let side a or b practise first, as the play check does' },
    practice: { value: 'count', help: `with \`practised\`, for this many battles (default: ${PRACTICE.full})` },
    ...PLAYING,
    // These change no single battle, but are accepted so that a run's options can be passed on.
    ...{ battles: { value: 'count' }, precision: { value: 'share' }, ladder: {}, playCheck: { value: 'where' } },
    ...{ workers: { value: 'count' }, queue: { value: 'url' }, cache: { value: 'folder' } },
  },
  async perform(input, context) {
    const { battle = 1, matchup, map, steps } = context.options;
    const number = countOption('battle', battle, LIMITS.battles);
    const pupil = pupilOf(context.options);
    const scenario = await context.load(input, { matchups: listOf(matchup) });
    const [setup, ...others] = scenario.matchups;
    if (others.length > 0) {
      const hint = `Choose one, such as \`matchup\` "${setup.sides[0].name} vs ${setup.sides[1].name}".`;
      refuse(placeOfInput(input), `There are ${others.length + 1} matchups.`, hint);
    }
    const practise = async (session: Session): Promise<Setup> => {
      const [asPlayed] = await session.practise([setup], scenario.seed);
      return pupil ? (await session.practise([withPupil(asPlayed, ...pupil)], scenario.seed))[0] : asPlayed;
    };
    const ready = pupil || practiceIn(setup) > 0 ? await context.play(practise) : setup;
    return replayBattle(scenario, ready, number, { map, steps });
  },
  text: replayText,
};
