import { dirname, join, parse } from 'node:path';
import type { Command } from '../commands/command.js';
import { readAssets } from '../host/node/assets.js';
import { realPath } from '../host/node/files.js';
import { isDevice, objectionTo, whyFailed, writeOutput } from '../host/node/outputs.js';
import { flagOf } from '../report/kit/flags.js';
import { JSON_OUTPUT } from '../report/kit/json.js';
import { overwritesInput, type Destination, type Output } from '../report/kit/output-kinds.js';
import { pageHtml, REPORT_KIND } from '../report/kit/page.js';
import { plain } from '../report/kit/terminal.js';
import { Problems, refuse } from '../scenario/input-error.js';
import { RunError } from '../sim/errors.js';
import type { Flags } from './flags.js';
import { note, say } from './print.js';

const STDOUT = '-';

type Wanted = Omit<Output<object>, 'help'> & Destination & { flag: string };

function wantedBy({ name, page, outputs }: Command, scenario: string, flags: Flags): Wanted[] {
  const { out, open, report, force } = flags;
  if (open && out === STDOUT) refuse({ file: '--open' }, 'The report must go to a file to be opened.');
  if (!report && (open || out !== undefined))
    refuse({ file: '--no-report' }, `This cannot be used with ${open ? '--open' : '--out'}.`, 'Leave one out.');
  const all: Record<string, Omit<Output<object>, 'help'>> = { json: JSON_OUTPUT, ...outputs };
  if (page) {
    const render = (results: object): string => pageHtml(page(results), readAssets());
    all.out = { label: 'Report', kind: REPORT_KIND, ending: `${name}.html`, render };
  }
  const folder = out === undefined || /^(-$|\/dev\/)/.test(out) ? 'reports' : dirname(out);
  return Object.entries(all).flatMap(([key, output]) => {
    const { needs, conflicts } = output;
    const lacks = needs !== undefined && flags[needs] === undefined;
    if (lacks || (conflicts !== undefined && flags[conflicts] !== undefined)) {
      if (flags[key] === undefined) return [];
      refuse(
        { file: flagOf(key) },
        `This ${lacks ? 'is only for use' : 'cannot be used'} with ${flagOf((lacks ? needs : conflicts) ?? '')}.`,
        'Leave it out.',
      );
    }
    const usual = report && output.ending ? join(folder, `${parse(scenario).name}-${output.ending}`) : undefined;
    const file = flags[key] === true ? STDOUT : ((flags[key] as string | undefined) ?? usual);
    return file === undefined ? [] : { ...output, flag: flagOf(key), file, force };
  });
}

/** Where a command's results go. Making one checks that they can, so that no battle is played in vain. */
export class Outputs {
  private readonly wanted: Wanted[];
  private readonly flagByPath = new Map<string, string>();

  constructor(command: Command, scenario: string, flags: Flags) {
    this.wanted = wantedBy(command, scenario, flags);
    const kept = Object.keys(command.options).filter((key) => command.options[key].value === 'file' && flags[key]);
    const problems = new Problems();
    for (const output of this.wanted) {
      const { flag, file } = output;
      const path = file === STDOUT ? STDOUT : realPath(file);
      const owner = kept.find((key) => realPath(String(flags[key])) === path);
      if (owner) refuse({ file: flag }, `This would overwrite the ${owner} "${file}".`, `Give ${flag} another file.`);
      const objection = file === STDOUT ? undefined : objectionTo(output);
      if (objection) {
        const hint = objection.forcible
          ? `Give ${flag} another file, or - for standard output. To replace this one, add --force.`
          : `Give ${flag} another file.`;
        problems.error({ file: flag }, `"${file}" cannot be written: ${objection.reason}.`, hint);
      }
      if (objection || (file !== STDOUT && isDevice(file))) continue;
      const other = this.flagByPath.get(path);
      const where = file === STDOUT ? 'standard output' : `"${file}"`;
      if (other) problems.error({ file: flag }, `${other} already writes to ${where}.`, 'Give each a file of its own.');
      this.flagByPath.set(path, flag);
    }
    problems.throwIfAny();
  }

  get report(): string | undefined {
    return this.wanted.find(({ kind }) => kind === REPORT_KIND)?.file;
  }

  /** Whether one of them takes standard output. */
  get piped(): boolean {
    return this.flagByPath.has(STDOUT);
  }

  /** Refuses to go on if a file that was read would be overwritten, even by force. */
  readonly protect = (file: string): void => {
    const flag = this.flagByPath.get(realPath(file));
    if (flag) refuse({ file: flag }, overwritesInput(file), `Give ${flag} another file.`);
  };

  /** Writes the files, and shows the text unless standard output is taken. One that fails does not stop the rest. */
  deliver(results: object, text: () => string): void {
    const failures: string[] = [];
    const attempt = (what: string, write: () => void): void => {
      try {
        write();
      } catch (error) {
        failures.push(`${what} could not be written: ${whyFailed(error)}.`);
      }
    };
    const piecesOf = (output: Wanted): Iterable<string> => {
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
