/** Pasted text and dropped files, into a project. */
import { unzipSync } from 'fflate';
import { basename, dirname, join, parse, relative } from 'pathe';
import { memoryFiles } from '../../host/web/files.js';
import { scenarioYaml } from '../../report/kit/page.js';
import { openFile, scenarioOf, type ImportState } from '../../scenario/import/index.js';
import { withWorkbooks } from '../../scenario/import/workbook.js';
import { Problems, refuse } from '../../scenario/input-error.js';
import { LIMITS } from '../../scenario/limits.js';
import { plainText } from '../../scenario/parse/read-text.js';
import { childOf, isBlock, nameOf, toData, type Node } from '../../scenario/parse/tree.js';
import { parseTree } from '../../scenario/parse/yaml-tree.js';
import { withFile, type Project, type TextFile } from '../project/project.js';
import { inline, spliced } from '../project/splice.js';

export interface Brought {
  /** Nothing for pasted text. */
  name?: string;
  bytes: Uint8Array;
}

export interface IntakeChoice {
  /** For builds that could be played under any. */
  ruleset?: string;
  /** The project to add builds to, instead of starting another. */
  into?: Project;
  /** Builds could go into a project that is open, so the user must say where. */
  ask?: boolean;
  /** The files that `into` names, which these are. */
  missing?: string[];
}

export type Intake =
  | { project: Project; results?: { command: string } }
  /** Builds, with no saying where they go. */
  | { undecided: true };

interface Sorted {
  kind: 'scenario' | 'game' | 'builds';
  file: TextFile;
  tree?: Node;
  /** Of builds that can belong to only one. */
  ruleset?: string;
}

const PLUG_IN = /\.[cm]?[jt]s$/i;

function unzipped(brought: Brought): Brought[] {
  const { name = '', bytes } = brought;
  if (!/\.zip$/i.test(name)) return [brought];
  let size = 0;
  try {
    const files = unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize) <= LIMITS.fileBytes });
    const kept = Object.entries(files).filter(([each]) => !/\/$|(^|\/)(\.|__MACOSX)/.test(each));
    if (size <= LIMITS.fileBytes) return kept.map(([each, content]) => ({ name: each, bytes: content }));
  } catch {
    refuse({ file: name }, 'This ZIP file is damaged.');
  }
  refuse({ file: name }, `What this holds is larger than the limit of ${LIMITS.fileBytes / 1e6} MB.`);
}

