import { z } from 'zod';
import type { StudyCase, Measure, Reference } from '../../../sim/campaign-study.js';
import { catchingKeys, catchingMeasures, meetingOf, throwOdds } from '../../shared/campaign/catching.js';
import * as keys from '../../shared/campaign/keys.js';
import { kitOf, startStatusOf } from '../battle/kit.js';
import { RANKS, type Build, type Rank } from '../build.js';
import { climateOf, type Field } from '../field.js';
import type { Rules } from '../rules.js';
import { bonusSuccesses, chanceOfAtLeast, meanRolls } from './odds.js';
import type { CatchingPlan, FightingPlan, GrowingPlan } from './trials.js';

const study = keys.studyOf<Rules, Build>();

const BALLS = ['Poké Ball', 'Great Ball', 'Ultra Ball'] as const;

function sealTable({ catching }: Rules): Reference {
  const bonuses = keys.levelsAfter(-1, catching.halfHp + catching.oneHp + catching.status);
  return {
    title: 'One throw, by rank and bonus successes',
    columns: [{ title: 'Ball and rank' }, ...bonuses.map((bonus) => ({ title: `+${bonus}`, chance: true }))],
    rows: BALLS.flatMap((ball) =>
      Object.entries(catching.successes).map(([rank, needed]) => [
        `${ball}, ${rank}`,
        ...bonuses.map((bonus) => chanceOfAtLeast(needed - bonus, catching.seals[ball])),
      ]),
    ),
  };
}

const catching = study(
  z.strictObject({
    ...catchingKeys,
    balls: keys.names.default([BALLS[0]]),
    successes: z.int().min(1).max(50).optional(),
  }),
  (asked, planner) => {
    const { rules } = planner;
    const { plan, wild, maxHp, about } = meetingOf(asked, planner, (build) => kitOf(build, rules).hp);
    const byRank: Partial<Record<Rank, number>> = rules.catching.successes;
    const needed =
      asked.successes ??
      (wild.rank === null ? undefined : byRank[wild.rank]) ??
      planner.refuse(
        ['wild'],
        `The book gives no figure for catching a ${wild.rank ?? 'homebrew'} Pokémon.`,
        'Give the study "successes".',
      );
    const bonus = bonusSuccesses(
      Math.min(plan.throwAt, wild.start.hp ?? maxHp),
      maxHp,
      startStatusOf(wild, climateOf(plan.setup.field as Field)) !== 0,
      rules,
    );
    const balls = asked.balls.map((ball, at) => planner.choose(ball, BALLS, 'ball', ['balls', at]));
    return [...new Set(balls)].map((ball): StudyCase => ({
      label: ball,
      about: `${about} A catch takes ${needed} successes.`,
      plan: { ...plan, seal: rules.catching.seals[ball], needed } satisfies CatchingPlan,
      measures: catchingMeasures(),
      worked: throwOdds([chanceOfAtLeast(needed - bonus, rules.catching.seals[ball])]),
      references: [sealTable(rules)],
      notes: [
        `The worked odds are with a bonus of +${bonus}; in the encounter, lower HP or a status adds to it.`,
        'The trainer throws once a round, and meanwhile its Pokémon neither attacks nor clashes.',
      ],
    }));
  },
);

