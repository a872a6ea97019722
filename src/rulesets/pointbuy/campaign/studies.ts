import { z } from 'zod';
import { dexOf } from '../../../dex/dex.js';
import { membersOf, type Side } from '../../../sim/battle.js';
import type { Measure, Planner } from '../../../sim/campaign-study.js';
import * as keys from '../../shared/campaign/keys.js';
import type { Build } from '../build.js';
import type { Rules } from '../rules.js';
import { totalOf, typingCost } from '../sheet/bill.js';
import { checkLimits } from '../sheet/limits.js';
import { evolved, withPoints } from './advance.js';
import type { GrowingPlan } from './trials.js';

const MOST_GAINED = 200;
const points = z.int().min(0).max(1000);

const schema = z.strictObject({
  pokemon: keys.name,
  against: keys.names,
  to: points,
  pointsPerWin: z.int().min(0).max(100).default(1),
  pointsPerLoss: z.int().min(0).max(100).default(0),
  evolve: z
    .array(z.strictObject({ name: keys.name, at: points, against: keys.names.optional() }))
    .max(5)
    .default([]),
  limit: keys.limit(500),
});

interface EvolutionStage {
  /** With the sheet that it is rebuilt to. */
  side: Side<Build>;
  at: number;
  setups: GrowingPlan['stages'][number];
}

const buildOf = (side: Side<Build>): Build => membersOf([side])[0].build;

function recast(side: Side<Build>, name: string, build: Build): Side<Build> {
  const [trainer] = side.trainers;
  return { name, trainers: [{ ...trainer, members: [{ ...trainer.members[0], name, build }] }] };
}

function stagesOf(asked: z.output<typeof schema>, planner: Planner<Rules, Build>): EvolutionStage[] {
  const { rules } = planner;
  const { species } = dexOf(rules.generation);
  let side = planner.single(asked.pokemon, ['pokemon']);
  let { against } = asked;
  const start = buildOf(side).budget ?? Math.ceil(totalOf(buildOf(side), rules));
  const stages = [{ side, at: start, setups: keys.setupsAgainst(side, against, ['against'], planner) }];
  asked.evolve.forEach((step, i) => {
    const path = ['evolve', i, 'name'];
    if (step.at <= stages[i].at)
      planner.refuse(['evolve', i, 'at'], `It has ${stages[i].at} points before this evolution.`, 'Give "at" more.');
    const into = planner.hasBuild(step.name)
      ? undefined
      : species.get(planner.choose(step.name, species.names, 'build or species', path));
    side = into ? recast(side, into.name, evolved(buildOf(side), into, rules)) : planner.single(step.name, path);
    checkLimits(buildOf(side), rules, ({ message }) => planner.refuse(path, `${side.name} breaks a limit. ${message}`));
    against = step.against ?? against;
    stages.push({ side, at: step.at, setups: keys.setupsAgainst(side, against, ['evolve', i, 'against'], planner) });
  });
  return stages;
}

const growing = keys.studyOf<Rules, Build>()(schema, (asked, planner) => {
  const { rules } = planner;
  const { to, limit, pointsPerWin: perWin, pointsPerLoss: perLoss } = asked;
  const stages = stagesOf(asked, planner);
  const from = stages[0].at;
  if (to <= from || to > from + MOST_GAINED)
    planner.refuse(['to'], `It starts with ${from} points, so "to" must be from ${from + 1} to ${from + MOST_GAINED}.`);
  if (perWin + perLoss === 0) planner.refuse(['pointsPerWin'], 'No battle gives any points.');

  const path = keys.levelsAfter(from - 1, to).map((total) => {
    const fits = stages.map(({ side, at }) => (at <= total ? withPoints(buildOf(side), total, rules) : undefined));
    const stage = Math.max(0, fits.findLastIndex(Boolean));
    const { side } = stages[stage];
    return { total, stage, side: recast(side, side.name, fits[stage] ?? buildOf(side)) };
  });
  const turns = path.filter(({ stage }, i) => i === 0 || i === path.length - 1 || stage !== path[i - 1].stage);
  const late = stages.slice(1).flatMap(({ side, at }, i) => {
    const first = path.find(({ stage }) => stage === i + 1)?.total;
    if (first === at) return [];
    return first === undefined
      ? [`It never becomes ${side.name} by ${to} points.`]
      : [`It cannot pay for ${side.name} at ${at} points, and waits until ${first}.`];
  });
  const battles = (id: string, total: number): Measure => {
    const sure = perWin === perLoss ? Math.ceil((total - from) / perWin) : Infinity;
    return { id, label: `Battles to ${total} points`, kind: 'count', exact: sure <= limit ? sure : undefined };
  };
  const steps = path.slice(0, -1).map(({ stage, side }) => ({ stage, side }));
  return [
    {
      about: `${asked.pokemon} grows from ${from} to ${to} points, with ${perWin} for a win and ${perLoss} for any other battle.`,
      plan: { stages: stages.map(({ setups }) => setups), steps, from, perWin, perLoss, limit } satisfies GrowingPlan,
      measures: [
        battles('battles', to),
        keys.reached(`Gets there within ${limit} battles`),
        { id: 'wins', label: 'Wins', kind: 'count' },
        { id: 'posts', label: 'Posts in those battles', kind: 'count' },
        ...path.slice(1).map(({ total }) => ({
          ...battles(`battlesToPoints${total}`, total),
          step: { at: total, label: String(total) },
        })),
      ],
      worked: [],
      references: [
        {
          title: 'The build at each evolution',
          columns: ['Build', 'Points', 'Die', 'Types', 'Typing costs', 'HP', 'Bill'].map((title) => ({ title })),
          rows: turns.map(({ total, side }) => {
            const build = buildOf(side);
            return [
              side.name,
              total,
              `d${build.die}`,
              build.types.join('/'),
              typingCost(build.chart, rules),
              build.hp,
              totalOf(build, rules),
            ];
          }),
        },
      ],
      curve: { steps: 'Points', measure: 'Battles' },
      notes: [
        `Between evolutions every new point buys HP${rules.limits ? ', as far as the limits allow' : ''}, and each battle is played with the build as it then stands.`,
        ...late,
      ],
    },
  ];
});

export const studies = { growing };
