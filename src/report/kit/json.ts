/** Results as JSON, in pieces, since those of a large league are longer than a string can be. */
import { isBlock } from '../../scenario/parse/tree.js';
import type { Output, OutputKind } from './output-kinds.js';

/** A longer list has an item to a line, which keeps the file small enough for other programs to read. */
const LONG_LIST = 1000;
/** Lists deeper than this belong to one matchup or one row, and are short. */
const DEEPEST_CUT = 3;

/** Lists of numbers stay on one line, or histograms would be most of the file. */
function indented(value: unknown, indent: string): string {
  return (JSON.stringify(value, null, 2) ?? 'null')
    .replace(/\[\n[\s\d.,e+[\]-]*\d\n[\s\]]*\]/g, (list) => list.replace(/\s/g, ''))
    .replaceAll('\n', `\n${indent}`);
}

function* piecesOf(value: unknown, depth: number): Generator<string> {
  const indent = '  '.repeat(depth);
  const isList = Array.isArray(value) && value.some(isBlock);
  const entries = depth <= DEEPEST_CUT && (isList || isBlock(value)) ? Object.entries(value) : [];
  const kept = entries.filter(([, item]) => isList || item !== undefined);
  if (kept.length === 0) return yield indented(value, indent);
  for (const [at, [key, item]] of kept.entries()) {
    yield `${at > 0 ? ',' : isList ? '[' : '{'}\n${indent}  ${isList ? '' : `${JSON.stringify(key)}: `}`;
    if (isList && kept.length > LONG_LIST) yield JSON.stringify(item);
    else yield* piecesOf(item, depth + 1);
  }
  yield `\n${indent}${isList ? ']' : '}'}`;
}

/** Each piece is worth a write of its own. */
const PIECE = 1 << 20;

function* jsonPieces(results: unknown): Generator<string> {
  let held = '';
  for (const piece of piecesOf(results, 0)) {
    if ((held += piece).length < PIECE) continue;
    yield held;
    held = '';
  }
  yield `${held}\n`;
}

export const JSON_OUTPUT: Output<object> & { kind: OutputKind } = {
  label: 'JSON',
  kind: {
    called: 'file of results',
    opening: /^\s*\{\s*"format":\s*\d+,\s*("version":\s*"[^"]*",\s*"(title|command)"|"command":\s*"check"):?/,
  },
  help: 'write the results as JSON',
  render: jsonPieces,
};
