/** `--vary`: a path, and the values that it takes. */
import { Names } from '../../scenario/find-name.js';
import { refuse, atOption, type Place } from '../../scenario/input-error.js';
import { grouped } from '../../scenario/limits.js';
import { parsePath, splitAssignment } from '../../scenario/parse/overlay.js';
import { toData } from '../../scenario/parse/tree.js';
import { parseValue } from '../../scenario/parse/yaml-tree.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { power as raised } from '../../sim/math.js';
import { nameKey } from '../../sim/names.js';
import { valueText, type Axis, type Value } from './results.js';

export const MOST_POINTS = 2500;
/** Without a step, a range of whole numbers has up to this many steps: alone, and as one of two. */
const MOST_STEPS = [40, 12];
const DECIMAL_STEPS = 12;
const DIE_SIZES = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const FORMS = 'Write a range such as 1..6, 40..120:10 or 2d4..5d4, or a list such as true,false.';

const NUMBER = /^[-+]?(\d+(\.\d+)?|\.\d+)$/;
const DICE = /^(\d*)d(\d+)([-+]\d+)?$/i;

type Values = Pick<Axis, 'kind' | 'values'>;

/** Without the dust that adding decimals leaves. */
export function tidy(value: number): number {
  return Number(value.toFixed(10)) + 0;
}

/** The least of 1, 2, 5, 10, 20 and so on, or their tenths and hundredths, that is at least `step`. */
function roundStep(step: number): number {
  const power = raised(10, Math.floor(Math.log10(step)));
  return ([1, 2, 5].find((times) => times * power >= step * (1 - 1e-9)) ?? 10) * power;
}

function refuseSize(count: number, place: Place): never {
  const message = `This makes ${grouped(count)} points; the limit is ${grouped(MOST_POINTS)}.`;
  refuse(place, message, 'Take a longer step, as in 40..120:10.');
}

/** Rising, with both ends, however the last step falls. */
function stepsBetween(a: number, b: number, step: number, place: Place): number[] {
  const [from, to] = [Math.min(a, b), Math.max(a, b)];
  const steps = Math.ceil((to - from) / step - 1e-9);
  if (!(steps < MOST_POINTS)) refuseSize(steps + 1, place);
  return [...Array.from({ length: steps }, (_, i) => tidy(from + i * step)), to];
}

function diceRange(ends: RegExpExecArray[], step: number, place: Place): string[] {
  const [from, to] = ends.map(([, count, sides, bonus = '0']) => [count || '1', sides, bonus].map(Number));
  const moving = [0, 1, 2].filter((part) => from[part] !== to[part]);
  if (moving.length > 1) {
    const hint = 'Change one of them, as in 2d4..5d4 or 2d4..2d12, or list the values: 2d4,2d6,3d6.';
    refuse(place, 'A range of dice changes their number, their size or their bonus.', hint);
  }
  const [part = 0] = moving;
  const all = stepsBetween(from[part], to[part], step, place);
  const taken = all.filter((n) => part !== 1 || DIE_SIZES.includes(n) || n === from[1] || n === to[1]);
  return taken.map((n) => {
    const [count, sides, bonus] = from.with(part, n);
    return `${count}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}`;
  });
}

function readRange(ends: string[], stepText: string | undefined, mostSteps: number, place: Place): Values {
  const given = stepText === undefined ? undefined : Number(stepText);
  if (stepText !== undefined && !(NUMBER.test(stepText) && Number(stepText) > 0)) {
    refuse(place, `The step must be a number above 0, but it is "${stepText}".`);
  }
  const dice = ends.flatMap((end) => [DICE.exec(end)].filter((match) => match !== null));
  if (dice.length === 2) {
    if (!Number.isInteger(given ?? 1)) refuse(place, 'The step of a range of dice must be a whole number.');
    return { kind: 'dice', values: diceRange(dice, given ?? 1, place) };
  }
  if (!ends.every((end) => NUMBER.test(end) && Math.abs(Number(end)) < 1e15)) {
    refuse(place, `There is no range from "${ends[0]}" to "${ends[1]}".`, FORMS);
  }
  const [from, to] = ends.map(Number);
  const span = Math.abs(to - from) || 1;
  const whole = ![...ends, stepText ?? ''].some((text) => text.includes('.'));
  const step = given ?? (whole ? Math.max(1, roundStep(span / mostSteps)) : roundStep(span / DECIMAL_STEPS));
  return { kind: whole ? 'whole' : 'decimal', values: stepsBetween(from, to, step, place) };
}

