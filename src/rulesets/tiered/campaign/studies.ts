import { z } from 'zod';
import * as keys from '../../shared/campaign/keys.js';
import type { Build } from '../build.js';
import type { Rules } from '../rules.js';
import { postsAt, postsBetween } from './training.js';
import type { GrowingPlan } from './trials.js';

const growing = keys.studyOf<Rules, Build>()(
  z.strictObject({
    pokemon: keys.name,
    team: keys.name.optional(),
    mix: z.strictObject(keys.mixKeys),
    to: keys.level.optional(),
    specialJob: z
      .union([z.boolean(), z.int().min(0).max(100_000)], { error: 'Expected true, or the posts that it is held for.' })
      .default(false),
    limit: keys.limit(10_000),
  }),
  (asked, planner) => {
    const { rules } = planner;
    const { limit, specialJob } = asked;
    const { side, seat, build } = planner.party(asked);
    const mix = keys.planMix(asked.mix, side, planner);
    const from = build.level;
    const { to, text } = keys.goalOf(asked.to, build, planner);
    const job = specialJob === true ? limit : Number(specialJob);
    const quiet = mix.every(({ kind }) => kind === 'story');
    const held =
      specialJob === true
        ? ' Its trainer holds a special job.'
        : ` Its trainer first holds a special job for ${job} posts.`;
    return [
      {
        about: `${asked.pokemon} grows ${text}, on ${keys.mixText(mix)}.${job > 0 ? held : ''}`,
        plan: { rules, mix, seat, from, to, job, limit } satisfies GrowingPlan,
        measures: keys.levelMeasures(from, to, limit, quiet ? (at) => job + postsBetween(from, at, rules) : undefined),
        worked: [
          { id: 'postsNeeded', label: 'Posts needed without a win', rate: false, value: postsBetween(from, to, rules) },
        ],
        references: [
          {
            title: 'Posts to each level, without a win',
            columns: [{ title: 'Level' }, { title: 'From the one before' }, { title: 'In all' }],
            rows: keys.levelsAfter(from, to).map((at) => [at, postsAt(at - 1, rules), postsBetween(from, at, rules)]),
          },
        ],
        curve: keys.LEVEL_CURVE,
        notes: ['Every story post counts as one in a training topic.', ...(quiet ? [] : [keys.AS_WRITTEN])],
      },
    ];
  },
);

export const studies = { growing };
