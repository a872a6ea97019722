import { plain } from '../report/terminal.js';
import { Problems, refuse } from '../scenario/input-error.js';
import { RunError } from '../sim/errors.js';
import { isDevice, realPath, reasonOf, whyUnwritable, writeWhole } from '../report/files.js';
import { note, say } from './print.js';

const STDOUT = '-';

export interface Output<Results> {
  flag: string;
  /** What it is called once it is written. */
  label: string;
  /** A path, `-` for standard output, or nothing if it is not wanted. */
  file: string | undefined;
  render(results: Results): string;
}

export function jsonOutput(file: string | true | undefined): Output<unknown> {
  // Lists of numbers stay on one line, or histograms would be most of the file.
  const render = (results: unknown): string =>
    JSON.stringify(results, null, 2).replace(/\[\n[\s\d.,e+[\]-]*\d\n[\s\]]*\]/g, (list) => list.replace(/\s/g, ''));
  return {
    flag: '--json',
    label: 'JSON',
    file: file === true ? STDOUT : file,
    render: (results) => `${render(results)}\n`,
  };
}

/** Where a command's results go. Making one checks that they can, so that no battle is played in vain. */
export class Outputs<Results> {
  private readonly wanted: (Output<Results> & { file: string })[];
  private readonly flagByPath = new Map<string, string>();

  constructor(outputs: Output<Results>[]) {
    this.wanted = outputs.flatMap(({ file, ...output }) => (file === undefined ? [] : [{ ...output, file }]));
    const problems = new Problems();
    for (const { flag, file } of this.wanted) {
      const reason = file === STDOUT ? undefined : whyUnwritable(file);
      if (reason)
        problems.error({ file: flag }, `"${file}" cannot be written: ${reason}.`, `Give ${flag} another file.`);
      if (reason || (file !== STDOUT && isDevice(file))) continue;
      const path = file === STDOUT ? STDOUT : realPath(file);
      const other = this.flagByPath.get(path);
      const where = file === STDOUT ? 'standard output' : `"${file}"`;
      if (other) problems.error({ file: flag }, `${other} already writes to ${where}.`, 'Give each a file of its own.');
      this.flagByPath.set(path, flag);
    }
    problems.throwIfAny();
  }

  /** Refuses to go on if a file that was read would be overwritten. */
  readonly protect = (file: string): void => {
    const flag = this.flagByPath.get(realPath(file));
    if (flag) refuse({ file: flag }, `This would overwrite the scenario "${file}".`, `Give ${flag} another file.`);
  };

  /** Writes the files, and shows the text unless standard output is taken. One that fails does not stop the rest. */
  deliver(results: Results, text: () => string): void {
    const piped = this.wanted.find(({ file }) => file === STDOUT);
    say(piped ? piped.render(results) : text());
    const failures: string[] = [];
    const written: string[] = [];
    for (const output of this.wanted) {
      if (output === piped) continue;
      const content = output.render(results);
      try {
        writeWhole(output.file, content);
        written.push(`${output.label}: ${output.file}`);
      } catch (error) {
        failures.push(`"${output.file}" could not be written: ${reasonOf(error)}.`);
      }
    }
    if (written.length > 0) (piped ? note : say)((piped ? written : ['', ...written]).map(plain).join('\n'));
    if (failures.length > 0) throw new RunError(failures.join('\n'));
  }
}
