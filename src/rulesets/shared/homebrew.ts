/**
 * Species and moves, real or homebrew, in the dex's own shapes. A lookup that finds nothing has reported an error.
 * A homebrew entry with a real one's name starts from that one, so a house rule can change a single field.
 */
import type { Species } from '../../dex/data.js';
import { dexOf, type Dex } from '../../dex/dex.js';
import type { Move } from '../../dex/move.js';
import { nameKey } from '../../sim/names.js';
import type { SheetContext, Path } from '../../sim/ruleset.js';
import { closest } from '../../sim/suggest.js';
import { asFraction, STAT_IDS, STATUS_WORDS } from './homebrew-schema.js';
import type { Homebrew, MoveEntry, WrittenMove, WrittenSpecies } from './homebrew-schema.js';
import { findMove, findSpecies, findType, warnIfCannotLearn, type Report } from './lookup.js';
import { errorAt } from './problems.js';

export { homebrew, levelSheetKeys, moveEntry, moveList, statBlock, STAT_IDS } from './homebrew-schema.js';
export type { Homebrew, MoveEntry } from './homebrew-schema.js';

export interface DexRules {
  generation: number;
  homebrew: Homebrew;
}

/** The keys of a sheet that say what it is. */
export type SpeciesSheet = Pick<WrittenSpecies, 'types' | 'baseStats'> & { species?: string };

export interface AnySpecies extends Species {
  /** Only on homebrew. `like` is the real species that it starts from; `moves` are those that it is said to learn. */
  homebrew?: { like?: Species; moves?: readonly string[] };
}

export interface AnyMove extends Move {
  /** Only on homebrew. `like` is the real move that it starts from. */
  homebrew?: { like?: Move };
}

/** The name by which to look up a move's special logic: that of the real move which it is, or is like. */
export function realNameOf(move: AnyMove): string | undefined {
  return move.homebrew ? move.homebrew.like?.name : move.name;
}

/** Each base stat that a homebrew species leaves out. */
const USUAL_BASE_STAT = 70;

const BLANK_SPECIES: Omit<Species, 'name' | 'baseSpecies' | 'types' | 'baseStats'> = {
  number: 0,
  abilities: [],
  genderRatio: { male: 0.5, female: 0.5 },
  weightKg: 30,
  stage: 1,
  stagesLeft: 0,
  evolvesInto: [],
  legendary: false,
  mega: false,
  battleOnly: false,
  gigantamax: false,
};

const BLANK_MOVE: Omit<Move, 'name' | 'type' | 'category'> = {
  power: 0,
  accuracy: 100,
  pp: 20,
  priority: 0,
  target: 'foe',
  sideEffects: [],
  plain: true,
  scripted: false,
};

function entryOf<Entry>(entries: Record<string, Entry>, name: string): [string, Entry] | undefined {
  return Object.entries(entries).find(([key]) => nameKey(key) === nameKey(name));
}

/** A fault in `rules.homebrew` is reported at the sheet's key that names it. */
function within(where: string, path: Path, report: Report): Report {
  return (problem) => report({ ...problem, path, message: `In rules.homebrew.${where}: ${problem.message}` });
}

/** Suggests a homebrew name where one is near. */
function suggesting(entries: object, name: string, report: Report): Report {
  const near = closest(name, Object.keys(entries));
  return (problem) => report(near === undefined ? problem : { ...problem, hint: `Did you mean "${near}"?` });
}

function brewSpecies(
  dex: Dex,
  name: string,
  written: WrittenSpecies,
  base: AnySpecies | undefined,
  report: Report,
): AnySpecies | undefined {
  const found = written.types?.map((type, i) => findType(dex, type, ['types', i], report)) ?? base?.types;
  if (!found) {
    const hint = 'Give its types, or say which species it is like.';
    report(errorAt([], `${name} has no types.`, hint));
    return undefined;
  }
  const types = found.filter((type) => type !== undefined);
  if (types.length < found.length) return undefined;
  const stats = STAT_IDS.map((id) => [id, written.baseStats?.[id] ?? base?.baseStats[id] ?? USUAL_BASE_STAT]);
  return {
    ...(base ?? { ...BLANK_SPECIES, baseSpecies: name }),
    name,
    types: [...new Set(types)],
    baseStats: Object.fromEntries(stats) as Species['baseStats'],
    ...(written.abilities && {
      abilities: written.abilities.map((ability) => dex.abilities.get(ability) ?? ability),
      hiddenAbility: undefined,
    }),
    ...(written.weightKg !== undefined && { weightKg: written.weightKg }),
    homebrew: { like: base?.homebrew ? base.homebrew.like : base, moves: written.moves ?? base?.homebrew?.moves },
  };
}

function speciesNamed(name: string, path: Path, { rules, report }: SheetContext<DexRules>): AnySpecies | undefined {
  const dex = dexOf(rules.generation);
  const entry = entryOf(rules.homebrew.species, name);
  if (!entry) return findSpecies(dex, name, path, suggesting(rules.homebrew.species, name, report));
  const [key, written] = entry;
  const there = within(`species.${key}`, path, report);
  const base = written.like === undefined ? dex.species.get(key) : findSpecies(dex, written.like, [], there);
  if (written.like !== undefined && !base) return undefined;
  const unknown = written.moves?.filter((move) => !moveOf(move, [], { rules, report: there }));
  return unknown?.length ? undefined : brewSpecies(dex, key, written, base, there);
}

