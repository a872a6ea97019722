import { z } from 'zod';
import type { Measure } from '../../../sim/campaign-study.js';
import { catchingKeys, catchingMeasures, meetingOf, throwOdds } from '../../shared/campaign/catching.js';
import { levelsAfter, name, names, setupsAgainst, studyOf } from '../../shared/campaign/keys.js';
import type { Build } from '../build.js';
import type { Rules } from '../rules.js';
import type { AttritionPlan, CatchingPlan } from './trials.js';

const study = studyOf<Rules, Build>();

export function captureChance(captureRate: number, die: number): number {
  return Math.max(0, die + 1 - captureRate) / die;
}

const catching = study(
  z.strictObject({ ...catchingKeys, captureRate: z.int().min(1).max(100).optional() }),
  (asked, planner) => {
    const { die } = planner.rules.catching;
    const captureRate = asked.captureRate ?? planner.rules.catching.captureRate;
    const { plan, about } = meetingOf(asked, planner, ({ stats }) => stats.hp);
    const chance = captureChance(captureRate, die);
    return [
      {
        about: `${about} The capture rate is ${captureRate}.`,
        plan: { ...plan, die, captureRate } satisfies CatchingPlan,
        measures: catchingMeasures(chance),
        worked: throwOdds([chance]),
        references: [
          {
            title: 'One throw at each capture rate',
            columns: [{ title: 'Capture rate' }, { title: 'Chance', chance: true }],
            rows: levelsAfter(0, die).map((rate) => [rate, captureChance(rate, die)]),
          },
        ],
        notes: ["Neither the ball nor the target's HP changes a throw."],
      },
    ];
  },
);

const attrition = study(
  z.strictObject({ pokemon: name, team: name.optional(), against: names, within: z.int().min(1).max(500).default(20) }),
  (asked, planner) => {
    const { side, seat, build } = planner.party(asked);
    const setups = setupsAgainst(side, asked.against, ['against'], planner);
    const death = (id: string, within: number): Measure => ({
      id,
      label: `Dies within ${within} ${within === 1 ? 'battle' : 'battles'}`,
      kind: 'rate',
      exact: build.canDie ? undefined : 0,
    });
    return [
      {
        about: `${asked.pokemon} fights up to ${asked.within} battles against ${asked.against.join(' or ')}.`,
        plan: { setups, seat, battles: asked.within } satisfies AttritionPlan,
        measures: [
          death('deathRate', asked.within),
          { id: 'battlesSurvived', label: `Battles survived, of ${asked.within}`, kind: 'count' },
          ...levelsAfter(0, asked.within).map((at) => ({
            ...death(`deathRateWithin${at}`, at),
            step: { at, label: String(at) },
          })),
        ],
        worked: [],
        references: [],
        curve: { steps: 'Battles', measure: 'Chance of death' },
        notes: [
          build.canDie
            ? 'Every battle is fought to the end, and no wound is carried over to the next.'
            : 'Its type cannot die.',
        ],
      },
    ];
  },
);

export const studies = { catching, attrition };
