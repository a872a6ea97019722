/** A scenario on a disk, with every file that it reads, as a project. */
import { dirname, relative } from 'pathe';
import { Context } from '../../commands/context.js';
import type { Host } from '../../commands/host.js';
import { supplyDex } from '../../dex/dex.js';
import type { Overrides } from '../../scenario/import/overrides.js';
import { withWorkbooks } from '../../scenario/import/workbook.js';
import { Problems, refuse } from '../../scenario/input-error.js';
import { LIMITS } from '../../scenario/limits.js';
import { decode } from '../../scenario/parse/read-text.js';
import { nameOf } from '../../scenario/parse/tree.js';
import type { Project, TextFile } from './project.js';
import { inline } from './splice.js';

type GatherOptions = Pick<Overrides, 'ruleset'> & { onFile?: (file: string) => void };

/** Its files are named from the folder that holds them all, so that the page tells nothing else of the disk. */
async function projectOf(file: string, host: Host, options: GatherOptions): Promise<Project> {
  supplyDex(host.dex);
  const context = new Context({ ...host, plugins: undefined }, options);
  const source = context.read(file);
  // The page is a place to mend a scenario, so only one that it could never play is refused.
  const problems = new Problems();
  await context.resolve(source, { purpose: 'market' }).catch((error: unknown) => problems.keep(error));
  const fatal = problems
    .toError()
    .problems.find(({ message }) => /is a plug-in|more than one ruleset|^There is no (game )?file/.test(message));
  if (fatal) refuse(fatal, fatal.message, fatal.hint);

  const paths = [...context.files].map((each) => host.files.realPath(each));
  let folder = dirname(paths[0]);
  while (paths.some((path) => relative(folder, path).startsWith('../'))) folder = dirname(folder);
  const files = paths.map((path): TextFile => {
    const text = decode(host.files.read(path, LIMITS.fileBytes), path, () => undefined);
    // The line that `init` writes for editors names a path on this machine.
    return [relative(folder, path), text.replace(/^# yaml-language-server:.*\n/, '')];
  });
  const ruleset = options.ruleset ?? nameOf(source.root.entries.get('ruleset'));
  if (source.bare === undefined && options.ruleset === undefined) return { files };
  const key = source.bare === undefined ? 'extends' : 'import';
  const title = nameOf(source.root.entries.get('title'));
  const text = `title: ${inline(title)}\nruleset: ${inline(ruleset)}\n${key}: ${inline(files[0][0])}\n`;
  return { files: [['workbench.yaml', text], ...files] };
}

/** A workbook goes in as its CSV, under its own name. */
export const gather = (file: string, host: Host, options: GatherOptions = {}): Promise<Project> =>
  withWorkbooks(host.files, (files) => projectOf(file, { ...host, files }, options));
