import type { Setup } from '../../../sim/battle.js';
import type { Trial, Trials, World } from '../../../sim/campaign.js';
import type { Dice } from '../../../sim/dice.js';
import { Bout, Foes, Stream } from '../../shared/campaign/bout.js';
import { encounterTrial, targetOf, type EncounterPlan } from '../../shared/campaign/encounter.js';
import { Kind, SPEND_TURN, actionOf, kindOf } from '../battle/actions.js';
import type { PokeroleBattle } from '../battle/battle.js';
import type { Rules } from '../rules.js';
import { bonusSuccesses } from './odds.js';

export interface CatchingPlan extends EncounterPlan {
  seal: number;
  needed: number;
}

export interface GrowingPlan {
  rules: Rules;
  dice: number;
  /** The ranks to come, in order. */
  ranks: { rank: string; successes: number }[];
  limit: number;
}

export interface FightingPlan {
  rules: Rules;
  setups: Setup[];
  seat: number;
  wins: number;
  every: number;
  perDay: number;
  willPerDay: number;
  willPerWin: number;
  limit: number;
}

function successesOf(pool: number, dice: Dice, stream: number): number {
  let successes = 0;
  for (let i = 0; i < pool; i++) if (dice.roll(6, stream) >= 4) successes++;
  return successes;
}

function catching(plan: CatchingPlan, world: World): Trial {
  const bout = new Bout<PokeroleBattle>(world, plan.setup);
  const { battle } = bout;
  const target = battle.scene.fighters[targetOf(bout)];
  const pass = actionOf(Kind.pass, 0, 0);
  return encounterTrial(bout, plan, {
    spend: SPEND_TURN,
    idle: pass,
    atTurn: () => battle.isTurn(),
    restrain: (action) => (kindOf(action) === Kind.declare || kindOf(action) === Kind.clash ? pass : action),
    catches() {
      const bonus = bonusSuccesses(target.hp, target.maxHp, target.status !== 0, plan.setup.rules as Rules);
      return successesOf(plan.seal, world.dice, Stream.ball) + bonus >= plan.needed;
    },
  });
}

function growing({ rules: { training }, dice, ranks, limit }: GrowingPlan, world: World): Trial {
  return (note) => {
    let [days, successes, retrainDays] = [0, 0, 0];
    for (let sum = 0; sum < training.retrain; retrainDays++) sum += successesOf(dice, world.dice, Stream.retraining);
    note('retrainDays', retrainDays);
    for (const { rank, successes: needed } of ranks) {
      for (; successes < needed; days++) successes += successesOf(dice, world.dice, Stream.training);
      if (days > limit) return note('reachedRate', 0);
      successes = training.carryOver ? successes - needed : 0;
      note(`daysTo${rank}`, days);
    }
    note('reachedRate', 1);
    note('days', days);
  };
}

function evolving(plan: FightingPlan, world: World): Trial {
  // Will is set by hand, so no choice may be remembered from a battle that had more of it.
  const foes = new Foes<PokeroleBattle>(world, plan.setups, plan.seat, false);
  const rested = plan.every - 1 >= plan.rules.training.restDays;
  return (note) => {
    let [battles, wins, willSpent, battlesShortOfWill, missing] = [0, 0, 0, 0, 0];
    for (let days = 1; days <= plan.limit; days += plan.every) {
      for (let fight = 0; fight < plan.perDay; fight++) {
        const bout = foes.draw();
        const fighter = bout.battle.scene.fighters[plan.seat];
        const before = Math.max(1, fighter.kit.will - missing);
        bout.play(undefined, () => (fighter.will = before));
        battles++;
        battlesShortOfWill += Number(missing > 0);
        willSpent += before - fighter.will;
        const won = bout.won() && fighter.entries > 0;
        missing = Math.max(0, fighter.kit.will - fighter.will - (won ? plan.willPerWin : 0));
        if (!won || ++wins < plan.wins) continue;
        const counts = { reachedRate: 1, days, battles, willSpent, battlesShortOfWill };
        return Object.entries(counts).forEach(([id, value]) => note(id, value));
      }
      missing = rested ? 0 : Math.max(0, missing - plan.willPerDay * plan.every);
    }
    note('reachedRate', 0);
  };
}

export const trials: Trials = { catching, growing, evolving };
