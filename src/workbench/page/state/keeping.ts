/** Opening work, and keeping it in the browser. */
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { parse } from 'pathe';
import { holdsProject, projectIn } from '../../project/link.js';
import { isProject, scenarioFile, type Project } from '../../project/project.js';
import { Shelf } from '../../project/shelf.js';
import { valueAt } from '../../project/splice.js';
import { answers, asking } from './questions.js';
import { alarm, chosenBuild, dialog, shownPlace, watched } from './view.js';
import { data, history, open, project } from './work.js';

const embedded: unknown = JSON.parse(document.querySelector('script[type="application/json"]')?.textContent ?? 'null');
/** The scenario that this page was made with. */
export const madeWith = isProject(embedded) ? embedded : undefined;

const checksum = (text: string): number => [...text].reduce((sum, each) => (sum * 31 + each.charCodeAt(0)) | 0, 0);
export const shelf = new Shelf(
  () => localStorage,
  () => sessionStorage,
  String(checksum(JSON.stringify(embedded))),
);

export const saving = signal<'unedited' | 'saved' | 'failed'>('unedited');

export const title = computed(() => {
  const written = valueAt(data.value, ['title']);
  return String(written ?? (project.value ? parse(scenarioFile(project.value)).name : ''));
});

/** Nothing until the work has been saved, so that what is opened never replaces what was kept. */
let id: string | undefined;

function dropLink(): void {
  if (holdsProject(location.href)) window.history.replaceState(null, '', location.href.split('#')[0]);
}

function save(now: Project): void {
  try {
    id = shelf.save(id, title.peek(), now);
    saving.value = 'saved';
    dropLink();
  } catch {
    saving.value = 'failed';
  }
}

/** `brought` work is kept at once. An example or a link can be had again, and is kept only once it is edited. */
export function begin(opened: Project, from: 'link' | 'example' | 'brought' | { kept: string }): void {
  const unsaved = 'Your work could not be saved in this browser. Leave it all the same?';
  if (saving.value === 'failed' && !confirm(unsaved)) return;
  asking.value?.stop();
  id = typeof from === 'object' ? from.kept : undefined;
  batch(() => {
    saving.value = id === undefined ? 'unedited' : 'saved';
    dialog.value = chosenBuild.value = watched.value = undefined;
    shownPlace.value = {};
    answers.value = [];
    open(opened);
  });
  if (from === 'brought') save(opened);
  if (from === 'example') shelf.forgetLast();
  if (from !== 'link') dropLink();
}

/** Says whether it opened. */
export async function openLink(address: string): Promise<boolean> {
  try {
    begin(await projectIn(address), 'link');
    alarm.value = undefined;
    return true;
  } catch (error) {
    alarm.value = (error as Error).message;
    dropLink();
    return false;
  }
}

export async function restore(): Promise<void> {
  effect(() => {
    const { versions, at } = history.value;
    // The title is read from the text a moment after it changes.
    void title.value;
    if (versions.length > 1 || (id !== undefined && data.value !== undefined))
      untracked(() => save(versions[at].project));
  });
  addEventListener('hashchange', () => void (holdsProject(location.href) && openLink(location.href)));
  addEventListener('beforeunload', (event) => saving.value === 'failed' && event.preventDefault());
  if (holdsProject(location.href) && (await openLink(location.href))) return;
  const kept = shelf.last();
  if (kept) begin(kept.project, { kept: kept.id });
  else if (madeWith) begin(madeWith, 'example');
}
