/** A problem with its place in a file. */
export interface Located {
  /** A file as the user named it, or an option. */
  file: string;
  /** The option at fault, if it is one. */
  option?: string;
  line?: number;
  column?: number;
  message: string;
  hint?: string;
  /** Marks a warning that an earlier one sums up. */
  summed?: true;
}

export type Place = Pick<Located, 'file' | 'line' | 'column'>;

/** The place of a fault in an option. Here and in messages an option is in backticks, for each front end to reword. */
export function atOption(option: string, value?: string): Place {
  return { file: `\`${option}\`${value === undefined ? '' : ` ${value}`}` };
}

export function optionAt({ file }: Place): string | undefined {
  return /^`(\w+)`/.exec(file)?.[1];
}

/** `file:line:col`, or as much of it as is known. */
export function placeText({ file, line, column }: Place): string {
  return [file, line, column].filter((part) => part !== undefined).join(':');
}

/** The cause and what to do about it, without the place. */
export function causeText({ message, hint }: Located): string {
  return hint ? `${message} ${hint}` : message;
}

/** The input cannot be used, for every one of these reasons. No battle has been played. Commands exit with 2. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: Located[];
  /** What was also noticed, and would not have stopped the command by itself. */
  readonly warnings: Located[];

  constructor(problems: Located[], warnings: Located[] = []) {
    super(problems.map((problem) => `${placeText(problem)}: ${causeText(problem)}`).join('\n'));
    this.problems = problems;
    this.warnings = warnings;
  }
}

export function refuse(place: Place, message: string, hint?: string): never {
  throw new InputError([{ ...place, message, ...(hint ? { hint } : {}) }]);
}

/** Without repeats, file by file and from the top of each. */
function inOrder(problems: Located[]): Located[] {
  const unique = new Map(problems.map((problem) => [`${placeText(problem)} ${problem.message}`, problem]));
  const files = [...new Set(problems.map((problem) => problem.file))];
  return [...unique.values()].sort(
    (a, b) =>
      files.indexOf(a.file) - files.indexOf(b.file) ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}

/** Gathers what is wrong, so that it can all be reported at once. */
export class Problems {
  private readonly errors: Located[] = [];
  private readonly cautions: Located[] = [];

  error(place: Place, message: string, hint?: string): void {
    this.errors.push({ ...place, message, ...(hint ? { hint } : {}) });
  }

  warn(place: Place, message: string, hint?: string): void {
    this.cautions.push({ ...place, message, ...(hint ? { hint } : {}) });
  }

  /** Runs a step that may refuse, and keeps its reasons. */
  attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      return this.keep(error);
    }
  }

  /** Keeps the reasons of a refusal, and throws any other error on. */
  keep(error: unknown): undefined {
    if (!(error instanceof InputError)) throw error;
    for (const problem of error.problems) this.errors.push(problem);
    for (const warning of error.warnings) this.cautions.push(warning);
    return undefined;
  }

  get count(): number {
    return this.errors.length;
  }

  warnings(): Located[] {
    return inOrder(this.cautions);
  }

  toError(): InputError {
    return new InputError(inOrder(this.errors), this.warnings());
  }

  throwIfAny(): void {
    if (this.errors.length > 0) throw this.toError();
  }
}
