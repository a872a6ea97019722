/** How builds and teams fought, gathered over their matchups: the "why" behind a score. */
import type { MatchupResult, MemberResult, OptionResult, RunResults } from '../../analysis/run/results.js';
import { nameKey } from '../../sim/names.js';
import type { Estimate } from '../../stats/types.js';
import { blend, complement, figureOf, sizeOf, surelyAhead } from '../kit/estimates.js';
import { list, percent, amount, type Unit } from '../kit/format.js';
import { everyMatchup, pairingsOf, type Pairing } from './seats.js';

/** A matchup from one side. */
export interface SideView {
  /** In the results' `matchups`. */
  index: number;
  matchup: MatchupResult;
  side: 'a' | 'b';
  foe: string;
  /** Over both orders, if there is an `other`. */
  score: Estimate;
  /** The same pair in the other order, where the order matters. */
  other?: MatchupResult;
}

export function viewOf({ matchup, index, other, outcomes }: Pairing, side: 'a' | 'b'): SideView {
  const { a, b, score } = outcomes;
  return { index, matchup, other, side, foe: side === 'a' ? b : a, score: side === 'a' ? score : complement(score) };
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

/** Each build's or team's views, mirrors left out: all of them, and those against its own class. */
export function viewsByName(results: RunResults): Map<string, { all: SideView[]; peers: SideView[] }> {
  const classes = new Map(results.ranking.map((standing) => [standing.name, standing.class]));
  const views = pairingsOf(results).flatMap((pairing) =>
    pairing.matchup.a === pairing.matchup.b ? [] : [viewOf(pairing, 'a'), viewOf(pairing, 'b')],
  );
  return new Map(
    [...groupBy(views, ({ matchup, side }) => matchup[side])].map(([name, all]) => [
      name,
      { all, peers: all.filter(({ foe }) => classes.get(foe) === classes.get(name)) },
    ]),
  );
}

export interface FightProfile {
  /** The side's total, averaged over the views. */
  hp: number;
  hitRate: Estimate | null;
  damagePerHit: Estimate | null;
  turns: number;
  /** The option that dealt the most damage, and its share of all that options dealt. */
  mainAttack: { name: string; share: number } | null;
  /** The status under which the most turns began, and their share of all turns. */
  mainStatus: { name: string; share: number } | null;
}

function largest(parts: [name: string, size: number][], total: number): { name: string; share: number } | null {
  const [best] = [...groupBy(parts, ([name]) => name)]
    .map(([name, group]) => ({ name, share: sum(group, ([, size]) => size) / total }))
    .sort((x, y) => y.share - x.share);
  return best && best.share > 0 ? best : null;
}

function profileOf(members: MemberResult[], views: number): FightProfile {
  const tries = (member: MemberResult): number => sum(member.options, ({ hits, misses }) => hits + misses);
  const damage = members.flatMap(({ name, options }) =>
    options.map((option): [string, number] => [
      members.length > views ? `${name}'s ${option.name}` : option.name,
      option.damage ? option.damage.mean * sizeOf(option.damage) : 0,
    ]),
  );
  const turns = sum(members, (member) => member.turns);
  return {
    hp: sum(members, ({ maxHp }) => maxHp) / views,
    hitRate: blend(members.flatMap((member) => (member.hitRate ? [[member.hitRate, tries(member)] as const] : []))),
    damagePerHit: blend(members.flatMap(({ damagePerHit: d }) => (d ? [[figureOf(d), sizeOf(d)] as const] : []))),
    turns,
    mainAttack: largest(
      damage,
      sum(damage, ([, size]) => size),
    ),
    mainStatus: largest(
      members.flatMap(({ statuses }) => statuses.map((status): [string, number] => [status.name, status.turns])),
      turns,
    ),
  };
}

/** One side of some views, and its foes in the same battles. */
export function profiles(views: readonly SideView[]): { own: FightProfile; foes: FightProfile } {
  const played = views.flatMap(({ matchup, side, other }) => [
    { matchup, first: side === 'a' },
    ...(other ? [{ matchup: other, first: side === 'b' }] : []),
  ]);
  const members = (own: boolean): MemberResult[] =>
    played.flatMap(({ matchup, first }) => matchup.members.filter(({ side }) => ((side === 'a') === first) === own));
  return { own: profileOf(members(true), played.length), foes: profileOf(members(false), played.length) };
}

/** A ratio below this is too small to explain anything. */
const NOTABLE = 1.1;

/** Where a side stood apart from its foes in the direction of its result, the largest gap first. */
export function reasons(name: string, views: readonly SideView[], result: 'wins' | 'loses'): string[] {
  const { own, foes } = profiles(views);
  const [better, worse] = result === 'wins' ? [own, foes] : [foes, own];
  const gaps: [ratio: number, text: string][] = [];
  const them = views.length === 1 ? (views[0]?.foe ?? '') : 'its foes';
  const beside = (mine: number, theirs: number, unit: Unit, what: string): string =>
    `${amount(mine, unit, [theirs])} ${what} (${them}: ${amount(theirs, unit, [mine])})`;
  const compare = (key: 'hitRate' | 'damagePerHit', verb: string, unit: Unit, what: string): void => {
    const [high, low, mine, theirs] = [better[key], worse[key], own[key], foes[key]];
    if (high && low && mine && theirs && surelyAhead(high, low)) {
      gaps.push([high.value / low.value, `${verb} ${beside(mine.value, theirs.value, unit, what)}`]);
    }
  };
  compare('hitRate', 'hit with', 'percent', 'of its attacks');
  compare('damagePerHit', 'dealt', 'number', 'damage a hit');
  gaps.push([better.hp / worse.hp, `has ${beside(own.hp, foes.hp, 'number', 'HP')}`]);
  // The winner of a duel often has the last turn, so only a wide gap in turns is a cause and not an effect.
  if (foes.turns > 0 && better.turns > 1.3 * worse.turns) {
    const ratio = own.turns / foes.turns;
    const many = ratio < 1 ? `only ${percent(ratio)}` : `${amount(ratio)} times`;
    gaps.push([better.turns / worse.turns, `took ${many} as many turns as ${them}`]);
  }

  const causes = gaps.filter(([ratio]) => ratio >= NOTABLE).sort(([x], [y]) => y - x);
  const sentences = causes.length > 0 ? [`${name} ${list(causes.map(([, text]) => text))}.`] : [];
  if (result === 'wins' && own.mainAttack && own.mainAttack.share >= 0.5) {
    const { name: attack, share } = own.mainAttack;
    sentences.push(`${attack} did ${share > 1 - 1e-9 ? 'all' : percent(share)} of its attack damage.`);
  }
  if (worse.mainStatus && worse.mainStatus.share >= 0.2) {
    const who = result === 'loses' ? name : views.length === 1 ? them : 'Its foes';
    sentences.push(`${who} had the status ${worse.mainStatus.name} on ${percent(worse.mainStatus.share)} of turns.`);
  }
  return sentences;
}

export interface OptionUse {
  build: string;
  option: string;
  kind: OptionResult['kind'];
  uses: number;
  usesPerBattle: Estimate | null;
  /** Its tactics list it under `never`. */
  forbidden: boolean;
}

/** How often each build used each of its options, over the whole run. */
export function optionUses(results: RunResults): OptionUse[] {
  const byName = new Map(results.builds.map((build) => [build.name, build]));
  // A build that a team repeats is numbered there.
  const buildOf = (name: string): string => {
    const stem = byName.has(name) ? name : name.replace(/ \d+$/, '');
    return byName.has(stem) ? stem : name;
  };
  const seats = everyMatchup(results).flatMap(({ members, battles }) => members.map((member) => ({ member, battles })));
  return [...groupBy(seats, ({ member }) => buildOf(member.name))].flatMap(([build, own]) => {
    const never = new Set(byName.get(build)?.tactics.never.map(nameKey));
    const used = own.flatMap(({ member, battles }) => member.options.map((option) => ({ option, battles })));
    return [...groupBy(used, ({ option }) => option.name)].map(([option, group]) => ({
      build,
      option,
      kind: group[0]?.option.kind ?? 'action',
      uses: sum(group, (entry) => entry.option.uses),
      usesPerBattle: blend(group.map((entry) => [entry.option.usesPerBattle, entry.battles])),
      forbidden: never.has(nameKey(option)),
    }));
  });
}
