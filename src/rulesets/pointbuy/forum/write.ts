/** Point-buy builds in the rulebook's layout, for a forum. `import` reads them back. */
import { dexOf } from '../../../dex/dex.js';
import { nameKey } from '../../../sim/names.js';
import type { Build } from '../build.js';
import type { Rules } from '../rules.js';
import type { Sheet } from '../sheet/schema.js';
import { printedStab } from '../sheet/species.js';
import { multiplierText } from './chart.js';
import { labelOf } from './read.js';

type Lines = (string | false | undefined)[];

const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);
const SLOTS = { main: 'Main', secondary: 'Secondary', encounter: 'Encounter' };

/** `short` is the sheet as the market writes it, and `inert` keeps a user's text from being read as markup. */
export function sheetText(
  { name, ...entry }: { name: string; build: unknown; sheet: unknown },
  options: { short: unknown; rules: unknown; bbcode: boolean; inert(text: string): string },
): string {
  const { short, rules, bbcode, inert } = options as typeof options & { short: Sheet; rules: Rules };
  const build = entry.build as Build;
  const { nature, gender } = entry.sheet as Sheet;
  const tag = (code: string, text: string): string => (bbcode ? `[${code}]${text}[/${code}]` : text);
  const stat = (label: string, value: string | number): string => `${tag('b', `${label}:`)} ${inert(String(value))}`;
  const chart = (within: (value: number) => boolean): string =>
    Object.entries(build.chart)
      .flatMap(([type, value]) => (within(value) ? `${type} ${multiplierText(value)}` : []))
      .join(', ') || 'None';

  const known = build.species !== null && nameKey(build.species) === nameKey(name) && !/[(:=]/.test(name);
  const points = build.budget === null ? [] : [`${build.budget} pts`];
  const head: Lines = [
    (labelOf(name) ? 'Name: ' : '') + tag('b', inert(name)) + (known ? '' : ` (${build.species ?? 'homebrew'})`),
    tag('i', [build.types.join('/'), `d${build.die}`, ...points, `Size ${build.size}`].join(', ')),
    stat(
      'Weaknesses',
      chart((value) => value > 1),
    ),
    stat(
      'Resistances',
      chart((value) => value < 1),
    ),
  ];
  const stats: Lines = [
    stat('HP', build.hp),
    stat('Defense', signed(build.defense)),
    stat('Save', signed(build.save)),
    stat('Agility', signed(build.agility)),
    stat('Move', build.move + (short.moveTypes ? ` (${short.moveTypes.join(', ')})` : '')),
    stat('Traits', [...(short.traits ?? []), ...build.types.map((type) => `${type} STAB`)].join(', ')),
    nature?.trim() && stat('Nature', nature),
    gender && stat('Gender', gender),
    build.start.hp !== build.hp && stat('Starting HP', build.start.hp),
    build.start.status !== null && stat('Starting status', build.start.status),
  ];
  const attacks = build.attacks.map((attack, index): Lines => {
    const title = `${signed(attack.accuracy + printedStab(build.types, attack.type))} ${inert(attack.name)}`;
    const effects = short.attacks?.[index].effects ?? [];
    return [
      `${tag('b', title)} (${SLOTS[attack.slot]} attack, ${attack.type})`,
      attack.targets !== 1 && `${attack.targets} Targets`,
      attack.range !== rules.baseline.range && `Range ${attack.range}`,
      (attack.dice !== 1 || !attack.effects.includes('no-damage')) && `${attack.dice}d${rules.damageDie} Damage`,
      // A homebrew effect may have any name, which only a label sets apart from a stray line.
      ...effects.map((effect) =>
        /^([A-Z][a-z]{3,} ?){1,3}\d*$|^No Damage$/.test(effect) ? effect : stat('Effect', effect),
      ),
    ];
  });
  const powers = (short.powers ?? []).map((power): Lines => {
    const type = dexOf(rules.generation).moves.get(power.name)?.type;
    return [
      `${tag('b', inert(power.name))} (${power.encounter ? 'Encounter power' : 'Power'}${type ? `, ${type}` : ''})`,
      power.targets !== undefined && `${power.targets} Targets`,
      power.range !== undefined && `Range ${power.range}`,
      power.damage !== undefined && `${power.damage} Healing`,
    ];
  });
  return [head, stats, ...attacks, ...powers].map((lines) => lines.filter(Boolean).join('\n')).join('\n\n');
}
