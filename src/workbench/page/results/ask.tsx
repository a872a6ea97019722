/** The list of questions, the one at work, and the answers. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { count } from '../../../report/kit/format.js';
import { Empty, Remarks } from '../frame/parts.js';
import { answers, asking, askingProgress } from '../state/questions.js';
import { outline, project } from '../state/work.js';
import { INQUIRIES } from './questions.js';
import { Findings } from './report.js';

/** It outlasts a visit to another tab. */
const opened = signal<string | undefined>(undefined);
/** Before this share is done, the time left would be a wild guess. */
const ENOUGH_TO_GUESS = 0.05;

function Busy({ title, started, stop }: NonNullable<typeof asking.value>): VNode {
  const { done = 0, total = 0, stage = 'Playing' } = askingProgress.value ?? { stage: 'Starting' };
  const seconds = (((performance.now() - started) / 1000) * (total - done)) / done;
  const left = seconds < 90 ? `${count(Math.ceil(seconds / 5) * 5)} seconds` : `${count(seconds / 60)} minutes`;
  return (
    <section class="answer" aria-label="At work">
      <h2>{title}</h2>
      <div class="status">
        <span class="grow">
          {stage}…{done > ENOUGH_TO_GUESS * total && done < total && ` about ${left} left`}
        </span>
        <progress aria-label="Progress" value={done} max={total || 1} />
        <button onClick={stop}>Stop</button>
      </div>
    </section>
  );
}

export function Ask(): VNode {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.parentElement?.scrollTo(0, 0), [asking.value]);
  const read = outline.value;
  const props = read?.ruleset &&
    !read.remarks.some(({ severity }) => severity === 'error') && { outline: read, ruleset: read.ruleset };
  return (
    <div ref={top}>
      {asking.value && <Busy {...asking.value} />}
      {answers.value.map(({ title, project: asked, outcome }, at) => (
        <details key={answers.value.length - at} class="answer" open={at === 0 && !asking.value}>
          <summary>
            <h2>{title}</h2>
            {JSON.stringify(asked) !== JSON.stringify(project.value) && (
              <span class="tag">before your latest edits</span>
            )}
          </summary>
          {'failure' in outcome ? (
            <div class="notice error" role="alert">
              <Remarks remarks={outcome.failure} />
            </div>
          ) : (
            <Findings answer={outcome} />
          )}
        </details>
      ))}
      {props ? (
        INQUIRIES.map(({ title, about, bar, Form }) => (
          <section key={title} class="inquiry" aria-label={title}>
            <button
              aria-expanded={opened.value === title}
              disabled={bar(props) !== undefined}
              onClick={() => (opened.value = opened.value === title ? undefined : title)}
            >
              <b>{title}</b> <span class="hint">{bar(props) ?? about}</span>
            </button>
            {opened.value === title && bar(props) === undefined && <Form {...props} title={title} />}
          </section>
        ))
      ) : (
        <Empty title={read ? 'Mend the scenario first' : 'Reading the scenario…'}>
          <Remarks remarks={read?.remarks.filter(({ severity }) => severity === 'error') ?? []} />
        </Empty>
      )}
    </div>
  );
}
