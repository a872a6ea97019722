import type { Setup } from '../../../sim/battle.js';
import type { Trial, Trials, World } from '../../../sim/campaign.js';
import { Bout, Foes, Stream } from '../../shared/campaign/bout.js';
import { encounterTrial, type EncounterPlan } from '../../shared/campaign/encounter.js';
import { DEFEND, SPEND_TURN, Verb, verbOf } from '../actions.js';
import type { OpposedBattle } from '../battle.js';

export interface CatchingPlan extends EncounterPlan {
  die: number;
  captureRate: number;
}

export interface AttritionPlan {
  setups: Setup[];
  seat: number;
  battles: number;
}

function catching(plan: CatchingPlan, world: World): Trial {
  const bout = new Bout<OpposedBattle>(world, plan.setup);
  return encounterTrial(bout, plan, {
    spend: SPEND_TURN,
    atTurn: () => bout.battle.atOwnTurn(),
    restrain: (action) => (verbOf(action) === Verb.counter ? DEFEND : action),
    catches: () => world.dice.roll(plan.die, Stream.ball) >= plan.captureRate,
  });
}

function attrition({ setups, seat, battles }: AttritionPlan, world: World): Trial {
  const foes = new Foes<OpposedBattle>(world, setups, seat);
  return (note) => {
    let survived = 0;
    while (survived < battles && !foes.draw().play().battle.isDead(seat)) survived++;
    note('deathRate', Number(survived < battles));
    note('battlesSurvived', survived);
    for (let within = 1; within <= battles; within++) note(`deathRateWithin${within}`, Number(survived < within));
  };
}

export const trials: Trials = { catching, attrition };
