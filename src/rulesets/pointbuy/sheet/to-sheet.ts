/** From a build back to the shortest sheet that gives it. */
import { dexOf } from '../../../dex/dex.js';
import type { Attack, Build, Power } from '../build.js';
import type { Rules } from '../rules.js';
import { isShove, nameOf, RECOVER } from './names.js';
import type { AttackSheet, PowerSheet, Sheet } from './schema.js';
import { dieOf, printedStab, speciesOf } from './species.js';

const unless = <Value>(usual: unknown, value: Value): Value | undefined => (value === usual ? undefined : value);
const ifAny = <Item>(list: Item[]): Item[] | undefined => (list.length > 0 ? list : undefined);

function compact<Keys extends object>(keys: Keys): Keys {
  return Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined)) as Keys;
}

export function effectNames({ effects, squares }: Attack, rules: Rules): string[] {
  return effects.map((id) => nameOf('effects', id, rules) + (isShove(id) ? ` ${squares}` : ''));
}

function attackSheet(attack: Attack, build: Build, rules: Rules): AttackSheet {
  return compact({
    name: attack.name,
    slot: attack.slot,
    type: attack.type,
    accuracy: attack.accuracy === 0 ? undefined : attack.accuracy + printedStab(build.types, attack.type),
    damage: attack.dice === 1 ? undefined : `${attack.dice}d${rules.damageDie}`,
    range: unless(rules.baseline.range, attack.range),
    targets: unless(1, attack.targets),
    effects: ifAny(effectNames(attack, rules)),
  });
}

function powerSheet(power: Power, rules: Rules): PowerSheet {
  return compact({
    name: power.name,
    encounter: unless(false, power.encounter),
    damage: power.dice === 1 ? undefined : `${power.dice}d${rules.damageDie}`,
    range: power.id === RECOVER ? unless(rules.baseline.healingRange, power.range) : undefined,
    targets: unless(1, power.targets),
  });
}

/** The sheet names the species, so that it can go under any name. */
export function toSheet(build: Build, rules: Rules): Sheet {
  const dex = dexOf(rules.generation);
  const species = speciesOf(build, rules);
  const chart = dex.types.all
    .map((type) => [type, build.chart[type] ?? 1] as const)
    .filter(([type, multiplier]) => multiplier !== dex.effectiveness(type, build.types));
  const start = compact({ hp: unless(build.hp, build.start.hp), status: build.start.status ?? undefined });
  return compact({
    species: species?.name,
    types: species?.types.join() === build.types.join() ? undefined : [...build.types],
    die: unless(species && dieOf(species, rules), build.die),
    budget: build.budget ?? undefined,
    size: unless(1, build.size),
    chart: chart.length > 0 ? Object.fromEntries(chart) : undefined,
    hp: unless(rules.baseline.hp, build.hp),
    defense: unless(0, build.defense),
    save: unless(0, build.save),
    agility: unless(0, build.agility),
    move: unless(rules.baseline.move, build.move),
    moveTypes: ifAny(build.moveTypes.map((id) => nameOf('moveTypes', id, rules))),
    traits: ifAny(build.traits.map((id) => nameOf('traits', id, rules))),
    attacks: build.attacks.map((attack) => attackSheet(attack, build, rules)),
    powers: ifAny(build.powers.map((power) => powerSheet(power, rules))),
    start: Object.keys(start).length > 0 ? start : undefined,
  });
}

export function fullSheet(build: Build, rules: Rules): Record<string, unknown> {
  const { die, size, hp, defense, save, agility, move } = build;
  const attacks = build.attacks.map((attack) => ({
    ...attackSheet(attack, build, rules),
    accuracy: attack.accuracy + printedStab(build.types, attack.type),
    ...{ damage: `${attack.dice}d${rules.damageDie}`, range: attack.range, targets: attack.targets },
    effects: effectNames(attack, rules),
  }));
  return { traits: [], powers: [], ...toSheet(build, rules), die, size, hp, defense, save, agility, move, attacks };
}
