/** The numbers for life outside battle. */
import { z } from 'zod';
import { group, rule, whole } from '../../shared/rule.js';

const seal = (dice: number): z.ZodType<number> => whole(dice, 'Its seal potency, in dice.', 0, 30);
const toCatch = (value: number): z.ZodType<number> =>
  whole(value, 'Successes that catch a Pokémon of this rank.', 1, 50);
const toReach = (value: number): z.ZodType<number> => whole(value, 'Successes in training that reach this rank.', 1);
const toEvolve = (value: number): z.ZodType<number> => whole(value, 'Wins that an evolution of this speed takes.', 1);

export const campaignRules = {
  catching: group({
    seals: group({ 'Poké Ball': seal(4), 'Great Ball': seal(6), 'Ultra Ball': seal(8) }),
    successes: group({
      Starter: toCatch(3),
      Beginner: toCatch(4),
      Amateur: toCatch(6),
      Ace: toCatch(8),
      Pro: toCatch(9),
    }),
    halfHp: whole(1, 'Bonus successes for a target at half HP or less.', 0, 20),
    oneHp: whole(1, 'Further bonus successes for one at 1 HP.', 0, 20),
    status: whole(1, 'Bonus successes for one with a status.', 0, 20),
  }),
  training: group({
    successes: group({
      Beginner: toReach(3),
      Amateur: toReach(6),
      Ace: toReach(12),
      Pro: toReach(24),
      Master: toReach(36),
      Champion: toReach(48),
    }),
    carryOver: rule(z.boolean(), false, 'Successes beyond one rank count towards the next. Our reading.'),
    retrain: whole(3, 'Successes that retraining takes.', 1),
    evolution: group({ fast: toEvolve(5), medium: toEvolve(15), slow: toEvolve(45) }),
    restDays: whole(3, 'Days without a fight that restore all Will. Our reading.', 1, 100),
  }),
};
