/** Making up and altering builds of a rank, and the points that an audit prices. */
import { z } from 'zod';
import type { Species } from '../../dex/data.js';
import { dexOf } from '../../dex/dex.js';
import { chance, pick, type Anchor, type Market, type Purchase, type Shop, type BuildPair } from '../../sim/market.js';
import { ATTRIBUTES, RANKS, SKILLS, SOCIALS, type Build, type Move, type Rank } from './build.js';
import { isHonoured } from './catalog/abilities.js';
import type { Field } from './field.js';
import type { Rules } from './rules.js';
import { learnable, recordOf } from './sheet/derive-species.js';
import {
  POINT_KINDS,
  faultsOf,
  floorOf,
  limitOf,
  mostMoves,
  pointsLeft,
  pointKindOf,
  spent,
  titled,
  valueOf,
  withValue,
  type Trait,
} from './sheet/points.js';
import { withBestMoves, withPointsSpent } from './sheet/portable.js';
import { resolveSheet } from './sheet/resolve.js';
import { poolText, rank } from './sheet/schema.js';
import { describeRank, toSheet } from './sheet/to-sheet.js';

interface RankClass {
  rank: Rank;
}

const speciesOf = (build: Build, rules: Rules): Species | undefined =>
  build.species === null ? undefined : dexOf(rules.generation).species.get(build.species);

/** A build's own moves as it has them, and what else its species has learned by its rank. */
function movePool(build: Build, rules: Rules, own: readonly Move[]): Move[] {
  const species = speciesOf(build, rules);
  const learned = species && build.rank ? learnable(dexOf(rules.generation), species, build.rank, rules) : [];
  return [...own, ...learned.filter(({ name }) => !own.some((move) => move.name === name))];
}

function abilitiesOf(build: Build, rules: Rules): string[] {
  const species = speciesOf(build, rules);
  return (species?.abilities ?? []).filter((name) => name !== species?.hiddenAbility).filter(isHonoured);
}

function randomSpecies(rank: Rank, { rules, dice }: Shop<Rules>): Build {
  const dex = dexOf(rules.generation);
  const ordinary = dex.species.all.filter(({ legendary, mega, battleOnly }) => !legendary && !mega && !battleOnly);
  for (;;) {
    const species = pick(dice, ordinary);
    // Young species at the low ranks and grown ones at the high, as at a real table.
    const suits =
      RANKS.indexOf(rank) < 2
        ? species.stage === 1 && species.stagesLeft > 0
        : rank === 'Amateur'
          ? species.stage < 3
          : species.stagesLeft === 0;
    if (!suits || !learnable(dex, species, rank, rules).some(({ category }) => category !== 'support')) continue;
    const build = resolveSheet(species.name, { rank, moves: [] }, { rules, report: () => undefined });
    if (build) return build;
  }
}

function sample({ rank }: RankClass, shop: Shop<Rules>, anchor?: Anchor<Build>): Build {
  const { rules, dice } = shop;
  let build: Build = { ...(anchor?.build ?? randomSpecies(rank, shop)), rank };
  const pool = movePool(build, rules, build.moves);
  if (anchor?.keep !== 'everything') {
    const abilities = abilitiesOf(build, rules);
    const ability = abilities.length > 0 ? pick(dice, abilities) : build.ability;
    build = {
      ...build,
      attributes: build.starting,
      social: recordOf(SOCIALS, () => 1),
      skills: recordOf(SKILLS, () => 0),
      moves: [],
      ability,
    };
  }
  const whim = (): number => dice.roll(100, 0) / 50;
  const drafted = withPointsSpent(withBestMoves(build, pool, rules, whim), rules, POINT_KINDS, () => 0.4 + whim());
  return withBestMoves(drafted, pool, rules, whim);
}

/** Whether any roll of this build could use the trait. */
function matters({ moves }: Build, trait: Trait): boolean {
  const general: readonly Trait[] = [...ATTRIBUTES, 'brawl', 'channel', 'clash', 'evasion', 'alert', 'athletic'];
  return (
    general.includes(trait) ||
    moves.some(({ accuracy }) => [...accuracy.stats, ...accuracy.skills].some((name) => name === trait))
  );
}

function shiftPoint(build: Build, { rules, dice }: Shop<Rules>, kept?: Build): Build | undefined {
  const open = POINT_KINDS.flatMap(({ traits }) => traits).filter(
    (trait) => valueOf(build, trait) < limitOf(build, trait, rules),
  );
  const useful = open.filter((trait) => matters(build, trait));
  if (useful.length === 0) return undefined;
  const to = pick(dice, useful);
  const raised = withValue(build, to, valueOf(build, to) + 1);
  if (pointsLeft(build, pointKindOf(to), rules) > 0) return raised;
  const givers = pointKindOf(to).traits.filter(
    (trait) => trait !== to && valueOf(build, trait) > (kept ? valueOf(kept, trait) : floorOf(build, trait)),
  );
  if (givers.length === 0) return undefined;
  const from = pick(dice, givers);
  return withValue(raised, from, valueOf(build, from) - 1);
}

