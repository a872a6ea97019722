/** The question that is being worked on, and the answers so far. */
import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { Progress } from '../../../analysis/session.js';
import type { Answer } from '../../analyst/answer.js';
import type { Failure } from '../../analyst/remarks.js';
import type { Question } from '../../analyst/worker.js';
import type { Project } from '../../project/project.js';
import { hire } from './analysts.js';
import { outline, project } from './work.js';

export interface Answered {
  title: string;
  /** As it was when the question was asked. */
  project: Project;
  outcome: Answer | Failure;
}

export const asking = signal<{ title: string; started: number; stop(): void } | undefined>(undefined);
export const askingProgress = signal<Progress | undefined>(undefined);
/** The latest first. */
export const answers = signal<Answered[]>([]);

export async function ask(title: string, { command, options }: Question): Promise<void> {
  const asked = project.value;
  if (!asked) return;
  asking.value?.stop();
  const { analyst, worker } = hire(false);
  const stop = (): void => {
    worker.terminate();
    asking.value = askingProgress.value = undefined;
  };
  const end = (outcome: Answered['outcome']): void => {
    stop();
    answers.value = [{ title, project: asked, outcome }, ...answers.value.filter((each) => 'report' in each.outcome)];
  };
  asking.value = { title, started: performance.now(), stop };
  worker.onerror = ({ message }) => end({ failure: [{ severity: 'error', text: `The work broke off: ${message}` }] });
  const set = { ...outline.value?.leniency.set, ...(options.set as object | undefined) };
  const told = proxy((progress: Progress) => void (askingProgress.value = progress));
  end(await analyst.ask(asked, { command, options: { ...options, set } }, told));
}
