/** The figures that follow the edits. */
import { batch, computed, effect, signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { Preview } from '../../../analysis/run/preview.js';
import type { Progress } from '../../../analysis/session.js';
import type { Answer } from '../../analyst/answer.js';
import type { Failure } from '../../analyst/remarks.js';
import type { News } from '../../analyst/worker.js';
import { documentOf } from '../../project/splice.js';
import { clerk } from './analysts.js';
import { asking } from './questions.js';
import { editTab } from './view.js';
import { data, history, openings, outline, version, type Version } from './work.js';

/** The seconds that a few battles may take, unless the user asks to wait. */
const PATIENCE = 10;
/** Keys that follow each other this closely start no work. */
const SETTLE_MILLISECONDS = 40;
const SLOW_MILLISECONDS = 5000;

export const paused = signal(false);
export const patient = signal(false);
export const comparedWith = signal<'last' | 'first'>('last');

/** Of the present version, and then of the earlier one. They stay while `stale`, so that the page does not jump. */
export const previews = signal<Preview[]>([]);
export const stale = signal(false);
export const progress = signal<Progress | undefined>(undefined);
export const answer = signal<Answer | undefined>(undefined);
export const failure = signal<Failure | undefined>(undefined);

const before = computed(() => {
  const earlier = history.value.versions.slice(0, history.value.at).filter(({ barren }) => !barren);
  return earlier.at(comparedWith.value === 'last' ? -1 : 0)?.project;
});

/** A question has the machine to itself. */
export const resting = computed(() => paused.value || asking.value !== undefined);

function hear(news: News, about: Version): void {
  if (about !== version.peek()) return;
  if ('outline' in news) {
    about.barren = news.outline.matchups.length === 0;
    outline.value = news.outline;
    data.value = news.outline.data;
    setTimeout(() => editTab.peek() !== 'text' && documentOf(about.project.files[0][1]), SETTLE_MILLISECONDS);
  } else if ('previews' in news) {
    previews.value = news.previews;
    stale.value = about.barren = false;
  } else if ('progress' in news) progress.value = news.progress;
  else if ('answer' in news) answer.value = news.answer;
  else failure.value = news;
}

export function followEdits(): void {
  clerk.worker.onerror = () => {
    const text = 'This browser could not start the workers that play the battles. Try a newer one.';
    failure.value = { failure: [{ severity: 'error', text }] };
  };
  effect(() => {
    void openings.value;
    previews.value = [];
    patient.value = paused.value = false;
  });
  effect(() => {
    void version.value;
    stale.value = true;
    answer.value = undefined;
  });
  effect(() => {
    const about = version.value;
    const how = { before: before.value, paused: resting.value, patience: patient.value ? Infinity : PATIENCE };
    failure.value = progress.value = undefined;
    if (!about) return;
    const told = proxy((news: News) => batch(() => hear(news, about)));
    const timer = setTimeout(() => void clerk.analyst.follow(about.project, how, told), SETTLE_MILLISECONDS);
    const slow = setTimeout(() => (about.barren ||= stale.peek() && !how.paused), SLOW_MILLISECONDS);
    return () => [timer, slow].forEach(clearTimeout);
  });
}
