/** `evenmatch/plugin`: what a plug-in is written with. A name here must keep working. */
import type { Extension, Game, OwnRuleset, TeamGame } from './rulesets/plugins/definition.js';

export { z } from 'zod';
export { NOBODY, NO_OPTION, Outcome, membersOf } from './sim/battle.js';
export { Purpose, streamsOf } from './sim/dice.js';

export type { GameDice, GameResult } from './rulesets/plugins/definition.js';
export type { Battle, Engine, Matchup, Setup, Table } from './sim/battle.js';
export type { Dice } from './sim/dice.js';
export type { Market } from './sim/market.js';

/** A game that plays its own battles, in one function. */
export function defineGame<Sheet, Rules>(game: TeamGame<Sheet, Rules>): TeamGame<Sheet, Rules>;
export function defineGame<Sheet, Rules>(game: Game<Sheet, Rules>): Game<Sheet, Rules>;
export function defineGame(game: Game | TeamGame): Game | TeamGame {
  return game;
}

/** A game whose decisions are left to the tactics. */
export function defineRuleset<Sheet, Rules, Field, Build = Sheet>(
  ruleset: OwnRuleset<Sheet, Rules, Field, Build>,
): OwnRuleset<Sheet, Rules, Field, Build> {
  return ruleset;
}

/** A built-in ruleset with hooks. */
export function extend(ruleset: string, hooks: Omit<Extension, 'extends'>): Extension {
  return { ...hooks, extends: ruleset };
}
