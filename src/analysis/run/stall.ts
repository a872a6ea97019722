import { Outcome, type Setup } from '../../sim/battle.js';
import { SeededDice } from '../../sim/dice.js';
import { matchupKey } from '../../sim/jobs.js';
import { Match } from '../../sim/match.js';
import type { Tally } from '../../sim/tally.js';
import type { Game } from '../replay/replay.js';
import { detailOf } from './matchup-result.js';
import type { MatchupResult } from './results.js';

/** Plays a matchup's first timeout again, and asks the ruleset which rule kept it going. */
export function stallOf({ ruleset, seed }: Game, setup: Setup, tally: Tally): MatchupResult['stall'] {
  const index = detailOf(tally).firsts.find(([outcome]) => outcome === Outcome.timeout)?.[2];
  // A plug-in's battles are played in workers, where one that hangs can be stopped.
  if (index === undefined || ruleset.plugin) return undefined;
  const dice = new SeededDice(seed, matchupKey(setup));
  dice.start(index);
  const match = new Match(ruleset.engine, setup, dice);
  if (!match.battle.whyStalled) return undefined;
  match.play();
  const cause = match.battle.whyStalled();
  return cause === undefined ? undefined : { battle: index + 1, cause };
}