function neighbour(build: Build, { rank }: RankClass, shop: Shop<Rules>, anchor?: Anchor<Build>): Build | undefined {
  const { rules, dice } = shop;
  const kept = anchor?.keep === 'everything' ? anchor.build : undefined;
  const dropOne = (moves: Move[]): Move[] => {
    const loose = moves.filter(({ name }) => !kept?.moves.some((move) => move.name === name));
    const dropped = loose.length > 0 ? pick(dice, loose) : undefined;
    return moves.filter((move) => move !== dropped);
  };
  if (!anchor && chance(dice, 0.1)) return sample({ rank }, shop);
  let next: Build | undefined = { ...build, rank };
  const abilities = abilitiesOf(build, rules).filter((name) => name !== build.ability);
  if (!kept && abilities.length > 0 && chance(dice, 0.1)) next.ability = pick(dice, abilities);
  else if (chance(dice, 0.6)) {
    next = shiftPoint(next, shop, kept);
    if (next && next.moves.length > mostMoves(next, rules)) next.moves = dropOne(next.moves);
  } else {
    const fresh = movePool(next, rules, anchor?.build.moves ?? []).filter(
      ({ name }) => !build.moves.some((move) => move.name === name),
    );
    if (fresh.length === 0) return undefined;
    next.moves = [
      ...(build.moves.length < mostMoves(build, rules) ? build.moves : dropOne(build.moves)),
      pick(dice, fresh),
    ];
  }
  return next && faultsOf(next, rules).length === 0 ? next : undefined;
}

const PRICED: readonly Trait[] = [...ATTRIBUTES, ...SKILLS];
const purchaseOf = (trait: Trait): Purchase => ({
  id: trait,
  name: titled(trait),
  currency: pointKindOf(trait).currency,
});

function trialOf(trait: Trait, without: Build, rules: Rules): BuildPair<Build> {
  const raised = withValue(without, trait, valueOf(without, trait) + 1);
  const learns = trait === 'insight' && without.moves.length === mostMoves(without, rules);
  return {
    purchase: purchaseOf(trait),
    without,
    with: learns ? withBestMoves(raised, movePool(raised, rules, []), rules) : raised,
    listed: 1,
  };
}

function caveats(builds: readonly Build[]): string[] {
  const guessed = builds.flatMap(({ moves }) => moves.filter(({ derived }) => derived));
  const pools = [...new Set(guessed.map(({ accuracy }) => poolText(accuracy)))].sort();
  const names = [...new Set(guessed.map(({ name }) => name))].sort();
  const which = names.length > 8 ? `${names.length} moves` : names.join(', ');
  return [
    ...(names.length > 0
      ? [
          `The accuracy pools of ${which} are derived from the dex (${pools.join('; ')}), and the book gives about three attacks in ten another pool. What Dexterity, Insight and each skill are worth hangs on them: check them against your book, and set "accuracy" on any that differ.`,
        ]
      : []),
    ...(builds.some(({ derived }) => derived)
      ? [
          'Base HP, starting attributes, limits and the ranks at which moves are learned are derived from the dex, and approximate.',
        ]
      : []),
  ];
}

export const market: Market<Rules, Field, Build, RankClass> = {
  classSchema: z.strictObject({ rank }),
  classes: () => [{ rank: 'Amateur' }],
  classOf: (build, rules) => ({
    rank:
      build.rank ??
      RANKS.find((rank) => POINT_KINDS.every((kind) => spent(build, kind) <= rules.ranks[rank][kind.allowance])) ??
      'Champion',
  }),
  describeClass: ({ rank }) => describeRank(rank),
  sample,
  neighbour,
  features: (build) => [
    ...PRICED.filter((trait) => valueOf(build, trait) > floorOf(build, trait) && matters(build, trait)).map(
      (trait) => `${titled(trait)} ${valueOf(build, trait)}`,
    ),
    ...build.moves.map(({ name }) => name),
    ...(build.ability === null ? [] : [build.ability]),
  ],
  toSheet,
  caveats,
  prices: {
    purchases: () =>
      PRICED.map((trait) => ({
        ...purchaseOf(trait),
        ...(SKILLS.indexOf(trait as 'nature') >= SKILLS.indexOf('nature') && {
          unmeasurable: 'No accuracy pool that is derived from the dex uses it.',
        }),
      })),
    trial({ id }, build, { rules }) {
      const trait = PRICED.find((each) => each === id);
      if (trait === undefined) return undefined;
      if (valueOf(build, trait) < limitOf(build, trait, rules)) return trialOf(trait, build, rules);
      const lower = valueOf(build, trait) - 1;
      return lower < floorOf(build, trait) ? undefined : trialOf(trait, withValue(build, trait, lower), rules);
    },
    next: (build, rules) =>
      [...PRICED, ...SOCIALS]
        .filter((trait) => matters(build, trait) && valueOf(build, trait) < limitOf(build, trait, rules))
        .map((trait) => trialOf(trait, build, rules)),
    withHp: (build, extra) => ({
      ...build,
      baseHp: Math.max(1 - build.attributes.vitality, build.baseHp + extra),
      start: { ...build.start, hp: build.start.hp === null ? null : Math.max(1, build.start.hp + extra) },
    }),
  },
};