function meanRoll(dice: string): number {
  const [, count, sides, bonus = '0'] = DICE.exec(dice) ?? [];
  return (Number(count || 1) * (Number(sides) + 1)) / 2 + Number(bonus);
}

function readList(text: string, place: Place): Values {
  const values = toData(parseValue(`[${text}]`, place.file)) as Value[];
  if (values.every((value) => typeof value === 'number')) {
    if (!values.every(Number.isFinite)) refuse(place, 'Every number must be finite.');
    return {
      kind: text.includes('.') || !values.every(Number.isInteger) ? 'decimal' : 'whole',
      values: values.sort((a, b) => a - b),
    };
  }
  const dice = values.filter((value) => typeof value === 'string').filter((value) => DICE.test(value));
  if (dice.length < values.length) return { kind: 'choices', values };
  return { kind: 'dice', values: dice.sort((a, b) => meanRoll(a) - meanRoll(b)) };
}

function labelOf(parts: string[]): string {
  const [top, next, ...rest] = parts;
  if (top === 'rules' && next === 'costs' && rest.length > 0) return `the price of ${rest.join(' ')}`;
  if (top === 'builds' && rest.length > 0) return [next, ...(rest.length > 2 ? rest.slice(1) : rest)].join(' ');
  return (next !== undefined && (top === 'rules' || top === 'field') ? parts.slice(1) : parts).join('.');
}

function readAxis(given: string, mostSteps: number): Axis {
  const place = atOption('vary', given);
  if (!/=.*\S/s.test(given))
    refuse(place, 'This is not of the form PATH=VALUES.', 'Write it like field.distance=1..8.');
  const [path, text] = splitAssignment(given, place);
  const range = /^([^,"'[{]*?)\.\.([^,:]*)(?::(.*))?$/.exec(text);
  const { kind, values } = range
    ? readRange([range[1].trim(), range[2].trim()], range[3]?.trim(), mostSteps, place)
    : readList(text, place);
  if (values.some((value) => typeof value === 'string' && /\d\.\.\d/.test(value))) {
    refuse(place, 'This mixes a range with a list.', FORMS);
  }
  const distinct = [...new Map(values.map((value) => [valueText(value), value])).values()];
  if (distinct.length < 2) refuse(place, 'A sweep needs at least two values.', `${FORMS} For one value, use \`set\`.`);
  return { given, path, label: labelOf(parsePath(path, place)), kind, values: distinct };
}

export function readAxes(vary: readonly string[]): Axis[] {
  const place = atOption('vary');
  if (vary.length === 0) refuse(place, 'A sweep needs something to vary.', 'Add `vary` field.distance=1..8, say.');
  if (vary.length > 2) refuse(place, `A sweep varies one or two values, but this is given ${vary.length} times.`);
  const axes = vary.map((given) => readAxis(given, MOST_STEPS[vary.length - 1]));
  if (axes.length === 2 && nameKey(axes[0].path) === nameKey(axes[1].path)) {
    refuse(place, `${axes[0].path} is varied twice.`, 'List all of its values once.');
  }
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  return count > MOST_POINTS ? refuseSize(count, place) : axes;
}

function lookUp(data: unknown, [key, ...rest]: readonly string[]): unknown {
  if (key === undefined) return data;
  if (typeof data !== 'object' || data === null) return undefined;
  const entries = new Map<string, unknown>(
    Array.isArray(data) ? data.map((item: unknown) => [String(lookUp(item, ['name'])), item]) : Object.entries(data),
  );
  const found = new Names(entries.keys()).find(key);
  return found === undefined ? undefined : lookUp(entries.get(found), rest);
}

/** The axis with the value that the scenario has there, as written or by default. */
export function withCurrent(axis: Axis, { document, rules, field }: Scenario): Axis {
  const path = parsePath(axis.path, atOption('vary'));
  const current = lookUp(document, path) ?? lookUp({ rules, field }, path);
  const simple = typeof current === 'string' || typeof current === 'number' || typeof current === 'boolean';
  return simple ? { ...axis, current } : axis;
}