/** The species of the build called `name`. One with `types` and no species is homebrew, and has the build's name. */
export function speciesOf(name: string, sheet: SpeciesSheet, context: SheetContext<DexRules>): AnySpecies | undefined {
  const dex = dexOf(context.rules.generation);
  const written = { types: sheet.types, baseStats: sheet.baseStats };
  if (sheet.species === undefined && sheet.types) return brewSpecies(dex, name, written, undefined, context.report);
  const base = speciesNamed(sheet.species ?? name, sheet.species === undefined ? [] : ['species'], context);
  if (!base || !(sheet.types ?? sheet.baseStats)) return base;
  return brewSpecies(dex, base.name, written, base, context.report);
}

/** An attack's effects are side effects with a chance; a status move's are its own. Written ones replace the old. */
function addEffects(move: Move, { status, boosts, selfBoosts, chance, heal }: WrittenMove): void {
  const inflicts = STATUS_WORDS.find(([id]) => id === status)?.[1];
  if (move.category !== 'Status') {
    if (status || boosts || selfBoosts) move.sideEffects = [{ chance: chance ?? 100, inflicts, boosts, selfBoosts }];
    else if (chance) move.sideEffects = move.sideEffects.map((effect) => ({ ...effect, chance }));
  } else if (status || boosts) {
    const onUser = selfBoosts && { selfBoosts, rampages: false };
    Object.assign(move, { inflicts, boosts }, onUser, move.target === 'user' && { target: 'foe' });
  } else if (selfBoosts || heal) {
    Object.assign(move, { target: 'user', accuracy: null }, selfBoosts && { boosts: selfBoosts });
    move.contact = move.sound = move.charges = move.recharges = move.delayed = move.notTwiceRunning = false;
  }
}

function brewMove(
  dex: Dex,
  name: string,
  written: WrittenMove,
  namesake: AnyMove | undefined,
  path: Path,
  report: Report,
): AnyMove | undefined {
  const base: AnyMove | undefined =
    written.like === undefined ? namesake : findMove(dex, written.like, [...path, 'like'], report);
  if (written.like !== undefined && !base) return undefined;
  const refuse = (lack: string, hint: string): undefined =>
    void report(errorAt(path, `The move "${name}" has no ${lack}.`, hint));
  if (!base && written.type === undefined) return refuse('type', 'Give its type, or say which move it is like.');
  const type = written.type === undefined ? base?.type : findType(dex, written.type, [...path, 'type'], report);
  if (type === undefined) return undefined;
  const { power, accuracy, pp, priority, contact, highCritical, drain, recoil, heal, hits } = written;
  const hasEffect = Boolean(written.status ?? written.boosts ?? written.selfBoosts ?? heal);
  const category = written.category ?? base?.category ?? (power ? 'Physical' : hasEffect ? 'Status' : undefined);
  if (!category) return refuse('category', 'Give its category, its power or an effect.');

  const move: AnyMove = { ...(base ?? BLANK_MOVE), name, type, category };
  move.homebrew = { like: base?.homebrew ? base.homebrew.like : base };
  addEffects(move, written);
  if (power !== undefined) move.power = power;
  if (accuracy !== undefined) move.accuracy = accuracy === 'always' ? null : accuracy;
  if (pp !== undefined) move.pp = pp;
  if (priority !== undefined) move.priority = priority;
  move.highCritical = highCritical ?? move.highCritical;
  move.contact = contact ?? (base ? move.contact : category === 'Physical');
  if (hits !== undefined) move.hits = hits === '2-5' ? [2, 5] : +hits > 1 ? [+hits, +hits] : undefined;
  for (const [key, share] of [
    ['drain', drain],
    ['recoil', recoil],
    ['heal', heal],
  ] as const)
    if (share !== undefined) move[key] = share > 0 ? asFraction(share) : undefined;
  if (hasEffect || drain || recoil || move.hits || move.priority || move.highCritical) move.plain = false;
  return move;
}

/** One entry of a sheet's `moves`, found at `path`. */
export function moveOf(entry: MoveEntry, path: Path, { rules, report }: SheetContext<DexRules>): AnyMove | undefined {
  const dex = dexOf(rules.generation);
  const { name, ...written } = typeof entry === 'string' ? { name: entry } : entry;
  const listed = entryOf(rules.homebrew.moves, name);
  const named = listed
    ? brewMove(dex, ...listed, dex.moves.get(name), [], within(`moves.${listed[0]}`, path, report))
    : dex.moves.get(name);
  if (listed && !named) return undefined;
  if (Object.keys(written).length > 0) return brewMove(dex, named?.name ?? name, written, named, path, report);
  return named ?? findMove(dex, name, path, suggesting(rules.homebrew.moves, name, report));
}

/** A sheet's `moves`, in their order, with a warning for each real one that a real species cannot learn. */
export function movesOf(
  species: AnySpecies,
  entries: readonly MoveEntry[],
  context: SheetContext<DexRules>,
): AnyMove[] | undefined {
  const { rules, report } = context;
  const moves: AnyMove[] = [];
  entries.forEach((entry, i) => {
    const path = ['moves', i];
    const move = moveOf(entry, path, context);
    if (!move) return;
    if (moves.some(({ name }) => nameKey(name) === nameKey(move.name)))
      return report(errorAt(path, `${move.name} is listed twice.`, 'Remove one.'));
    if (!species.homebrew && !move.homebrew) warnIfCannotLearn(dexOf(rules.generation), species, move, path, report);
    moves.push(move);
  });
  return moves.length === entries.length ? moves : undefined;
}
