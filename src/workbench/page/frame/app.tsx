/** The frame: a bar, the two panes, and whatever dialog is open. */
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Builds } from '../edit/builds.js';
import { Rules } from '../edit/rules.js';
import { Teams } from '../edit/teams.js';
import { Text } from '../edit/text.js';
import { Ask } from '../results/ask.js';
import { Balance } from '../results/balance.js';
import { Report } from '../results/report.js';
import { Watch } from '../results/watch.js';
import { saving, title } from '../state/keeping.js';
import { alarm, dialog, editTab, pane, resultTab, showEditor, showResults } from '../state/view.js';
import { history, openings, outline, project, step } from '../state/work.js';
import { About } from './about.js';
import { Dialog, Empty, Remarks, Tabs } from './parts.js';
import { downloadScenario, Share } from './share.js';
import { bringFiles, Start } from './start.js';

const EDIT_TABS = [
  ['builds', 'Builds'],
  ['teams', 'Matchups'],
  ['rules', 'Rules'],
  ['text', 'Text'],
] as const;
const RESULT_TABS = [
  ['balance', 'Balance'],
  ['ask', 'Ask'],
  ['watch', 'Watch'],
] as const;
const SAVING = { unedited: '', saved: 'Saved in this browser', failed: 'Not saved' };

function Bar(): VNode {
  const { versions, at } = history.value;
  return (
    <header>
      <button class="brand" onClick={() => (dialog.value = 'about')} aria-label="About evenmatch">
        even<b>match</b>
      </button>
      <h1>{project.value ? title.value : 'Workbench'}</h1>
      {project.value && (
        <div class="actions">
          <span class={`saving ${saving.value}`}>{SAVING[saving.value]}</span>
          <button disabled={at === 0} onClick={() => step(-1)}>
            Undo
          </button>
          <button disabled={at === versions.length - 1} onClick={() => step(1)}>
            Redo
          </button>
          <button onClick={() => (dialog.value = 'open')}>Open</button>
          <button class="primary" onClick={() => (dialog.value = 'share')}>
            Share
          </button>
        </div>
      )}
    </header>
  );
}

function Editor(): VNode {
  if (editTab.value === 'text') return <Text />;
  if (!outline.value) return <Empty title="Reading the scenario…" />;
  if (!outline.value.ruleset)
    return (
      <Empty title="The forms need this mended first">
        <Remarks remarks={outline.value.remarks.filter(({ severity }) => severity === 'error')} />
        <button onClick={() => showEditor('text')}>Edit the text</button>
      </Empty>
    );
  const Form = { builds: Builds, teams: Teams, rules: Rules }[editTab.value];
  return <Form outline={outline.value} ruleset={outline.value.ruleset} />;
}

function Panes(): VNode {
  const Results = { balance: Balance, ask: Ask, watch: Watch }[resultTab.value];
  const showing = pane.value === 'edit' ? 'edit' : resultTab.value;
  return (
    <>
      <main class={`panes showing-${pane.value}`}>
        <section class="pane edit" aria-label="Edit">
          <Tabs label="What to edit" tabs={EDIT_TABS} chosen={editTab.value} choose={showEditor}>
            <Editor />
          </Tabs>
        </section>
        <section class="pane results" aria-label="Results">
          <Tabs label="What to see" tabs={RESULT_TABS} chosen={resultTab.value} choose={showResults}>
            <Results />
          </Tabs>
        </section>
      </main>
      <nav aria-label="Panes">
        {[['edit', 'Edit'] as const, ...RESULT_TABS].map(([id, name]) => (
          <button
            key={id}
            aria-current={id === showing}
            onClick={() => (id === 'edit' ? showEditor(editTab.value) : showResults(id))}
          >
            {name}
          </button>
        ))}
      </nav>
    </>
  );
}

/** Whether it holds typing that the scenario does not, which is the browser's to undo. */
const holdsTyping = (target: EventTarget | null): boolean =>
  target instanceof HTMLInputElement &&
  target.type !== 'range' &&
  target.dataset.saved !== 'true' &&
  target.value !== target.defaultValue;

function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || dialog.value || !project.value || !['z', 'y'].includes(key)) return;
  if (holdsTyping(event.target)) return;
  event.preventDefault();
  step(key === 'y' || event.shiftKey ? 1 : -1);
}

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  // Left to itself the browser would leave the page for the file, and the editor would take its text.
  event.preventDefault();
  event.stopPropagation();
  if (event.type === 'drop') void bringFiles([...event.dataTransfer.files]);
}

export function App(): VNode {
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { capture: true });
  }, []);
  const shown = dialog.value;
  return (
    <>
      <Bar />
      {alarm.value && (
        <div class="notice error" role="alert">
          <p>{alarm.value}</p>
          <button onClick={() => (alarm.value = undefined)}>Dismiss</button>
        </div>
      )}
      {saving.value === 'failed' && (
        <div class="notice error" role="alert">
          <p>Your work could not be saved: this browser's storage is full or turned off. Download it to keep it.</p>
          <button onClick={downloadScenario}>Download the scenario</button>
        </div>
      )}
      {project.value ? (
        <Panes key={openings.value} />
      ) : (
        <main class="welcome">
          <h2>Change a number, and see the balance move</h2>
          <p>evenmatch plays thousands of battles a second, here in your browser. Nothing is sent anywhere.</p>
          <Start />
        </main>
      )}
      {shown === 'open' && (
        <Dialog title="Open">
          <Start />
        </Dialog>
      )}
      {shown === 'share' && <Share />}
      {shown === 'about' && <About />}
      {typeof shown === 'object' && <Report answer={shown.report} />}
    </>
  );
}
