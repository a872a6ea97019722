/** From the attacks and powers of a sheet to those of a build. */
import type { Species } from '../../../dex/data.js';
import type { Dex } from '../../../dex/dex.js';
import type { Path } from '../../../sim/ruleset.js';
import { closest } from '../../../sim/suggest.js';
import { find, findType, warnIfCannotLearn, type Report } from '../../shared/lookup.js';
import { errorAt } from '../../shared/problems.js';
import type { Attack, Power } from '../build.js';
import type { Rules } from '../rules.js';
import { isShove, namesOf, RECOVER } from './names.js';
import { MOST, type AttackSheet, type PowerSheet } from './schema.js';
import { printedStab } from './species.js';

/** What is known of a Pokémon by the time that its moves are read. */
export interface Owner {
  dex: Dex;
  rules: Rules;
  species: Species | undefined;
  types: string[];
  report: Report;
}

function checkLearnable(name: string, path: Path, { dex, species, report }: Owner): void {
  const move = dex.moves.get(name);
  if (species && move) warnIfCannotLearn(dex, species, move, [...path, 'name'], report);
}

/** The rulebook's d4 stands for the damage die under any house rule. */
function diceOf(damage: AttackSheet['damage'] = 1, path: Path, { rules, report }: Owner): number {
  const [count, sides = 4] = String(damage).split('d').map(Number);
  if (sides !== 4 && sides !== rules.damageDie) {
    const message = `Damage is rolled in d${rules.damageDie}s, not d${sides}s.`;
    const hint = `Write ${count}d${rules.damageDie}, or change rules.damageDie.`;
    report(errorAt([...path, 'damage'], message, hint));
  }
  return count;
}

/** Reads names such as `Paralysis` and `Push 2`. */
export function readEffects(
  texts: readonly string[],
  path: Path,
  { rules, report }: Pick<Owner, 'rules' | 'report'>,
): Pick<Attack, 'effects' | 'squares'> {
  let squares = 0;
  const effects = texts.flatMap((text, index) => {
    const at = [...path, 'effects', index];
    const [, name = text, count] = /^([^\d]+?)[\s:]*(-?\d+)\s*(?:squares?)?$/i.exec(text) ?? [];
    const effect = find(namesOf(rules).effects, 'effect or characteristic', name, at, report);
    if (!effect) return [];
    if (isShove(effect.id)) {
      squares = Number(count ?? 1);
      if (squares < 1 || squares > MOST.squares)
        report(errorAt(at, `${effect.name} goes from 1 to ${MOST.squares} squares.`));
    } else if (count !== undefined) {
      const message = `${effect.name} takes no number; only Push and Pull do.`;
      report(errorAt(at, message, `Write "${effect.name}".`));
    }
    return effect.id;
  });
  return { effects, squares };
}

function typeOf(sheet: AttackSheet, path: Path, { dex, report }: Owner): string | undefined {
  if (sheet.type !== undefined) return findType(dex, sheet.type, [...path, 'type'], report);
  const type = dex.types.get(dex.moves.get(sheet.name)?.type ?? '');
  if (type === undefined) {
    const near = closest(sheet.name, dex.moves.names);
    const message = `"${sheet.name}" has no type, and generation ${dex.generation} has no such move to take one from.`;
    const hint = near ? `Did you mean "${near}"? If not, give it a type.` : 'Give it one, as in "type: Normal".';
    report(errorAt(path, message, hint));
  }
  return type;
}

export function resolveAttacks(sheets: readonly AttackSheet[], owner: Owner): Attack[] {
  const main = sheets.some(({ slot }) => slot === 'main') ? -1 : sheets.findIndex(({ slot }) => !slot);
  return sheets.flatMap((sheet, index) => {
    const path = ['attacks', index];
    const type = typeOf(sheet, path, owner);
    const dice = diceOf(sheet.damage, path, owner);
    const { effects, squares } = readEffects(sheet.effects ?? [], path, owner);
    checkLearnable(sheet.name, path, owner);
    if (type === undefined) return [];
    return {
      name: sheet.name,
      slot: sheet.slot ?? (index === main ? 'main' : 'secondary'),
      type,
      accuracy: sheet.accuracy === undefined ? 0 : sheet.accuracy - printedStab(owner.types, type),
      dice: effects.includes('no-damage') ? Math.max(1, dice) : dice,
      range: sheet.range ?? owner.rules.baseline.range,
      targets: sheet.targets ?? 1,
      effects,
      squares,
    };
  });
}

export function barePower(name: string, id: string, rules: Rules): Power {
  return { name, id, encounter: false, dice: 1, range: id === RECOVER ? rules.baseline.healingRange : 0, targets: 1 };
}

export function resolvePowers(sheets: readonly PowerSheet[], owner: Owner): Power[] {
  return sheets.flatMap((sheet, index) => {
    const path = ['powers', index];
    const named = find(namesOf(owner.rules).powers, 'power', sheet.name, [...path, 'name'], owner.report);
    if (!named) return [];
    checkLearnable(named.name, path, owner);
    const power = { ...barePower(named.name, named.id, owner.rules), encounter: sheet.encounter ?? false };
    if (named.id === RECOVER) {
      const { range = power.range, targets = 1 } = sheet;
      return { ...power, dice: diceOf(sheet.damage, path, owner), range, targets };
    }
    for (const key of ['damage', 'range', 'targets'] as const) {
      if (sheet[key] === undefined) continue;
      const message = `${named.name} takes no ${key}; only Recover-like powers do.`;
      owner.report(errorAt([...path, key], message, 'Remove it.'));
    }
    return power;
  });
}
