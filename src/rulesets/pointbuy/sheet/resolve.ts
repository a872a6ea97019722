/** From a sheet to a build. */
import { dexOf } from '../../../dex/dex.js';
import type { SheetContext, Problem } from '../../../sim/ruleset.js';
import { find, findSpecies, findType, type Report } from '../../shared/lookup.js';
import { errorAt, warningAt } from '../../shared/problems.js';
import { MAX_MOVES, type Build } from '../build.js';
import type { Rules } from '../rules.js';
import { TYPING_IDS } from './bill.js';
import { checkBuild } from './legality.js';
import { namesOf, STATUS_NAMES } from './names.js';
import { fillPortable } from './portable.js';
import { resolveAttacks, resolvePowers, type Owner } from './resolve-moves.js';
import type { Sheet } from './schema.js';
import { chartOf, dieOf } from './species.js';

function identify(name: string, sheet: Sheet, rules: Rules, report: Report): Owner | undefined {
  const dex = dexOf(rules.generation);
  const byName: Report = (problem) =>
    report({ ...problem, hint: `${problem.hint} A build with another name needs a species, or types and a die.` });
  const species =
    sheet.species !== undefined
      ? findSpecies(dex, sheet.species, ['species'], report)
      : sheet.types
        ? undefined
        : findSpecies(dex, name, [], byName);
  if (!sheet.types) return species && { dex, rules, species, types: [...species.types], report };
  const types = sheet.types.flatMap((type, index) => findType(dex, type, ['types', index], report) ?? []);
  if (types.length < sheet.types.length || (sheet.species !== undefined && !species)) return undefined;
  if (types.length === 1 || (types.length === 2 && types[0] !== types[1]))
    return { dex, rules, species, types, report };
  report(errorAt(['types'], 'A Pokémon has one type, or two different ones.'));
  return undefined;
}

function resolveChart(chart: Sheet['chart'] = {}, { dex, types, report }: Owner): Build['chart'] {
  const overrides = new Map<string, number>();
  for (const [name, multiplier] of Object.entries(chart)) {
    const path = ['chart', name];
    const type = findType(dex, name, path, report);
    if (type === undefined) continue;
    if (overrides.has(type)) report(errorAt(path, `The chart has ${type} twice.`));
    overrides.set(type, multiplier);
    if (multiplier === 1 || TYPING_IDS.has(multiplier)) continue;
    const message = `The rulebook has no price for a multiplier of ${multiplier}.`;
    report(errorAt(path, message, 'Choose from: 0, 1/4, 1/2, 1, 2, 4.'));
  }
  return chartOf(dex, types, overrides);
}

/** Printed sheets list STAB among the traits, but it is not bought. `index` is each trait's place on the sheet. */
function resolveTraits(
  names: readonly string[],
  { dex, types, rules, report }: Owner,
): { id: string; index: number }[] {
  return names.flatMap((name, index) => {
    const path = ['traits', index];
    const stab = /^(.*)stab$/i.exec(name.trim())?.[1].trim();
    if (stab === undefined) {
      const trait = find(namesOf(rules).traits, 'trait', name, path, report);
      return trait ? { id: trait.id, index } : [];
    }
    const type = stab && findType(dex, stab, path, report);
    if (type && !types.includes(type))
      report({ severity: 'illegal', path, message: `Only a ${type} type has ${type} STAB.`, hint: 'Remove it.' });
    return [];
  });
}

function resolveStart({ hp, status }: Sheet['start'] = {}, maxHp: number, report: Report): Build['start'] {
  if (hp !== undefined && hp > maxHp)
    report(errorAt(['start', 'hp'], `It cannot start at ${hp} HP: its maximum is ${maxHp}.`));
  const named = status === undefined ? null : find(STATUS_NAMES, 'status', status, ['start', 'status'], report);
  return { hp: hp ?? maxHp, status: named ?? null };
}

function checkKeys(sheet: Sheet, { species, report }: Owner): void {
  const error = (path: string[], message: string, hint: string): void => report(errorAt(path, message, hint));
  if (!species && sheet.die === undefined)
    error([], 'A homebrew Pokémon needs a die as well as types.', 'Add "die: 8", or give a species instead.');
  if ((sheet.attacks?.length ?? 0) + (sheet.powers?.length ?? 0) > MAX_MOVES)
    error(['powers'], `At most ${MAX_MOVES} attacks and powers can be played.`, 'Remove some.');
  if (!sheet.moves) return;
  if (sheet.attacks) report(warningAt(['moves'], 'The sheet has attacks, so its moves are ignored.'));
  else if (sheet.level === undefined && sheet.budget === undefined)
    error(['moves'], 'A sheet with moves needs a level, to set its budget.', 'Add one, as in "level: 25".');
}

export const isPortable = ({ attacks, level, moves }: Sheet): boolean =>
  !attacks && (level !== undefined || moves !== undefined);

export function resolveSheet(name: string, sheet: Sheet, context: SheetContext<Rules>): Build | undefined {
  const { rules } = context;
  const problems: Problem[] = [];
  const report: Report = (problem) => {
    problems.push(problem);
    context.report(problem);
  };
  const failed = (): boolean => problems.some(({ severity }) => severity === 'error');
  const owner = identify(name, sheet, rules, report);
  if (!owner) return undefined;
  checkKeys(sheet, owner);
  const { species, types } = owner;
  const traits = resolveTraits(sheet.traits ?? [], owner);
  const build: Build = {
    species: species?.name ?? null,
    types,
    chart: resolveChart(sheet.chart, owner),
    die: sheet.die ?? (species ? dieOf(species, rules) : 0),
    size: sheet.size ?? 1,
    budget: sheet.budget ?? (sheet.level === undefined ? null : rules.portableBudget + sheet.level),
    hp: sheet.hp ?? rules.baseline.hp,
    defense: sheet.defense ?? 0,
    save: sheet.save ?? 0,
    agility: sheet.agility ?? 0,
    move: sheet.move ?? rules.baseline.move,
    moveTypes: (sheet.moveTypes ?? []).flatMap(
      (moveType, index) =>
        find(namesOf(rules).moveTypes, 'move type', moveType, ['moveTypes', index], report)?.id ?? [],
    ),
    traits: traits.map(({ id }) => id),
    attacks: resolveAttacks(sheet.attacks ?? [], owner),
    powers: resolvePowers(sheet.powers ?? [], owner),
    start: { hp: 0, status: null },
  };
  if (isPortable(sheet) && build.budget !== null) fillPortable(build, build.budget, sheet, owner);
  build.start = resolveStart(sheet.start, build.hp, report);
  if (failed()) return undefined;
  checkBuild(build, rules, (problem) => {
    const [key, index] = problem.path;
    const written = key === 'traits' && typeof index === 'number' ? traits[index] : undefined;
    report(written ? { ...problem, path: [key, written.index] } : problem);
  });
  return build;
}
