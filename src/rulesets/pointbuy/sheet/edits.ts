/** How one version of a build differs from another, as a player would note it on the sheet. */
import type { Attack, Build, Power } from '../build.js';
import type { Rules } from '../rules.js';
import { nameOf } from './names.js';
import { printedStab } from './species.js';
import { effectNames } from './to-sheet.js';

const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);

function changed<Value>(label: string, was: Value, is: Value, text: (value: Value) => string = String): string[] {
  return was === is ? [] : [`${label} ${text(was)} to ${text(is)}`];
}

function swapped(was: string[], is: string[]): string[] {
  const only = (verb: string, these: string[], those: string[]): string[] => {
    const names = these.filter((name) => !those.includes(name));
    return names.length > 0 ? [`${verb} ${names.join(' and ')}`] : [];
  };
  return [...only('drops', was, is), ...only('gains', is, was)];
}

export function edits(before: Build, after: Build, rules: Rules): string[] {
  const names = ({ traits, moveTypes, attacks, powers }: Build): string[] => [
    ...traits.map((id) => nameOf('traits', id, rules)),
    ...moveTypes.map((id) => nameOf('moveTypes', id, rules)),
    ...[...attacks, ...powers].map(({ name }) => name),
  ];
  const reach = (was: Attack | Power, is: Attack | Power): string[] => [
    ...changed('Damage', was.dice, is.dice, (dice) => `${dice}d${rules.damageDie}`),
    ...changed('Range', was.range, is.range),
    ...changed('Targets', was.targets, is.targets),
  ];
  const attackEdits = (was: Attack, is: Attack): string[] => [
    ...changed('slot', was.slot, is.slot),
    ...changed('Accuracy', was.accuracy, is.accuracy, (bought) => signed(bought + printedStab(after.types, is.type))),
    ...reach(was, is),
    ...(was.squares > 0 && is.squares > 0
      ? [
          ...changed(was.effects.includes('push') ? 'Push' : 'Pull', was.squares, is.squares),
          ...swapped(effectNames(was, rules), effectNames({ ...is, squares: was.squares }, rules)),
        ]
      : swapped(effectNames(was, rules), effectNames(is, rules))),
  ];
  const moves = <Move extends { name: string }>(
    was: Move[],
    is: Move[],
    of: (was: Move, is: Move) => string[],
  ): string[] => {
    const left = [...was];
    return is.flatMap((move) => {
      const at = left.findIndex(({ name }) => name === move.name);
      const parts = at < 0 ? [] : of(left.splice(at, 1)[0], move);
      return parts.length > 0 ? [`${move.name}: ${parts.join(', ')}`] : [];
    });
  };
  return [
    ...changed('HP', before.hp, after.hp),
    ...changed('Defense', before.defense, after.defense, signed),
    ...changed('Save', before.save, after.save, signed),
    ...changed('Agility', before.agility, after.agility, signed),
    ...changed('Move', before.move, after.move),
    ...changed('Size', before.size, after.size),
    ...changed('die', before.die, after.die, (die) => `d${die}`),
    ...Object.keys({ ...before.chart, ...after.chart }).flatMap((type) =>
      changed(`damage from ${type}`, before.chart[type] ?? 1, after.chart[type] ?? 1, (times) => `x${times}`),
    ),
    ...swapped(names(before), names(after)),
    ...moves(before.attacks, after.attacks, attackEdits),
    ...moves(before.powers, after.powers, reach),
  ];
}
