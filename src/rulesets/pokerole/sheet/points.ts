/** The three kinds of points: what a build has spent, and what its rank allows. */
import type { Bill, Problem } from '../../../sim/ruleset.js';
import { ATTRIBUTES, SKILLS, SOCIALS, type Attribute, type Build, type Skill, type Social } from '../build.js';
import type { Rules } from '../rules.js';

export type Trait = Attribute | Social | Skill;

export interface PointKind {
  currency: string;
  key: 'attributes' | 'social' | 'skills';
  allowance: 'attributePoints' | 'socialPoints' | 'skillPoints';
  traits: readonly Trait[];
}

export const POINT_KINDS: PointKind[] = [
  { currency: 'attribute points', key: 'attributes', allowance: 'attributePoints', traits: ATTRIBUTES },
  { currency: 'social points', key: 'social', allowance: 'socialPoints', traits: SOCIALS },
  { currency: 'skill points', key: 'skills', allowance: 'skillPoints', traits: SKILLS },
];

export const titled = (word: string): string => word[0].toUpperCase() + word.slice(1);
export const pointKindOf = (trait: Trait): PointKind =>
  POINT_KINDS.find(({ traits }) => traits.includes(trait)) ?? POINT_KINDS[0];
export const valueOf = (build: Build, trait: Trait): number =>
  (build[pointKindOf(trait).key] as Record<Trait, number>)[trait];

export function withValue(build: Build, trait: Trait, value: number): Build {
  const { key } = pointKindOf(trait);
  return { ...build, [key]: { ...build[key], [trait]: value } };
}

/** A trait's value before any points. */
export function floorOf(build: Build, trait: Trait): number {
  const { key } = pointKindOf(trait);
  return key === 'attributes' ? build.starting[trait as Attribute] : key === 'social' ? 1 : 0;
}

export function limitOf(build: Build, trait: Trait, rules: Rules): number {
  if (build.rank === null) return Infinity;
  const { key } = pointKindOf(trait);
  const { beyondLimits, skillLimit } = rules.ranks[build.rank];
  return key === 'attributes'
    ? build.limits[trait as Attribute] + beyondLimits
    : key === 'social'
      ? rules.socialLimit
      : skillLimit;
}

const spentOn = (build: Build, trait: Trait): number => Math.max(0, valueOf(build, trait) - floorOf(build, trait));
export const spent = (build: Build, { traits }: PointKind): number =>
  traits.reduce((sum, trait) => sum + spentOn(build, trait), 0);

export const pointsLeft = (build: Build, kind: PointKind, rules: Rules): number =>
  build.rank === null ? 0 : rules.ranks[build.rank][kind.allowance] - spent(build, kind);

export const mostMoves = (build: Build, rules: Rules): number => build.attributes.insight + rules.movesBonus;

/** The kinds of points cannot be traded, so there is no one budget: `faultsOf` checks each. */
export function billOf(build: Build): Bill {
  const items = POINT_KINDS.flatMap(({ traits, currency }) =>
    traits.map((trait) => ({
      label: `${titled(trait)} ${valueOf(build, trait)}`,
      points: spentOn(build, trait),
      currency,
    })),
  ).filter(({ points }) => points > 0);
  return { items, total: items.reduce((sum, { points }) => sum + points, 0), budget: null };
}

export function faultsOf(build: Build, rules: Rules): Problem[] {
  const { rank } = build;
  if (rank === null) return [];
  const faults: Problem[] = [];
  const fault = (path: string[], message: string, hint: string): number =>
    faults.push({ severity: 'illegal', path, message, hint });
  const source = build.derived
    ? ' The number is derived from the dex; if your book differs, set'
    : ' If your table differs, set';
  for (const kind of POINT_KINDS) {
    const { key, currency, allowance } = kind;
    const over = -pointsLeft(build, kind, rules);
    if (over > 0) {
      const message = `It spends ${spent(build, kind)} ${currency}, and ${rank} rank has ${rules.ranks[rank][allowance]}.`;
      fault(
        [key],
        message,
        `Spend ${over} less, or raise its rank.${key === 'attributes' ? `${source} "starting".` : ''}`,
      );
    }
    for (const trait of kind.traits) {
      const [value, least, most] = [valueOf(build, trait), floorOf(build, trait), limitOf(build, trait, rules)];
      const is = `${titled(trait)} is ${value}`;
      if (value > most)
        fault(
          [key, trait],
          `${is}, above its limit of ${most} at ${rank} rank.`,
          `Lower it.${key === 'attributes' ? `${source} "limits".` : ''}`,
        );
      if (value < least)
        fault(
          [key, trait],
          `${is}, below the ${least} that it starts with.`,
          `Write the total, not the points spent.${source} "starting".`,
        );
    }
  }
  if (build.moves.length > mostMoves(build, rules)) {
    const message = `It has ${build.moves.length} moves, and Insight ${build.attributes.insight} allows ${mostMoves(build, rules)}.`;
    fault(['moves'], message, 'Drop a move, or raise its Insight.');
  }
  return faults;
}
