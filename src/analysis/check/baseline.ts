/** The baseline file. Format 1 must open for ever: add only optional keys, or else a new format beside it. */
import { visit } from 'jsonc-parser';
import { z } from 'zod';
import { Problems, refuse } from '../../scenario/input-error.js';
import { LIMITS } from '../../scenario/limits.js';
import { decode, readBytes } from '../../scenario/parse/read-text.js';
import type { Files } from '../../scenario/parse/reader.js';
import { placeAt } from '../../scenario/parse/tree.js';
import { parseTree } from '../../scenario/parse/yaml-tree.js';
import type { GatedScenario } from './plan.js';

export const BASELINE_FORMAT = 1;
export const BASELINE_KIND = { called: 'baseline', opening: /^\s*\{[^{]*"kind":\s*"evenmatch baseline"/ };
/** The baseline of many thousands of matchups is larger than a scenario may be. */
const MOST_BYTES = 40 * LIMITS.fileBytes;
const RECORD_IT = 'Restore it from version control, or record it again with `update`.';

const share = z.number().min(0).max(1);
const spread = z.object({
  mean: z.number().min(0),
  sd: z.number().min(0),
  /** Values near the 10th, 50th and 90th percentiles, each with the share of battles at or below it. */
  atMost: z.array(z.tuple([z.int().min(0), share])).min(1),
});
const matchup = z
  .object({
    a: z.string(),
    b: z.string(),
    battles: z.int().min(1),
    winRate: share,
    score: share,
    drawRate: share,
    timeoutRate: share,
    rounds: spread,
    /** A game that is one function has neither. */
    damageDealt: spread.optional(),
    damageTaken: spread.optional(),
  })
  .refine((each) => Math.abs(each.winRate + (each.drawRate + each.timeoutRate) / 2 - each.score) < 1e-4, {
    path: ['score'],
    error: 'it does not agree with the rates beside it',
  });
const scenario = z.object({
  name: z.string(),
  seed: z.int(),
  /** Every rule and every value on a sheet, by its path. */
  simulated: z.record(z.string(), z.unknown()),
  matchups: z
    .array(matchup)
    .min(1)
    .refine((all) => new Set(all.map(({ a, b }) => JSON.stringify([a, b]))).size === all.length, 'one is repeated'),
});
const schema = z.object({
  format: z.literal(BASELINE_FORMAT),
  kind: z.literal('evenmatch baseline'),
  version: z.string(),
  tolerance: z.number().positive().lt(0.5),
  scenarios: z
    .array(scenario)
    .min(1)
    .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, 'one is repeated'),
});

export type Spread = z.infer<typeof spread>;
export type RecordedMatchup = z.infer<typeof matchup>;
export type RecordedScenario = z.infer<typeof scenario>;
export type Baseline = z.infer<typeof schema>;

/** `JSON.parse` does not always say where. */
function lineOfFault(text: string): number | undefined {
  let first: number | undefined;
  try {
    visit(text, { onError: (_error, _offset, _length, line) => (first ??= line + 1) }, { disallowComments: true });
  } catch {
    // Brackets nested too deep for the stack.
  }
  return first;
}

function parseJson(text: string, file: string): unknown {
  if (text.trim() === '') refuse({ file }, 'This baseline is damaged: it is empty.', RECORD_IT);
  try {
    return JSON.parse(text);
  } catch {
    const why = /^<{7} /m.test(text) ? 'it has a merge conflict' : 'it is not whole JSON';
    refuse({ file, line: lineOfFault(text) }, `This baseline is damaged: ${why}.`, RECORD_IT);
  }
}

export function parseBaseline(text: string, file: string): Baseline {
  const data = parseJson(text, file);
  const { format } = z.object({ format: z.number() }).safeParse(data).data ?? {};
  if (format !== undefined && format > BASELINE_FORMAT) {
    const message = `This baseline is in format ${format}, which is newer than this version of evenmatch can read.`;
    refuse({ file }, message, 'Upgrade evenmatch.');
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  if (issues.some(({ path }) => path.length === 0 || path[0] === 'kind')) {
    refuse({ file }, 'This is not a baseline, or it is damaged.', 'A baseline is written by `update`.');
  }
  const path = issues[0].path.filter((key) => typeof key !== 'symbol');
  const tree = new Problems().attempt(() => parseTree(text, file));
  const why = issues[0].message.replace(/^./, (letter) => letter.toLowerCase());
  refuse(tree ? placeAt(tree, path) : { file }, `This baseline is damaged at "${path.join('.')}": ${why}.`, RECORD_IT);
}

export function readBaseline(file: string, files: Files): Baseline {
  if (!files.kindOf(file)) refuse({ file }, 'There is no such baseline.', 'Record it with `update`, and commit it.');
  return parseBaseline(decode(readBytes(file, files, undefined, MOST_BYTES), file), file);
}

/** One scenario and a baseline of one belong together whatever they are called. */
export function withRecords(
  entries: GatedScenario[],
  { scenarios }: Baseline,
  file: string,
  partial: boolean,
): GatedScenario[] {
  const hint = 'Record it again with `update`, naming every scenario.';
  return entries.map((entry) => {
    const only = entries.length === 1 && scenarios.length === 1 ? scenarios[0] : undefined;
    const recorded = only ?? scenarios.find(({ name }) => name === entry.name);
    if (!recorded) refuse({ file }, `This baseline has no scenario "${entry.name}".`, hint);
    const known = new Set(recorded.matchups.map(({ a, b }) => JSON.stringify([a, b].sort())));
    const shared = entry.scenario.matchups.some(({ sides }) =>
      known.has(JSON.stringify(sides.map(({ name }) => name).sort())),
    );
    if (!shared && !partial) refuse({ file }, `This baseline has none of the matchups of "${entry.name}".`, hint);
    return { ...entry, recorded };
  });
}

const json = (value: unknown): string => JSON.stringify(value);
const pairs = (object: object): string[] =>
  Object.entries(object).map(([key, value]) => `${json(key)}: ${json(value)}`);

function block(open: string, lines: string[], close: string): string {
  return `${open}\n  ${lines.join(',\n').replaceAll('\n', '\n  ')}\n${close}`;
}

function matchupText({ a, b, battles, rounds, damageDealt, damageTaken, ...rates }: RecordedMatchup): string {
  const spreads = Object.entries({ rounds, damageDealt, damageTaken }).flatMap(([key, value]) =>
    value ? [`"${key}": { ${pairs(value).join(', ')} }`] : [],
  );
  return block('{', [pairs({ a, b, battles }).join(', '), pairs(rates).join(', '), ...spreads], '}');
}

/** JSON with a line for each thing that can change by itself, so that it diffs well. */
export function baselineText({ scenarios, ...head }: Baseline): string {
  const each = scenarios.map(({ simulated, matchups, ...rest }) => {
    const parts = [
      block('"simulated": {', pairs(simulated), '}'),
      block('"matchups": [', matchups.map(matchupText), ']'),
    ];
    return block('{', [...pairs(rest), ...parts], '}');
  });
  return `${block('{', [...pairs(head), block('"scenarios": [', each, ']')], '}')}\n`;
}
