import type { Profile } from '../../../sim/ruleset.js';
import type { Attack, Build, Power } from '../build.js';
import type { Rules } from '../rules.js';
import { nameOf, RECOVER } from './names.js';
import { effectNames } from './to-sheet.js';

const line = (...parts: (string | false)[]): string => parts.filter(Boolean).join(', ');
const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

function attackLine(attack: Attack, build: Build, rules: Rules): string {
  const details = line(
    `${signed(attack.accuracy + (build.types.includes(attack.type) ? rules.stab : 0))} accuracy`,
    !attack.effects.includes('no-damage') && `${attack.dice}d${rules.damageDie}`,
    attack.range > 1 && `range ${attack.range}`,
    attack.targets > 1 && `${attack.targets} targets`,
    ...effectNames(attack, rules),
  );
  return `${attack.name} (${attack.slot}, ${attack.type}): ${details}`;
}

function powerLine({ name, id, encounter, dice, range, targets }: Power, rules: Rules): string {
  const title = `${name} (${encounter ? 'encounter ' : ''}power)`;
  if (id !== RECOVER) return title;
  return `${title}: ${line(`heals ${dice}d${rules.damageDie}`, range > 0 && `range ${range}`, targets > 1 && `${targets} targets`)}`;
}

export function profileOf(build: Build, rules: Rules): Profile {
  const moveTypes = line(...build.moveTypes.map((id) => nameOf('moveTypes', id, rules)));
  const body = line(
    build.types.join('/'),
    `${build.hp} HP`,
    build.defense !== 0 && `Defense ${signed(build.defense)}`,
    build.save !== 0 && `Save ${signed(build.save)}`,
    build.agility !== 0 && `Agility ${signed(build.agility)}`,
    `Move ${build.move}${moveTypes && ` (${moveTypes})`}`,
    build.size > 1 && `Size ${build.size}`,
  );
  const { hp, status } = build.start;
  const hurt = line(hp < build.hp && `${hp} HP`, status ?? false);
  const lines = [
    body,
    build.traits.length > 0 ? `Traits: ${line(...build.traits.map((id) => nameOf('traits', id, rules)))}` : '',
    ...build.attacks.map((attack) => attackLine(attack, build, rules)),
    ...build.powers.map((power) => powerLine(power, rules)),
    hurt && `Starts with ${hurt}`,
  ];
  return {
    class: `${build.budget === null ? 'no budget' : `${build.budget} points`}, d${build.die}`,
    lines: lines.filter(Boolean),
  };
}
