/** The ways to begin: kept work, an example, or what is pasted or dropped. */
import { signal } from '@preact/signals';
import { basename, normalize } from 'pathe';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { unpack } from '../../../host/web/pack.js';
import type { Brought, IntakeChoice } from '../../analyst/intake.js';
import type { Remark } from '../../analyst/remarks.js';
import { holdsProject } from '../../project/link.js';
import type { Project } from '../../project/project.js';
import { clerk, pack } from '../state/analysts.js';
import { begin, madeWith, openLink, shelf } from '../state/keeping.js';
import { answers } from '../state/questions.js';
import { alarm, dialog, showEditor, showResults } from '../state/view.js';
import { change, outline, project } from '../state/work.js';
import { Remarks } from './parts.js';

/** As the build lists them. */
interface Shipped {
  rulesets: { id: string; title: string }[];
  examples: { group: string; title: string; about: string; project: Project }[];
}

/** Results are the largest thing that is opened. */
const LARGEST_BYTES = 100_000_000;

const refusal = signal<Remark[]>([]);
/** Builds that wait to be told where they go. */
const waiting = signal<Brought[] | undefined>(undefined);

/** Files that the open scenario names go into it, whether it lacks them or has earlier ones. */
function usualChoice(brought: readonly Brought[]): IntakeChoice {
  const lacked = outline.value?.remarks.flatMap(
    ({ text }) => /^There is no (?:game )?file "(.*?)"\./.exec(text)?.[1] ?? [],
  );
  const named = [...(lacked ?? []), ...(project.value?.files.slice(1).map(([path]) => path) ?? [])];
  const missing = brought.flatMap(({ name }) => named.find((path) => basename(path) === name) ?? []).map(normalize);
  return missing.length === brought.length ? { into: project.value, missing } : { ask: project.value !== undefined };
}

async function bring(brought: Brought[], choice = usualChoice(brought)): Promise<void> {
  const taken = await clerk.analyst.open(brought, choice);
  refusal.value = 'failure' in taken ? taken.failure : [];
  waiting.value = 'undecided' in taken ? brought : undefined;
  if (!('project' in taken)) return void (project.value && (dialog.value = 'open'));
  if (choice.into) {
    const replaced = choice.missing?.find((path) => choice.into?.files.some(([own]) => own === path));
    change(taken.project);
    if (replaced) alarm.value = `The new "${replaced}" has replaced the old. Undo brings that back.`;
    dialog.value = undefined;
    return showEditor('builds');
  }
  begin(taken.project, 'brought');
  if (!taken.answer) return showResults('balance');
  answers.value = [
    { title: `From ${brought[0].name ?? 'the pasted results'}`, project: taken.project, outcome: taken.answer },
  ];
  showResults('ask');
}

export async function bringFiles(files: readonly File[]): Promise<void> {
  const read = async (file: File): Promise<Brought> => ({
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  });
  const large = files.find(({ size }) => size > LARGEST_BYTES);
  const brought = large ? undefined : await Promise.all(files.map(read)).catch(() => undefined);
  if (brought) return bring(brought);
  const text = large
    ? `This is larger than the limit of ${LARGEST_BYTES / 1e6} MB.`
    : 'This cannot be read. If it is a folder, drop the files inside it.';
  refusal.value = [{ severity: 'error', file: (large ?? files[0]).name, text }];
  if (project.value) dialog.value = 'open';
}

function Destination({ brought, rulesets }: { brought: Brought[] } & Pick<Shipped, 'rulesets'>): VNode {
  const into = outline.value?.ruleset && project.value;
  return (
    <div class="notice" role="group" aria-label="Where the builds go">
      <p>
        These are builds.{' '}
        {into ? 'Add them to the open scenario, or start afresh under a ruleset.' : 'Which rules should they play by?'}
      </p>
      <div class="row">
        {into && (
          <button class="primary" onClick={() => void bring(brought, { into })}>
            Add to the open scenario
          </button>
        )}
        {rulesets.map(({ id, title }) => (
          <button key={id} onClick={() => void bring(brought, { ruleset: id })}>
            {title}
          </button>
        ))}
      </div>
    </div>
  );
}

function Own({ rulesets }: Pick<Shipped, 'rulesets'>): VNode {
  const [text, setText] = useState('');
  const openPasted = async (): Promise<void> => {
    if (!holdsProject(text) || /\s/.test(text.trim())) return bring([{ bytes: new TextEncoder().encode(text) }]);
    await openLink(text);
    dialog.value = undefined;
  };
  return (
    <section>
      <h3>Bring your own</h3>
      <textarea
        aria-label="Text to open"
        rows={3}
        placeholder="Paste forum sheets, a Showdown team, rows of a spreadsheet, a scenario, a game file or a link"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="row">
        <button class="primary" disabled={text.trim() === ''} onClick={() => void openPasted()}>
          Open the text
        </button>
        <label class="button">
          Choose files
          <input
            class="unseen"
            type="file"
            multiple
            onChange={({ currentTarget }) =>
              void bringFiles([...(currentTarget.files ?? [])]).then(() => (currentTarget.value = ''))
            }
          />
        </label>
        <span class="hint">
          Or drop files anywhere, results too. Nothing runs as code, so plug-ins need the command line.
        </span>
      </div>
      {refusal.value.length > 0 && (
        <div class="notice error" role="alert">
          <Remarks remarks={refusal.value} placed={false} />
        </div>
      )}
      {waiting.value && <Destination brought={waiting.value} rulesets={rulesets} />}
    </section>
  );
}

function Kept(): VNode | null {
  const [kept, setKept] = useState(() => shelf.list());
  const resume = (id: string): void => {
    const taken = shelf.take(id);
    if (taken) begin(taken.project, { kept: id });
  };
  const remove = (id: string, title: string): void => {
    if (confirm(`Delete "${title}" from this browser? This cannot be undone.`)) shelf.remove(id);
    setKept(shelf.list());
  };
  if (kept.length === 0) return null;
  return (
    <section>
      <h3>Your work</h3>
      <ul class="kept">
        {kept.map(({ id, title, saved }) => (
          <li key={id}>
            <button class="link" onClick={() => resume(id)}>
              {title}
            </button>
            <span class="hint grow">
              {new Date(saved).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
            </span>
            <button class="quiet" aria-label={`Delete ${title}`} onClick={() => remove(id, title)}>
              Delete
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Start(): VNode {
  const { rulesets, examples } = useMemo(() => JSON.parse(unpack(pack, 'shipped.json')) as Shipped, []);
  const own = madeWith
    ? [{ group: examples[0].group, title: "This page's own scenario", about: 'As it was made', project: madeWith }]
    : [];
  const all = [...own, ...examples];
  const [first, ...rest] = [...new Set(all.map(({ group }) => group))].map((group) => (
    <section key={group}>
      <h3>{group}</h3>
      <div class="cards">
        {all
          .filter((example) => example.group === group)
          .map(({ title, about, project: example }) => (
            <button key={title} onClick={() => begin(example, 'example')}>
              <b>{title}</b> <span class="hint">{about}</span>
            </button>
          ))}
      </div>
    </section>
  ));
  return (
    <div class="start">
      <Kept />
      {project.value ? [<Own key="own" rulesets={rulesets} />, first] : [first, <Own key="own" rulesets={rulesets} />]}
      {rest}
    </div>
  );
}
