/** What is on the screen, apart from the work itself. */
import { batch, signal } from '@preact/signals';
import type { Answer } from '../../analyst/answer.js';
import type { Remark } from '../../analyst/remarks.js';

export type EditTab = 'builds' | 'teams' | 'rules' | 'text';
export type ResultTab = 'balance' | 'ask' | 'watch';

export const editTab = signal<EditTab>('builds');
export const resultTab = signal<ResultTab>('balance');
/** A narrow screen shows one pane at a time. */
export const pane = signal<'edit' | 'results'>('results');
export const dialog = signal<'open' | 'share' | 'about' | { report: Answer } | undefined>(undefined);

export const chosenBuild = signal<string | undefined>(undefined);
export const watched = signal<string | undefined>(undefined);
export const shownPlace = signal<Pick<Remark, 'file' | 'line'>>({});
/** Something that went wrong outside the scenario. It stays until it is dismissed. */
export const alarm = signal<string | undefined>(undefined);

export function showEditor(tab: EditTab): void {
  batch(() => ([editTab.value, pane.value] = [tab, 'edit']));
}

export function showResults(tab: ResultTab): void {
  batch(() => ([resultTab.value, pane.value] = [tab, 'results']));
}

export function showBuild(name: string): void {
  chosenBuild.value = name;
  showEditor('builds');
}

export function showLine({ file, line }: Remark): void {
  shownPlace.value = { file, line };
  showEditor('text');
}
