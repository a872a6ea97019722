/** The attacks and powers of a forum sheet: a heading such as `+2 Absorb (Main attack, Grass)`, and its details. */
import { nameKey } from '../../../sim/names.js';
import { closest } from '../../../sim/suggest.js';
import type { Block, Line, Place, Sink } from '../../shared/sheet-sink.js';
import { quoted } from '../../shared/sheet-text.js';
import { CATALOG } from '../catalog/index.js';

export interface Move extends Block {
  kind: 'attacks' | 'powers';
}

interface Heading {
  name: string;
  accuracy?: string;
  /** As a name is compared: `mainattack`. */
  slot?: string;
  type?: string;
  details: string;
}

const SLOT = /^(?:(?:main|secondary|encounter)(?:attack|atk)?|attack|(?:encounter)?power)$/;

export function headingOf(text: string): Heading | undefined {
  const [, accuracy, rest = text] = /^([+\-−–] ?\d+|0(?= )) ?(.+)$/.exec(text) ?? [];
  const brackets = [...rest.matchAll(/\(([^()]*)\)/g)].reverse().map((match) => {
    const parts = match[1].split(/[,;/]| [-–] /).flatMap((part) => part.trim() || []);
    return { match, parts, slot: parts.findIndex((part) => SLOT.test(nameKey(part))) };
  });
  const found = brackets.find(({ slot }) => slot >= 0) ?? (accuracy === undefined ? undefined : brackets[0]);
  const name = found && rest.slice(0, found.match.index).trim();
  if (!found || !name) return undefined;
  const [type, ...others] = found.parts.filter((_, index) => index !== found.slot);
  return {
    name,
    accuracy,
    slot: found.slot < 0 ? undefined : nameKey(found.parts[found.slot]),
    type,
    details: [...others, rest.slice(found.match.index + found.match[0].length).replace(/^ ?[:–—-]/, '')].join(','),
  };
}

/** Adds an attack or a power to a sheet. */
export function startMove(sheet: Block, heading: Heading, place: Place, sink: Sink): Move {
  const { name, accuracy, slot = 'attack', type, details } = heading;
  const kind = slot.endsWith('power') ? 'powers' : 'attacks';
  const move: Move = { ...sink.startItem(sheet, kind, place), kind };
  const put = (key: string, value: unknown): void => void (value !== undefined && sink.set(move, key, value, place));
  put('name', name);
  if (move.kind === 'powers') {
    // A power's printed type has no effect in battle.
    put('encounter', slot === 'encounterpower' || undefined);
    if (accuracy !== undefined) sink.warn(place, `${quoted(name)} is a power, so its ${accuracy} is left out.`);
  } else {
    put('slot', /^(main|secondary|encounter)/.exec(slot)?.[1]);
    put('type', type);
    put('accuracy', accuracy && (Number(accuracy.replace(/[−–]/, '-').replace(' ', '')) || 0));
    if (slot === 'encounter' && accuracy === undefined) {
      sink.error(
        place,
        `${quoted(name)} could be an attack or a power.`,
        'Write "Encounter attack" or "Encounter power".',
      );
    }
  }
  const rest = details.replace(/^[ ,]+/, '');
  if (rest !== '' && !readDetails(move, { text: rest, place, apart: false }, sink) && !describes(move, rest)) {
    sink.stray({ text: rest, place });
  }
  return move;
}

const DETAILS: [key: string, pattern: RegExp][] = [
  ['range', /^(?:range|rng) ?:? ?(\d\S*)(?: squares?)?$/i],
  ['range', /^(\d+) range$/i],
  ['targets', /^(\d+) ?targets?$/i],
  ['targets', /^targets? ?:? ?(\d\S*)$/i],
  ['damage', /^(\d* ?d ?\d\S*?) ?(?:damage|dmg|healing)?$/i],
  ['damage', /^(?:damage|dmg|heals|healing) ?:? ?(\d* ?d ?\d\S*|\d+)$/i],
  ['accuracy', /^(?:accuracy|acc) ?:? ?([+\-−–]?\d+)$/i],
];

/** An unknown name may be homebrew, if it stands among the attack's lines and is written like a name. */
function isEffect(text: string, apart: boolean): boolean {
  const name = text.replace(/[ :]*\d+(?: squares?)?$/i, '');
  if (name.length > 40 || nameKey(name).length < 4) return false;
  const known = [...CATALOG.effects.values()].flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  if (known.some((each) => nameKey(each).startsWith(nameKey(name))) || closest(name, known)) return true;
  return !apart && /^(?:\p{Lu}[\p{L}'’-]*(?: |$)){1,3}$/u.test(name);
}

/** Reads a line such as `Range 3` or `2d4 Damage, Leech`, and says whether it is one. */
export function readDetails(move: Move, { text, place, apart }: Line, sink: Sink): boolean {
  const listed = /^(?:effects?|characteristics?) ?: ?(.*)$/i.exec(text)?.[1];
  const parts = (listed ?? text.replace(/^[-–•*] /, '').replace(/\.$/, ''))
    .split(/[,;]/)
    .flatMap((part) => part.trim() || []);
  const read = parts.map((part): [key: string, value: string] | undefined => {
    for (const [key, pattern] of DETAILS) {
      const value = pattern.exec(part)?.[1];
      if (value !== undefined) return [key, value];
    }
    return move.kind === 'attacks' && (listed !== undefined || isEffect(part, apart)) ? ['effects', part] : undefined;
  });
  if (!read.every((each) => each !== undefined)) return false;
  for (const [key, value] of read) {
    if (key !== 'effects') sink.set(move, key, /^\d+$/.test(value) ? Number(value) : value, place);
    else if (nameKey(value) !== 'none') sink.append(move, key, value, place);
  }
  return true;
}

/** Whether this is the sentence that the layout prints under a power. */
export function describes(move: Move, text: string): boolean {
  return move.kind === 'powers' && text.split(' ').length >= 6;
}