/** Results may be far larger than a scenario, so they are not read as one. */
function resultsIn({ name = 'Pasted text', bytes }: Brought): { command: string; scenario: object } | undefined {
  if (!plainText(bytes.subarray(0, 200)).trimStart().startsWith('{')) return;
  const text = plainText(bytes);
  const asWritten = /^\s*\{\s*"format":\s*\d+,\s*"(version|command)"/.test(text);
  let results: unknown;
  try {
    results = JSON.parse(text);
  } catch {
    if (asWritten) refuse({ file: name }, 'This file of results is damaged, perhaps because it was cut short.');
  }
  if (isBlock(results) && typeof results.command === 'string' && isBlock(results.scenario))
    return { ...results, command: results.command, scenario: results.scenario };
  if (asWritten) refuse({ file: name }, 'These results hold no scenario to work on.', 'Open the scenario itself.');
}

async function sorted({ name, bytes }: Brought): Promise<Sorted> {
  const file = name ?? 'Pasted text';
  if (PLUG_IN.test(file))
    refuse({ file }, 'This is a plug-in. The workbench never runs code from a file.', 'Use the command line for it.');
  const files = { ...memoryFiles([]), read: (_: string, most: number) => bytes.subarray(0, most) };
  const reading: ImportState = { files, imports: 0, notes: [] };
  const { text, layout } = await withWorkbooks(files, async (own) =>
    openFile(file, undefined, { ...reading, files: own }),
  );
  if (layout) {
    const ruleset = nameOf(childOf(scenarioOf(layout, text, file, reading), 'ruleset'));
    return { kind: 'builds', file: [name ?? 'pasted.txt', text], ruleset };
  }
  // A scenario with a slip in it is opened all the same, so that it can be mended here.
  const tree = new Problems().attempt(() => parseTree(text, file));
  if (tree && tree.kind !== 'map') {
    const hint = 'The workbench opens scenarios, game files, results, forum sheets, Showdown teams and spreadsheets.';
    refuse({ file }, 'This is nothing that evenmatch can read.', hint);
  }
  const kind = childOf(tree, 'actions') && !childOf(tree, 'ruleset') ? 'game' : 'scenario';
  return { kind, file: [name ?? `${kind}.yaml`, text], tree };
}

function freeName({ files }: Project, name: string): string {
  const { dir, name: stem, ext } = parse(name);
  let free = name;
  for (let number = 2; files.some(([other]) => other === free); number++) free = join(dir, `${stem}-${number}${ext}`);
  return free;
}

function importing(project: Project, [given, text]: TextFile): Project {
  const [main, scenario] = project.files[0];
  const name = freeName(project, join(dirname(main), basename(given)));
  const tree = childOf(parseTree(scenario, main), 'import');
  const imports = [...(tree ? [toData(tree) ?? []].flat() : []), relative(dirname(main), name)];
  return withFile(withFile(project, name, text), main, spliced(scenario, ['import'], imports, {}));
}

/** Of several scenarios, one that no other names. */
function topOf(scenarios: readonly Sorted[]): Sorted | undefined {
  const isNamed = ({ file: [name] }: Sorted): boolean =>
    scenarios.some(({ tree }) => {
      const bases = childOf(tree, 'extends');
      return bases && [toData(bases)].flat().some((base) => basename(String(base)) === basename(name));
    });
  return scenarios.find((each) => !isNamed(each)) ?? scenarios[0];
}

export async function intake(
  brought: readonly Brought[],
  { ruleset, into, ask, missing }: IntakeChoice,
): Promise<Intake> {
  const all = brought.flatMap(unzipped);
  const results = all.length === 1 ? resultsIn(all[0]) : undefined;
  if (results) return { project: { files: [['scenario.yaml', scenarioYaml(results.scenario)]] }, results };
  if (all.length === 0) refuse({ file: brought[0]?.name ?? 'Pasted text' }, 'This is empty.');
  const files = await Promise.all(all.map(sorted));
  const ofKind = (kind: Sorted['kind']): Sorted[] => files.filter((each) => each.kind === kind);
  const [top, [game], builds] = [topOf(ofKind('scenario')), ofKind('game'), ofKind('builds')];
  if (into && missing)
    return { project: files.reduce((whole, { file }, at) => withFile(whole, missing[at], file[1]), into) };
  if (into && builds.length < files.length)
    refuse({ file: (top ?? game).file[0] }, 'Only builds can be added to a scenario.', 'Open this by itself.');
  if (into) return { project: builds.map(({ file }) => file).reduce(importing, into) };
  if (top) return { project: { files: [top, ...files.filter((each) => each !== top)].map(({ file }) => file) } };

  const rules = game ? `./${game.file[0]}` : (ruleset ?? builds.find((each) => each.ruleset)?.ruleset);
  if (rules === undefined || (ask && !game)) return { undecided: true };
  const beside: Project = { files: game ? [game.file] : [] };
  const title = parse((game ?? builds[0]).file[0]).name;
  const lines = [
    `title: ${inline(title === 'pasted' ? 'Pasted builds' : title)}`,
    `ruleset: ${inline(rules)}`,
    'battles: 20k',
  ];
  if (builds.length === 0) lines.push('builds:', '  First: {}', '  Second: {}');
  const project: Project = { files: [[freeName(beside, 'scenario.yaml'), `${lines.join('\n')}\n`], ...beside.files] };
  return { project: builds.map(({ file }) => file).reduce(importing, project) };
}
