/** The project that is open, and its versions for undoing. */
import { batch, computed, signal } from '@preact/signals';
import type { Path } from '../../../sim/ruleset.js';
import type { Outline } from '../../analyst/outline.js';
import { scenarioFile, withFile, type Project } from '../../project/project.js';
import { spliced, valueAt, withValue } from '../../project/splice.js';

export interface Version {
  project: Project;
  /** It has errors, or was slow to give a figure, so later versions are not compared with it. */
  barren?: boolean;
}

/** Edits to one field that follow each other this closely are undone together. */
const BURST_MILLISECONDS = 1500;
const MOST_VERSIONS = 200;

export const history = signal<{ versions: Version[]; at: number }>({ versions: [], at: -1 });
export const version = computed((): Version | undefined => history.value.versions[history.value.at]);
export const project = computed(() => version.value?.project);
/** Counts the projects that have been opened. */
export const openings = signal(0);

/** That of the latest version to have been read. */
export const outline = signal<Outline | undefined>(undefined);
/** The outline's, with any later edits, so that a field never shows an old value while the text is being read. */
export const data = signal<unknown>(undefined);

let burst = { subject: '', time: 0 };

export function open(opened: Project): void {
  burst.subject = '';
  batch(() => {
    history.value = { versions: [{ project: opened }], at: 0 };
    outline.value = data.value = undefined;
    openings.value++;
  });
}

/** `subject` names what was edited, if more of the same should be one step. */
export function change(changed: Project, subject = ''): void {
  const { versions, at } = history.value;
  if (JSON.stringify(changed) === JSON.stringify(project.value)) return;
  const joins = subject !== '' && subject === burst.subject && performance.now() - burst.time < BURST_MILLISECONDS;
  burst = { subject, time: performance.now() };
  const kept = [...versions.slice(0, joins ? at : at + 1), { project: changed }];
  // The first stays, as it can be compared with.
  if (kept.length > MOST_VERSIONS) kept.splice(1, 1);
  history.value = { versions: kept, at: kept.length - 1 };
}

/** However long the pause, the rest of a number that is being typed joins its first digits. */
export function keepTyping(): void {
  burst.time = performance.now();
}

export function step(by: -1 | 1): void {
  const { versions, at } = history.value;
  burst.subject = '';
  if (versions[at + by]) history.value = { versions, at: at + by };
}

export function rewrite(edit: (text: string) => string, subject?: string): void {
  const now = project.value;
  if (now) change(withFile(now, scenarioFile(now), edit(now.files[0][1])), subject);
}

/** Whether a file that the scenario extends or imports has this value. Lists do not merge, so no item of one counts. */
export const isBeneath = (path: Path): boolean =>
  path.every((key) => typeof key === 'string') && valueAt(outline.value?.beneath, path) !== undefined;

/** Sets values of the scenario, in one step. `undefined` removes one. */
export function setAll(edits: readonly (readonly [Path, unknown])[], subject?: string): void {
  const apply = (text: string, [path, value]: readonly [Path, unknown]): string => {
    const edited = spliced(text, path, value ?? (isBeneath(path) ? null : undefined), data.value);
    data.value = withValue(data.value, path, value);
    return edited;
  };
  batch(() => rewrite((text) => edits.reduce(apply, text), subject));
}

export function set(path: Path, value: unknown): void {
  setAll([[path, value]], typeof value === 'object' || value === undefined ? undefined : JSON.stringify(path));
}
