/** What every ruleset's study of catching asks and measures. */
import { z } from 'zod';
import { membersOf } from '../../../sim/battle.js';
import type { Measure, Planner, Worked } from '../../../sim/campaign-study.js';
import { written } from '../values.js';
import type { EncounterPlan } from './encounter.js';
import { name } from './keys.js';

const hpOrShare = written('HP such as 1, or a share such as 50%', (text) =>
  /^([1-9]\d{0,3}|([1-9]\d?|100)%)$/.test(text) ? text : undefined,
);

export const catchingKeys = {
  wild: name,
  by: name,
  throwAt: hpOrShare.default('50%'),
  bag: z.int().min(1).max(1000).default(10),
};

export interface Meeting<Build> {
  plan: EncounterPlan;
  wild: Build;
  lead: Build;
  maxHp: number;
  about: string;
}

export function meetingOf<Rules, Build>(
  asked: z.output<z.ZodObject<typeof catchingKeys>>,
  planner: Planner<Rules, Build>,
  hpOf: (build: Build) => number,
): Meeting<Build> {
  const [own, other] = [planner.side(asked.by, ['by']), planner.single(asked.wild, ['wild'])];
  const [lead, wild] = [own, other].map((side) => membersOf([side])[0].build);
  const maxHp = hpOf(wild);
  const amount = parseInt(asked.throwAt, 10);
  const throwAt = Math.min(
    maxHp,
    Math.max(1, asked.throwAt.endsWith('%') ? Math.floor((maxHp * amount) / 100) : amount),
  );
  const when = throwAt === maxHp ? 'from its first turn' : `once it is down to ${throwAt} of its ${maxHp} HP`;
  return {
    plan: { setup: planner.setup(own, other), throwAt, bag: asked.bag },
    wild,
    lead,
    maxHp,
    about: `${own.name} meets a wild ${other.name}, and the trainer throws ${when}, with ${asked.bag} in the bag.`,
  };
}

/** `firstThrow` is given where nothing in the battle can change the first throw's chance. */
export function catchingMeasures(firstThrow?: number): Measure[] {
  return [
    { id: 'catchRate', label: 'Caught', kind: 'rate' },
    { id: 'targetFaintRate', label: 'The target faints', kind: 'rate' },
    { id: 'lossRate', label: 'The trainer loses', kind: 'rate' },
    { id: 'gotAwayRate', label: 'Out of balls or time', kind: 'rate' },
    { id: 'firstThrowRate', label: 'First throws that catch', kind: 'rate', exact: firstThrow },
    { id: 'throws', label: 'Balls thrown', kind: 'count' },
    { id: 'rounds', label: 'Rounds', kind: 'count' },
  ];
}

/** The odds of a catch, from the chance of each throw in turn, the last of which then holds for ever. */
export function throwOdds(chances: readonly number[]): Worked[] {
  const last = chances[chances.length - 1];
  let [mean, missed] = [0, 1];
  for (const chance of chances.slice(0, -1)) [mean, missed] = [mean + missed, missed * (1 - chance)];
  const one: Worked = { id: 'throwChance', label: 'Chance of one throw', rate: true, value: chances[0] };
  if (last === 0 && missed > 0) return [one];
  const value = missed === 0 ? mean : mean + missed / last;
  return [one, { id: 'throwsToCatch', label: 'Mean throws to a catch, if nothing interrupts', rate: false, value }];
}
