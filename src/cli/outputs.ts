import { isDevice, objectionTo, overwritesInput, realPath, reasonOf, writeOutput } from '../report/files.js';
import { jsonPieces } from '../report/json.js';
import type { OutputKind } from '../report/output-kinds.js';
import { plain } from '../report/terminal.js';
import { Problems, refuse } from '../scenario/input-error.js';
import { RunError } from '../sim/errors.js';
import { note, say } from './print.js';

const STDOUT = '-';

export interface Output<Results> {
  flag: string;
  /** What it is called once it is written. */
  label: string;
  kind: OutputKind;
  /** A path, `-` for standard output, or nothing if it is not wanted. */
  file: string | undefined;
  render(results: Results): string | Iterable<string>;
}

export function jsonOutput(file: string | true | undefined, kind: OutputKind = 'results'): Output<unknown> {
  return { flag: '--json', label: 'JSON', kind, file: file === true ? STDOUT : file, render: jsonPieces };
}

/** Where a command's results go. Making one checks that they can, so that no battle is played in vain. */
export class Outputs<Results> {
  private readonly wanted: (Output<Results> & { file: string; force?: boolean })[];
  private readonly flagByPath = new Map<string, string>();

  constructor(outputs: Output<Results>[], { force }: { force?: boolean }) {
    this.wanted = outputs.flatMap(({ file, ...output }) => (file === undefined ? [] : [{ ...output, file, force }]));
    const problems = new Problems();
    for (const output of this.wanted) {
      const { flag, file } = output;
      const objection = file === STDOUT ? undefined : objectionTo(output);
      if (objection) {
        const hint = objection.forcible
          ? `Give ${flag} another file, or - for standard output. To replace this one, add --force.`
          : `Give ${flag} another file.`;
        problems.error({ file: flag }, `"${file}" cannot be written: ${objection.reason}.`, hint);
      }
      if (objection || (file !== STDOUT && isDevice(file))) continue;
      const path = file === STDOUT ? STDOUT : realPath(file);
      const other = this.flagByPath.get(path);
      const where = file === STDOUT ? 'standard output' : `"${file}"`;
      if (other) problems.error({ file: flag }, `${other} already writes to ${where}.`, 'Give each a file of its own.');
      this.flagByPath.set(path, flag);
    }
    problems.throwIfAny();
  }

  /** Refuses to go on if a file that was read would be overwritten, even by force. */
  readonly protect = (file: string): void => {
    const flag = this.flagByPath.get(realPath(file));
    if (flag) refuse({ file: flag }, overwritesInput(file), `Give ${flag} another file.`);
  };

  /** Writes the files, and shows the text unless standard output is taken. One that fails does not stop the rest. */
  deliver(results: Results, text: () => string): void {
    const failures: string[] = [];
    const attempt = (what: string, write: () => void): void => {
      try {
        write();
      } catch (error) {
        failures.push(`${what} could not be written: ${reasonOf(error)}.`);
      }
    };
    const piecesOf = (output: Output<Results>): Iterable<string> => {
      const content = output.render(results);
      return typeof content === 'string' ? [content] : content;
    };
    const piped = this.wanted.find(({ file }) => file === STDOUT);
    attempt('Standard output', () => {
      if (piped) for (const piece of piecesOf(piped)) process.stdout.write(piece);
      else say(text());
    });
    const written: string[] = [];
    for (const output of this.wanted.filter((each) => each !== piped)) {
      attempt(`"${output.file}"`, () => {
        writeOutput(output, piecesOf(output));
        written.push(`${output.label}: ${output.file}`);
      });
    }
    if (written.length > 0) (piped ? note : say)((piped ? written : ['', ...written]).map(plain).join('\n'));
    if (failures.length > 0) throw new RunError(failures.join('\n'));
  }
}
