import type { Dex } from '../../../dex/dex.js';
import { nameKey } from '../../../sim/names.js';
import type { Path } from '../../../sim/ruleset.js';
import { findMove, findType, type Report } from '../../shared/lookup.js';
import { warningAt, errorAt } from '../../shared/problems.js';
import { NAMED_ACTIONS } from '../battle/actions.js';
import { STRUGGLE } from '../battle/kit.js';
import { TYPELESS, affectsTargets, type Move } from '../build.js';
import { typeNamed, type DataSet } from './data-set.js';
import { deriveMove, tidy, type MoveLookup } from './derive-move.js';
import { readPool, type MoveSheet } from './schema.js';

export interface Sources {
  dex: Dex;
  data: DataSet | undefined;
  report: Report;
}

export const isWrittenOut = ({ type, category }: MoveSheet): boolean => type !== undefined && category !== undefined;

/** Whether a support move that names no target has nothing to aim at a foe, who could then evade it. */
function staysHome(sheet: MoveSheet): boolean {
  const { heal, shield, weather, doubleTeam, cures, effects = [] } = sheet;
  if (heal ?? shield ?? weather ?? doubleTeam ?? cures) return true;
  if (affectsTargets({ ...sheet, category: 'support', effects })) return false;
  return (
    effects.length > 0 || [sheet.hazard, sheet.physicalBarrier, sheet.specialBarrier, sheet.destinyBond].includes(true)
  );
}

function blank(sheet: MoveSheet): Move {
  const { name, category = 'physical' } = sheet;
  return {
    name,
    type: TYPELESS,
    category,
    power: 0,
    accuracy: {
      stats: [category === 'support' ? 'insight' : 'dexterity'],
      skills: [category === 'physical' ? 'brawl' : 'channel'],
    },
    reducedAccuracy: 0,
    priority: 0,
    target: category === 'support' && staysHome(sheet) ? 'user' : 'foe',
    effects: [],
  };
}

function lookUp(name: string, path: Path, { dex, data, report }: Sources): MoveLookup | undefined {
  const fromData = data?.move(name);
  if (fromData) return fromData;
  const source = findMove(dex, name, path, report);
  if (source && data) report(warningAt(path, `${source.name} is not in the data, so it is derived from the dex.`));
  return source && deriveMove(source);
}

function resolveMove(sheet: MoveSheet, path: Path, sources: Sources): Move | undefined {
  const { dex, report } = sources;
  const { name, type, accuracy, ...overrides } = sheet;
  if ([STRUGGLE, ...NAMED_ACTIONS.values()].some((other) => nameKey(other) === nameKey(name))) {
    report(warningAt(path, `Every Pokémon has ${name} without listing it, so this entry is left out.`));
    return undefined;
  }
  const { move, lacks }: MoveLookup = isWrittenOut(sheet)
    ? { move: blank(sheet) }
    : (lookUp(name, path, sources) ?? {});
  if (lacks) {
    const message = `${name} ${move ? 'is played only in part' : 'is left out'}: ${lacks}.`;
    report(warningAt(path, message, 'Write the move out in full to say what it does.'));
  }
  if (!move) return undefined;
  const pool = accuracy === undefined ? undefined : readPool(accuracy);
  return tidy({
    ...move,
    ...overrides,
    ...(type !== undefined && { type: typeNamed(dex, type) ?? findType(dex, type, [...path, 'type'], report) }),
    ...(pool && { accuracy: pool, derived: false }),
  });
}

export function resolveMoves(sheets: readonly MoveSheet[], sources: Sources): Move[] {
  const moves: Move[] = [];
  sheets.forEach((sheet, at) => {
    const move = resolveMove(sheet, ['moves', at], sources);
    if (move && moves.some(({ name }) => nameKey(name) === nameKey(move.name)))
      sources.report(errorAt(['moves', at], `${move.name} is listed twice.`, 'Remove one.'));
    else if (move) moves.push(move);
  });
  return moves;
}
