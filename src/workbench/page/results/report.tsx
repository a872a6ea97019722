/** An answer: its findings in the page, and its whole report in a frame that can reach nothing else. */
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Answer } from '../../analyst/answer.js';
import { Dialog, Downloads } from '../frame/parts.js';
import { dialog } from '../state/view.js';

const MOST_FINDINGS = 6;
/** Advice that names a flag is for a terminal. */
const FLAG = /(^|[\s"])--[a-z]/;

export function Findings({ answer }: { answer: Answer }): VNode {
  const { findings, summary, downloads } = answer;
  return (
    <>
      <ul class="findings">
        {findings.slice(0, MOST_FINDINGS).map(({ tone, label, headline, advice, figures = [] }, at) => (
          <li key={at}>
            <b class={`label ${tone}`}>{label}</b>
            <span>
              {headline}
              <small>
                {figures.some(({ margin }) => margin > 0) &&
                  `95% interval: ${figures.map(({ interval }) => interval).join('; ')}. `}
                {!FLAG.test(advice ?? '') && advice}
              </small>
            </span>
          </li>
        ))}
      </ul>
      <div class="row">
        <button class="primary" onClick={() => (dialog.value = { report: answer })}>
          Read the report{findings.length > MOST_FINDINGS && `, with ${findings.length - MOST_FINDINGS} more`}
        </button>
        <Downloads files={downloads} />
      </div>
      <p class="hint">{summary}</p>
    </>
  );
}

export function Report({ answer: { report } }: { answer: Answer }): VNode {
  const [page, setPage] = useState<string>();
  // Without a base of its own, a link within the report would lead to the workbench.
  useEffect(
    () =>
      void report.content.text().then((text) => setPage(text.replace('<head>', '<head><base href="about:srcdoc">'))),
    [report],
  );
  return (
    <Dialog title="Report" kind="report" actions={<Downloads files={[report]} />}>
      {page && <iframe title="Report" sandbox="allow-scripts allow-downloads" srcdoc={page} />}
    </Dialog>
  );
}