const growing = study(
  z.strictObject({
    pokemon: keys.name,
    dice: z.int().min(1).max(30),
    to: keys.name.optional(),
    trainerRank: keys.name.optional(),
    limit: keys.limit(3650),
  }),
  (asked, planner) => {
    const { rules } = planner;
    const { dice, limit } = asked;
    const rankAt = (key: 'to' | 'trainerRank'): number | undefined => {
      const written = asked[key];
      return written === undefined ? undefined : RANKS.indexOf(planner.choose(written, RANKS, 'rank', [key]));
    };
    const from = RANKS.indexOf(planner.party(asked).build.rank ?? 'Starter');
    const cap = rankAt('trainerRank') ?? RANKS.length - 1;
    const goal = rankAt('to') ?? cap;
    if (goal > cap) planner.refuse(['to'], `No Pokémon trains past its trainer, whose rank is ${RANKS[cap]}.`);
    if (goal <= from) planner.refuse(['to'], `It is ${RANKS[from]} already.`, 'Give "to" a higher rank.');
    const byRank: Record<Rank, number> = { Starter: 0, ...rules.training.successes };
    const ranks = RANKS.slice(from + 1, goal + 1).map((rank) => ({ rank, successes: byRank[rank] }));
    const days = (id: string, count: number): Measure => {
      const needs = ranks.slice(0, count).map(({ successes }) => successes);
      const parts = rules.training.carryOver ? [needs.reduce((sum, each) => sum + each)] : needs;
      const exact = parts.reduce((sum, each) => sum + meanRolls(each, dice), 0);
      return { id, label: `Days to ${ranks[count - 1].rank}`, kind: 'count', exact };
    };
    return [
      {
        about: `${asked.pokemon} trains from ${RANKS[from]} to ${RANKS[goal]}, with one roll of ${dice} dice a day.`,
        plan: { rules, dice, ranks, limit } satisfies GrowingPlan,
        measures: [
          days('days', ranks.length),
          keys.reached(`Gets there within ${limit} days`),
          {
            id: 'retrainDays',
            label: 'Days to retrain',
            kind: 'count',
            exact: meanRolls(rules.training.retrain, dice),
          },
          ...ranks.map(({ rank }, i) => ({ ...days(`daysTo${rank}`, i + 1), step: { at: from + i + 1, label: rank } })),
        ],
        worked: [],
        references: [],
        curve: { steps: 'Rank', measure: 'Days' },
        notes: [],
      },
    ];
  },
);

const evolving = study(
  z.strictObject({
    pokemon: keys.name,
    team: keys.name.optional(),
    against: keys.names,
    speed: z.enum(['fast', 'medium', 'slow']).default('medium'),
    every: z.int().min(1).max(365).default(1),
    perDay: z.int().min(1).max(20).default(1),
    willPerDay: z.int().min(0).max(20).default(0),
    willPerWin: z.int().min(0).max(20).default(0),
    limit: keys.limit(365),
  }),
  ({ pokemon, team, against, speed, ...pace }, planner) => {
    const { rules } = planner;
    const { side, seat } = planner.party({ pokemon, team });
    const wins = rules.training.evolution[speed];
    const setups = keys.setupsAgainst(side, against, ['against'], planner);
    const often = `${pace.perDay === 1 ? 'one fight' : `${pace.perDay} fights`} ${pace.every === 1 ? 'a day' : `every ${pace.every} days`}`;
    const will =
      pace.every > rules.training.restDays
        ? 'The days between fights restore all its Will.'
        : `It has no time to rest: it regains ${pace.willPerDay} Will a day and ${pace.willPerWin} for a win.`;
    return [
      {
        about: `${pokemon} works towards the ${wins} wins that evolve it, with ${often} against ${against.join(' or ')}.`,
        plan: { rules, setups, seat, wins, ...pace } satisfies FightingPlan,
        measures: [
          { id: 'days', label: 'Days until it evolves', kind: 'count' },
          keys.reached(`Evolves within ${pace.limit} days`),
          { id: 'battles', label: 'Battles', kind: 'count' },
          { id: 'battlesShortOfWill', label: 'Battles begun short of Will', kind: 'count' },
          { id: 'willSpent', label: 'Will spent', kind: 'count' },
        ],
        worked: [{ id: 'winsNeeded', label: 'Wins needed', rate: false, value: wins }],
        references: [],
        notes: [will, 'Every fight starts at full HP, and its tactics keep no Will back for the next.'],
      },
    ];
  },
);

export const studies = { catching, growing, evolving };
