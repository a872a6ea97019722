/** Look-up tables, by number or by word, and nested for each further value. */
import { nameKey } from '../../../sim/names.js';
import type { Path } from '../../../sim/ruleset.js';
import type { Lookup } from '../game.js';
import type { Fault, NameList } from './names.js';
import type { WrittenTable } from './schema.js';

type Row = Lookup['rows'][number];

/** For each value that a table is looked up by, whether it is a word. */
export function keysOf(table: number | Lookup): boolean[] {
  if (typeof table === 'number') return [];
  const inner = [table.otherwise, ...table.rows.map(([, row]) => row)].map(keysOf);
  return [table.exact, ...inner.reduce((longest, each) => (each.length > longest.length ? each : longest))];
}

export function readTable(written: WrittenTable, path: Path, words: NameList, fault: Fault): Lookup {
  const entries = Object.entries(written).map(([key, value]): [string, number | Lookup] => [
    key,
    typeof value === 'number' ? value : readTable(value, [...path, key], words, fault),
  ]);
  const listed = entries.filter(([key]) => nameKey(key) !== 'else');
  const otherwise = entries.find((entry) => !listed.includes(entry))?.[1];
  const numbers = listed.map(([key]) =>
    parseFloat(/^(-?[\d.]{1,12})(\+| ?(?:[-–]|to) ?[\d.]+)?$/.exec(key)?.[1] ?? ''),
  );
  const exact = numbers.every(Number.isNaN);
  if (listed.length === 0) fault(path, 'This table has no rows.', 'Write it like { 1: 6, 4: 5, 7: 4 }.');
  else if (!exact && numbers.some(Number.isNaN)) {
    const [key] = listed[numbers.findIndex(Number.isNaN)];
    fault([...path, key], `"${key}" is not a number, as the other rows are.`, 'Give each row the number it starts at.');
  }
  const rows = listed.map(([key, value], at): Row => [exact ? words.add(key) : numbers[at] || 0, value]);
  for (const [at, [key]] of listed.entries()) {
    const last = Number(/^-?\d+ ?(?:[-–]|to) ?(\d+)$/.exec(key)?.[1]);
    const next = Math.min(...numbers.filter((first) => first > numbers[at]));
    if (exact || Number.isNaN(last) || next === last + 1) continue;
    if (last < numbers[at]) fault([...path, key], `The row "${key}" runs backwards.`, 'Put the lower number first.');
    else if (next <= last) fault([...path, key], `${next} is in two rows.`, `End this one at ${next - 1}.`);
    else if (otherwise !== undefined) rows.push([last + 1, otherwise]);
    else if (next < Infinity) fault([...path, key], `No row has ${last + 1}.`, 'Add one, or an "else" for all others.');
  }
  rows.sort((a, b) => a[0] - b[0]);
  return { exact, rows, otherwise: otherwise ?? (exact ? 0 : rows[0][1]) };
}
