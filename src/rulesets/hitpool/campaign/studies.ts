import { z } from 'zod';
import { dexOf } from '../../../dex/dex.js';
import type { StudyCase, Measure, Planner, Reference } from '../../../sim/campaign-study.js';
import { catchingKeys, catchingMeasures, meetingOf, throwOdds, type Meeting } from '../../shared/campaign/catching.js';
import * as keys from '../../shared/campaign/keys.js';
import type { Build } from '../build.js';
import type { Rules } from '../rules.js';
import { BALL_NAMES, facesOf, PLACES, type BallName, type Circumstances } from './balls.js';
import { D20, describeFind, meanFind } from './finds.js';
import { bondOf, expBetween, requirementAt } from './growth.js';
import type { CatchingPlan, FindsPlan, FriendshipPlan, GrowingPlan, LifePlan } from './trials.js';

const study = keys.studyOf<Rules, Build>();

const POUNDS_A_KG = 2.20462;
/** Past this many throws, no ball changes any more. */
const SETTLED = 102;

const ballsOf = (names: string[], planner: Planner<Rules, Build>): BallName[] => [
  ...new Set(names.map((ball, at) => planner.choose(ball, BALL_NAMES, 'ball', ['balls', at]))),
];

function factsOf(
  { wild, lead }: Meeting<Build>,
  rules: Rules,
): Omit<Circumstances, 'place' | 'night' | 'caughtBefore'> {
  const { species } = dexOf(rules.generation);
  const genders = [wild.gender, lead.gender];
  const next = species.get(wild.species)?.evolvesInto ?? [];
  return {
    speed: wild.speed,
    pounds: Math.round(wild.weightKg * POUNDS_A_KG * 10) / 10,
    lead: lead.level - wild.level,
    oppositeGender: genders.includes('male') && genders.includes('female'),
    moonStone: next.some((into) => species.get(into)?.evolution?.item === 'Moon Stone'),
    types: wild.types,
  };
}

const catching = study(
  z.strictObject({
    ...catchingKeys,
    balls: keys.names.default(['Poké Ball']),
    place: z.enum(PLACES).default('land'),
    night: z.boolean().default(false),
    caughtBefore: z.boolean().default(false),
  }),
  (asked, planner) => {
    const { rules } = planner;
    const meeting = meetingOf(asked, planner, ({ hp }) => hp);
    const { place, night, caughtBefore } = asked;
    const circumstances = { ...factsOf(meeting, rules), place, night, caughtBefore };
    const hpShare = Math.min(meeting.plan.throwAt, meeting.wild.start.hp) / meeting.maxHp;
    const chances = (ball: BallName, length: number): number[] =>
      Array.from(
        { length },
        (_, i) => facesOf(ball, { ...circumstances, hpShare, round: i + 1, run: i + 1 }, rules) / rules.catching.die,
      );
    const everyBall: Reference = {
      title: 'Every ball against this target, thrown each round from the first',
      columns: [{ title: 'Ball' }, ...[1, 2, 3, 4, 5].map((nth) => ({ title: `Throw ${nth}`, chance: true }))],
      rows: BALL_NAMES.map((ball) => [ball, ...chances(ball, 5)]),
    };
    const unknownGender = meeting.wild.gender === null || meeting.lead.gender === null;
    return ballsOf(asked.balls, planner).map((ball): StudyCase => {
      const each = chances(ball, SETTLED);
      return {
        label: ball,
        about: meeting.about,
        plan: { ...meeting.plan, ball, circumstances } satisfies CatchingPlan,
        measures: catchingMeasures(ball === 'Quick Ball' || ball === 'Nest Ball' ? undefined : each[0]),
        worked: throwOdds(each),
        references: [everyBall],
        notes: [
          'Only a Nest Ball gains by weakening the target.',
          ...(ball === 'Nest Ball'
            ? ["A Nest Ball's worked odds are at that very HP; a hit may leave the target lower."]
            : []),
          ...(ball === 'Quick Ball' ? ["A Quick Ball's worked odds are for throws that begin in round 1."] : []),
          ...(ball === 'Love Ball' && unknownGender
            ? ['A Love Ball is a Poké Ball until both sheets give a gender.']
            : []),
        ],
      };
    });
  },
);

const lifeKeys = {
  pokemon: keys.name,
  team: keys.name.optional(),
  mix: z.strictObject({ ...keys.mixKeys, capture: keys.battles }),
  limit: keys.limit(10_000),
};

function lifeOf(asked: z.output<z.ZodObject<typeof lifeKeys>>, planner: Planner<Rules, Build>): [LifePlan, Build] {
  const { side, seat, build } = planner.party(asked);
  asked.mix.capture?.against.forEach((wild, at) => planner.single(wild, ['mix', 'capture', 'against', at]));
  const mix = keys.planMix(asked.mix, side, planner);
  return [{ rules: planner.rules, mix, seat, from: build.level, limit: asked.limit }, build];
}

const growing = study(z.strictObject({ ...lifeKeys, to: keys.level.optional() }), (asked, planner) => {
  const [life, build] = lifeOf(asked, planner);
  const { rules, from, mix } = life;
  const { to, text } = keys.goalOf(asked.to, build, planner);
  const quiet = mix.every(({ kind }) => kind === 'story');
  const exact = (level: number): number => Math.ceil(expBetween(from, level, rules) / rules.exp.story);
  return [
    {
      about: `${asked.pokemon} grows ${text}, on ${keys.mixText(mix)}.`,
      plan: { ...life, to } satisfies GrowingPlan,
      measures: keys.levelMeasures(from, to, life.limit, quiet ? exact : undefined),
      worked: [{ id: 'expNeeded', label: 'EXP needed', rate: false, value: expBetween(from, to, rules) }],
      references: [
        {
          title: 'EXP to each level',
          columns: [{ title: 'Level' }, { title: 'From the one before' }, { title: 'In all' }],
          rows: keys.levelsAfter(from, to).map((at) => [at, requirementAt(at - 1, rules), expBetween(from, at, rules)]),
        },
      ],
      curve: keys.LEVEL_CURVE,
      notes: quiet ? [] : [keys.AS_WRITTEN],
    },
  ];
});

