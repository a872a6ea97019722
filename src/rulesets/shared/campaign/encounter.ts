/** A wild encounter on a ruleset's own battle engine: weaken, then throw. */
import { Outcome, type Setup } from '../../../sim/battle.js';
import type { Trial } from '../../../sim/campaign.js';
import { STOP, type Bout } from './bout.js';

interface Throwing {
  /** The trainer throws while the target has this much HP or less. */
  throwAt: number;
  /** The balls in the bag. */
  bag: number;
}

export interface EncounterPlan extends Throwing {
  /** The target is the last seat. */
  setup: Setup;
}

export interface Thrower {
  /** The action that a throw takes the place of. */
  spend: number;
  /** For later turns in a round that has had its throw; `spend` if left out. */
  idle?: number;
  atTurn(): boolean;
  /** A harmless choice in place of one, off its own turn, that could hurt the target. */
  restrain?(action: number): number;
  /** Rolls one throw. `run` counts the throws in a row, this one included. */
  catches(run: number): boolean;
}

export interface Encounter {
  end: 'caught' | 'targetFainted' | 'lost' | 'gotAway';
  throws: number;
}

export const targetOf = ({ match }: Bout): number => match.matchup.seats.length - 1;

export function encounter(bout: Bout, { throwAt, bag }: Throwing, thrower: Thrower): Encounter {
  const { battle } = bout;
  const target = targetOf(bout);
  let [throws, run, thrownIn, caught] = [0, 0, -1, false];
  bout.play((usual) => {
    const weak = battle.hp(target) <= throwAt;
    if (!thrower.atTurn()) return weak && thrower.restrain ? thrower.restrain(usual()) : usual();
    if (!weak) {
      run = 0;
      return usual();
    }
    if (thrownIn === battle.round()) return thrower.idle ?? thrower.spend;
    thrownIn = battle.round();
    throws++;
    caught = thrower.catches(++run);
    return caught || throws === bag ? STOP : thrower.spend;
  });
  if (caught) return { end: 'caught', throws };
  if (battle.hp(target) === 0) return { end: 'targetFainted', throws };
  return { end: battle.outcome() === Outcome.loss ? 'lost' : 'gotAway', throws };
}

export function encounterTrial(bout: Bout, throwing: Throwing, thrower: Thrower): Trial {
  return (note) => {
    const { end, throws } = encounter(bout, throwing, thrower);
    note('catchRate', Number(end === 'caught'));
    note('targetFaintRate', Number(end === 'targetFainted'));
    note('lossRate', Number(end === 'lost'));
    note('gotAwayRate', Number(end === 'gotAway'));
    note('throws', throws);
    note('rounds', bout.posts());
    if (throws > 0) note('firstThrowRate', Number(end === 'caught' && throws === 1));
  };
}
