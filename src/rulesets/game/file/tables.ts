/** Look-up tables, by number or by word, and nested for each further value. */
import { nameKey } from '../../../sim/names.js';
import type { Path } from '../../../sim/ruleset.js';
import type { Lookup } from '../game.js';
import type { Fault, NameList } from './names.js';
import type { WrittenTable } from './schema.js';

export const depthOf = (table: number | Lookup): number =>
  typeof table === 'number' ? 0 : 1 + Math.max(depthOf(table.otherwise), ...table.rows.map(([, row]) => depthOf(row)));

export function readTable(written: WrittenTable, path: Path, words: NameList, fault: Fault): Lookup {
  const entries = Object.entries(written).map(([key, value]): [string, number | Lookup] => [
    key,
    typeof value === 'number' ? value : readTable(value, [...path, key], words, fault),
  ]);
  const listed = entries.filter(([key]) => nameKey(key) !== 'else');
  const otherwise = entries.find((entry) => !listed.includes(entry))?.[1];
  const numbers = listed.map(([key]) => parseFloat(/^(-?[\d.]{1,12})(\+|[-–][\d.]+)?$/.exec(key)?.[1] ?? ''));
  const exact = numbers.every(Number.isNaN);
  if (listed.length === 0) fault(path, 'This table has no rows.', 'Write it like { 1: 6, 4: 5, 7: 4 }.');
  else if (!exact && numbers.some(Number.isNaN)) {
    const [key] = listed[numbers.findIndex(Number.isNaN)];
    fault([...path, key], `"${key}" is not a number, as the other rows are.`, 'Give each row the number it starts at.');
  }
  const rows = listed
    .map(([key, value], at): Lookup['rows'][number] => [exact ? words.add(key) : numbers[at] || 0, value])
    .sort((a, b) => a[0] - b[0]);
  return { exact, rows, otherwise: otherwise ?? (exact ? 0 : rows[0][1]) };
}