const friendship = study(
  z.strictObject({
    ...lifeKeys,
    balls: keys.names.default(['Poké Ball']),
    evolvesBy: z.enum(['any', 'day', 'night']).default('any'),
    dayShare: keys.share.default(0.5),
  }),
  (asked, planner) => {
    const [life, build] = lifeOf(asked, planner);
    const { rules } = life;
    const timely = { any: 1, day: asked.dayShare, night: 1 - asked.dayShare }[asked.evolvesBy];
    const when = asked.evolvesBy === 'any' ? '' : ` by ${asked.evolvesBy}`;
    const { species } = dexOf(rules.generation);
    const next = species.get(build.species)?.evolvesInto ?? [];
    const can = next.some((into) => species.get(into)?.evolution?.method === 'levelFriendship');
    return ballsOf(asked.balls, planner).map((ball): StudyCase => {
      const { start, gain } = bondOf(build.friendship, ball, rules);
      const short = Math.max(0, rules.friendship.evolvesAt - start);
      const value = short === 0 ? 0 : Math.ceil(short / gain);
      return {
        label: ball,
        about: `${asked.pokemon}, at level ${life.from}, works towards a friendship evolution${when}, on ${keys.mixText(life.mix)}.`,
        plan: { ...life, start, gain, timely } satisfies FriendshipPlan,
        measures: [
          { id: 'posts', label: 'Posts until it evolves', kind: 'count' },
          keys.reached(`Evolves within ${life.limit} posts`),
          { id: 'postsToFriendship', label: `Posts to friendship ${rules.friendship.evolvesAt}`, kind: 'count' },
          { id: 'level', label: 'Level when it evolves', kind: 'count' },
          ...keys.BATTLE_COUNTS,
        ],
        worked:
          value === Infinity
            ? []
            : [{ id: 'knockoutsNeeded', label: 'Foes to defeat, if it never faints', rate: false, value }],
        references: [],
        notes: [keys.AS_WRITTEN, ...(can ? [] : [`In the games, ${build.species} does not evolve by friendship.`])],
      };
    });
  },
);

const ABILITIES = ['none', 'Pickup', 'Illuminate', 'Stench'] as const;

function findTable(rules: Rules): Reference {
  const ways = new Map<string, number>();
  for (let first = 1; first <= D20; first++) {
    for (let second = 1; second <= D20; second++) {
      const find = describeFind(first, second, rules);
      ways.set(find, (ways.get(find) ?? 0) + 1);
    }
  }
  const columns = [{ title: 'Find' }, { title: 'Chance', chance: true }];
  return {
    title: 'One roll of the two d20s',
    columns,
    rows: [...ways].map(([find, count]) => [find, count / D20 ** 2]),
  };
}

const finds = study(
  z.strictObject({
    posts: keys.limit(100),
    encounterRate: keys.share,
    weeks: z.int().min(0).max(1000).default(0),
    abilities: keys.names.default(['none']),
  }),
  ({ posts, weeks, abilities, encounterRate: usual }, planner) => {
    const { rules } = planner;
    const chosen = abilities.map((ability, at) =>
      planner.choose(ability, ABILITIES, 'ability for finds', ['abilities', at]),
    );
    return [...new Set(chosen)].map((ability): StudyCase => {
      const factor = ability === 'Illuminate' ? rules.finds.illuminate : ability === 'Stench' ? rules.finds.stench : 1;
      const encounterRate = Math.min(1, usual * factor);
      const pickup = ability === 'Pickup' ? rules.finds.pickup : 0;
      const freeRolls = Math.floor(weeks / rules.finds.weeksPerRoll);
      const rolls = freeRolls + posts * (encounterRate + (1 - encounterRate) * pickup);
      const count = (id: string, label: string, exact: number): Measure => ({ id, label, kind: 'count', exact });
      const stated = `The rulebook gives ${ability} no figure: here it`;
      return {
        label: ability === 'none' ? 'No ability' : ability,
        about: `${posts} posts of wandering${weeks > 0 ? ` over ${weeks} weeks` : ''}, with a wild Pokémon in ${Number((usual * 100).toFixed(4))}% of them.`,
        plan: { rules, posts, encounterRate, pickup, freeRolls } satisfies FindsPlan,
        measures: [
          count('money', 'Money found', rolls * meanFind('money', rules)),
          count('berries', 'Berries', rolls * meanFind('berries', rules)),
          count('usedBerries', 'Used berries', rolls * meanFind('usedBerries', rules)),
          count('shopItems', 'Shop items', rolls * meanFind('shopItems', rules)),
          count('encounters', 'Wild encounters', posts * encounterRate),
          count('rolls', 'Rolls', rolls),
        ],
        worked: [
          { id: 'moneyPerRoll', label: 'Mean money from one roll', rate: false, value: meanFind('money', rules) },
        ],
        references: [findTable(rules)],
        notes:
          ability === 'none'
            ? []
            : ability === 'Pickup'
              ? [`${stated} gives a roll in ${Math.round(pickup * 100)}% of the posts without an encounter.`]
              : [`${stated} multiplies the encounter rate by ${factor}.`],
      };
    });
  },
);

export const studies = { catching, growing, friendship, finds };
