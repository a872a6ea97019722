/** A game's stats: what values each takes, and where a unit keeps them. */
import { nameKey } from '../../../sim/names.js';
import { suggest } from '../../../sim/suggest.js';
import { plain } from '../../shared/values.js';
import { GAME_LIMITS, type Price } from '../game.js';
import type { Fault, NameList } from './names.js';
import type { GameFile, WrittenStat } from './schema.js';

export interface Stat {
  name: string;
  kind: 'number' | 'dice' | 'word';
  /** Its first. Dice take three: count, sides and bonus. */
  slot: number;
  usual: number[];
  min: number;
  max: number;
  step: number;
  price?: Price;
  options?: { text: string; value: number[]; price?: number }[];
}

type Written = string | number;

/** Also as a profile prints it: `4+` or `6"`. */
function numberIn(written: Written): number[] | undefined {
  const [, digits] = /^([+-]?\d+(?:\.\d+)?)(?:\+|["”]|′′|in|ft)?$/.exec(plain(written)) ?? [];
  const value = typeof written === 'number' ? written : Number(digits);
  return Math.abs(value) <= GAME_LIMITS.value ? [value + 0] : undefined;
}

export function diceIn(written: Written): number[] | undefined {
  const match = /^(\d{0,3})d([1-9]\d{0,3})([+-]\d{1,6})?$/.exec(plain(written));
  const [bonus] = numberIn(written) ?? [];
  if (!match) return bonus === undefined ? undefined : [0, 1, bonus];
  const count = Number(match[1] || 1);
  return [count, count === 0 ? 1 : Number(match[2]), Number(match[3] ?? 0) + 0];
}

export const sameValue = (a: readonly number[], b: readonly number[]): boolean => a.every((each, i) => each === b[i]);

export const isOffered = ({ options }: Stat, value: readonly number[]): boolean =>
  options?.some((option) => sameValue(option.value, value)) ?? true;

/** A written value as its slots, or what it should have been, to follow "must be". */
export function readValue(stat: Stat, written: Written): number[] | string {
  const { kind, options, slot } = stat;
  const value =
    kind === 'word'
      ? options?.find(({ text }) => nameKey(text) === nameKey(String(written)))?.value
      : (kind === 'dice' ? diceIn : numberIn)(written);
  if (options && !value) return `one of ${options.map(({ text }) => text).join(', ')}`;
  if (!value) return kind === 'dice' ? 'dice such as 2d6+1, or a number' : 'a number';
  const most = [GAME_LIMITS.value, GAME_LIMITS.models][slot] as number | undefined;
  if (most && !(Number.isInteger(value[0]) && value[0] >= 1 && value[0] <= most))
    return `a whole number from 1 to ${most.toLocaleString('en-US')}`;
  return value;
}

export function valueIn({ slot, usual }: Stat, slots: readonly number[]): number[] {
  return slots.slice(slot, slot + usual.length);
}

/** As a sheet would have it. */
export function writeValue({ kind, options }: Stat, value: readonly number[]): Written {
  if (kind === 'word') return options?.find((option) => option.value[0] === value[0])?.text ?? '';
  const [count, sides, bonus] = value;
  if (kind === 'number' || count === 0) return value[value.length - 1];
  return `${count}d${sides}${bonus > 0 ? `+${bonus}` : bonus || ''}`;
}

function readStat(name: string, written: WrittenStat, slot: number, words: NameList, fault: Fault): Stat {
  const path = ['stats', name];
  const listed: [Written, number?][] | undefined = Array.isArray(written.options)
    ? written.options.map((text) => [text])
    : written.options && Object.entries(written.options);
  const cheapest = listed?.toSorted((a, b) => (a[1] ?? 0) - (b[1] ?? 0))[0];
  const first = written.default ?? cheapest?.[0] ?? (slot < 2 ? 1 : 0);
  const all = listed?.length ? listed.map(([text]) => text) : [first];
  const kind = slot < 2 || all.every(numberIn) ? 'number' : all.every(diceIn) ? 'dice' : 'word';
  const { min = -Infinity, max = Infinity, step = 1, price } = written;
  const usual = kind === 'dice' ? [0, 1, 0] : [1];
  const stat: Stat = { name, kind, slot, usual, min, max, step: step || 1, price };
  if (kind === 'word' && !listed?.length) {
    const hint = `Dice are like 2d6+1. For a word, list them all: { options: [${first}, other] }.`;
    fault(path, `"${first}" is neither a number nor dice.`, hint);
    return { ...stat, kind: 'number' };
  }
  const read = (text: Written, key: string): number[] => {
    const value = readValue(stat, text);
    if (typeof value !== 'string') return value;
    const hint = stat.options && suggest(String(text), all.map(String));
    fault([...path, key], `"${name}" must be ${value}, but this is "${text}".`, hint);
    return stat.options?.[0].value ?? usual;
  };
  if (listed?.length) {
    stat.options = listed.map(([text, points]) => ({
      text: String(text),
      value: kind === 'word' ? [words.add(String(text))] : read(text, 'options'),
      price: points,
    }));
  }
  stat.usual = read(first, 'default');
  if (!isOffered(stat, stat.usual))
    fault([...path, 'default'], `The default of "${name}" is not among its options.`, 'Add it to them.');
  if (step === 0) fault([...path, 'step'], 'A step of 0 buys nothing.', 'Leave it out for steps of 1.');
  else if (slot < 2 && !Number.isInteger(step)) fault([...path, 'step'], `"${name}" goes in whole steps.`);
  if (price !== undefined && (kind !== 'number' || listed)) {
    const hint = 'Price each of its values instead: options: { d6: 0, d8: 2 }.';
    fault([...path, 'price'], 'Only a plain number has a price for each step.', hint);
  }
  if (kind === 'number' && !(stat.usual[0] >= min && stat.usual[0] <= max))
    fault(path, `The default of "${name}", ${stat.usual[0]}, is outside its min and max.`, 'Change one of them.');
  return stat;
}

/** `hp` and `models` come first, and `cost` is there whether or not the file names it. */
export function readStats({ stats = {} }: GameFile, words: NameList, fault: Fault): Stat[] {
  const written = Object.entries(stats);
  const entry = (key: string): (typeof written)[number] => written.find(([name]) => nameKey(name) === key) ?? [key, {}];
  const [hp, models, cost] = ['hp', 'models', 'cost'].map(entry);
  if (![hp, models].some((each) => written.includes(each))) {
    const hint = 'Add "hp: 10", or "models: 5" for units of models with 1 HP each. Wounds or health must be named hp.';
    fault(['stats'], 'A game needs the stat "hp" or "models".', hint, true);
  }
  let slot = 0;
  return [...new Set([hp, models, ...written, cost])].map(([name, value]) => {
    const stat = readStat(name, typeof value === 'object' ? value : { default: value }, slot, words, fault);
    slot += stat.usual.length;
    return stat;
  });
}
