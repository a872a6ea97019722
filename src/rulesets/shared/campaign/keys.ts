/** Keys that several rulesets' studies share, and their plans. */
import { z } from 'zod';
import { dexOf } from '../../../dex/dex.js';
import type { Setup, Side } from '../../../sim/battle.js';
import type { Measure, Planner, Study } from '../../../sim/campaign-study.js';
import type { Path } from '../../../sim/ruleset.js';
import { nameList, written } from '../values.js';
import type { MixPlan } from './bout.js';

type Maker<Rules, Build> = <Asked>(
  schema: z.ZodType<Asked>,
  cases: Study<Rules, Build, Asked>['cases'],
) => Study<Rules, Build, Asked>;

/** Makes a ruleset's studies, so that what each is asked takes its type from its schema. */
export function studyOf<Rules, Build>(): Maker<Rules, Build> {
  return (schema, cases) => ({ schema, cases });
}

export const name = z.string({ error: 'Expected a name.' }).min(1, 'Expected a name.');
export const names = nameList().refine((list) => list.length > 0 && list.length <= 50, 'must have from 1 to 50 names');

export const share = written('a share such as 0.25 or 25%', (text) => {
  const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  return /\d/.test(text) && value >= 0 && value <= 1 ? value : undefined;
});

export const limit = (usual: number): z.ZodType<number> => z.int().min(1).max(100_000).default(usual);

export const weight = z.int().min(0).max(10_000);
export const battles = z.strictObject({ weight: weight.default(1), against: names }).optional();
export const mixKeys = { story: weight.optional(), wild: battles, trainer: battles, player: battles, gym: battles };

const MAX_LEVEL = 100;
export const level = z.int().min(2).max(MAX_LEVEL);

export function setupsAgainst<Rules, Build>(
  own: Side<Build>,
  foes: readonly string[],
  path: Path,
  planner: Planner<Rules, Build>,
): Setup[] {
  return foes.map((foe, at) => planner.setup(own, planner.side(foe, [...path, at])));
}

export function planMix<Kind extends string, Rules, Build>(
  mix: Partial<Record<Kind, number | z.output<typeof battles>>>,
  own: Side<Build>,
  planner: Planner<Rules, Build>,
): MixPlan<Kind> {
  const plan = (Object.keys(mix) as Kind[]).flatMap((kind): MixPlan<Kind> => {
    const part: number | z.output<typeof battles> = mix[kind];
    if (typeof part !== 'object') return part ? [{ kind, weight: part, setups: [] }] : [];
    const setups = setupsAgainst(own, part.against, ['mix', kind, 'against'], planner);
    return part.weight > 0 ? [{ kind, weight: part.weight, setups }] : [];
  });
  if (plan.length > 0) return plan;
  const hint = 'Write it like { story: 6, wild: { weight: 3, against: [Zubat] } }.';
  return planner.refuse(['mix'], 'Nothing ever happens in this mix.', hint);
}

export function mixText(mix: MixPlan): string {
  const noun = (kind: string): string =>
    kind === 'story' ? 'story post' : kind === 'capture' ? kind : `${kind} battle`;
  if (mix.length === 1) return `${noun(mix[0].kind)}s alone`;
  return mix.map(({ kind, weight }) => `${weight} ${noun(kind)}${weight === 1 ? '' : 's'}`).join(' to ');
}

export const AS_WRITTEN =
  'Battles use the sheets as written and carry no wounds over, as if the foes grew at the same pace.';

/** The level asked for; or else the one at which its species next evolves; or else ten more. */
export function goalOf<Rules extends { generation: number }, Build>(
  to: number | undefined,
  { species, level }: { species: string; level: number },
  planner: Planner<Rules, Build>,
): { to: number; text: string } {
  const all = dexOf(planner.rules.generation).species;
  const next = (all.get(species)?.evolvesInto ?? [])
    .flatMap((into) => all.get(into) ?? [])
    .find(({ evolution }) => (evolution?.level ?? 0) > level);
  const goal = to ?? next?.evolution?.level ?? Math.min(MAX_LEVEL, level + 10);
  if (goal <= level) planner.refuse(['to'], `It is level ${level} already.`, 'Give "to" a higher level.');
  const evolving = goal === next?.evolution?.level ? `, where it evolves into ${next.name}` : '';
  return { to: goal, text: `from level ${level} to ${goal}${evolving}` };
}

export const reached = (label: string): Measure => ({ id: 'reachedRate', label, kind: 'rate' });

export const BATTLE_COUNTS: Measure[] = [
  { id: 'battles', label: 'Battles', kind: 'count' },
  { id: 'wins', label: 'Wins', kind: 'count' },
  { id: 'faints', label: 'Faints', kind: 'count' },
];

export const LEVEL_CURVE = { steps: 'Level', measure: 'Posts' };

export function levelsAfter(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, i) => from + i + 1);
}

/** `exact` gives the posts to a level where no chance comes into it. */
export function levelMeasures(from: number, to: number, most: number, exact?: (level: number) => number): Measure[] {
  const posts = (id: string, at: number): Measure => {
    const value = exact?.(at) ?? Infinity;
    return { id, label: `Posts to level ${at}`, kind: 'count', exact: value <= most ? value : undefined };
  };
  return [
    posts('posts', to),
    { ...reached(`Gets there within ${most} posts`), exact: exact && Number(exact(to) <= most) },
    ...BATTLE_COUNTS.map((measure) => ({ ...measure, exact: exact && 0 })),
    ...levelsAfter(from, to).map((at) => ({ ...posts(`postsToLevel${at}`, at), step: { at, label: `Level ${at}` } })),
  ];
}
