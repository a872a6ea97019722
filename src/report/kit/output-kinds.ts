/** The files that commands write, and how an earlier one is told from a file of the user's own. */

/** How much of the start of a file the patterns need. */
export const OPENING_BYTES = 65_536;

export interface OutputKind {
  called: string;
  /** It must also fit what every earlier release wrote. */
  opening: RegExp;
}

/** A file that can be drawn from the results. */
export interface Output<Results> {
  /** What it is called once it is written. */
  label: string;
  /** As for a `Destination`. */
  kind?: OutputKind;
  help: string;
  /** With this, it is written beside the report even if it is not asked for, as `<scenario>-<ending>`. */
  ending?: string;
  /** An option without which there is no such output, and one with which there is none. */
  needs?: string;
  conflicts?: string;
  render(results: Results): string | Iterable<string>;
}

/** Where an output goes. */
export interface Destination {
  file: string;
  /** Without a kind, as for a scenario that is there to be edited, no file counts as an earlier output. */
  kind?: OutputKind;
  /** Replaces the file whatever it holds. */
  force?: boolean;
}

export interface Objection {
  reason: string;
  /** Whether `force` would overcome it. */
  forcible?: true;
}

/** Why an output may not replace a file that begins with this text, or nothing if none of the user's work is lost. */
export function objectionToReplacing(opening: string, kind?: OutputKind): Objection | undefined {
  if (opening === '' || kind?.opening.test(opening)) return undefined;
  return { reason: `it already exists${kind ? `, and is not an earlier ${kind.called}` : ''}`, forcible: true };
}

export const overwritesInput = (file: string): string =>
  `This would overwrite "${file}", one of the run's inputs, which not even \`force\` may replace.`;
