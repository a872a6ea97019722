/** Small pieces that any pane may use. */
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import type { Download } from '../../analyst/answer.js';
import type { Remark } from '../../analyst/remarks.js';
import { dialog, showLine } from '../state/view.js';
import { project } from '../state/work.js';

export function download({ name, content }: Omit<Download, 'label'>): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Downloads({ files }: { files: readonly Download[] }): VNode {
  return (
    <>
      {files.map((file) => (
        <button key={file.name} onClick={() => download(file)} aria-label={`Download ${file.label}`}>
          ↓ {file.label}
        </button>
      ))}
    </>
  );
}

interface TabsProps<Id> {
  label: string;
  tabs: readonly (readonly [Id, string])[];
  chosen: Id;
  choose(id: Id): void;
  children: ComponentChildren;
}

export function Tabs<Id extends string>({ label, tabs, chosen, choose, children }: TabsProps<Id>): VNode {
  const id = useId();
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const by = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    const [next] = tabs[(tabs.findIndex(([each]) => each === chosen) + by + tabs.length) % tabs.length];
    if (by === 0) return;
    choose(next);
    document.getElementById(id + next)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(([each, name]) => (
          <button
            key={each}
            id={id + each}
            role="tab"
            aria-selected={each === chosen}
            tabIndex={each === chosen ? 0 : -1}
            onClick={() => choose(each)}
          >
            {name}
          </button>
        ))}
      </div>
      <div key={chosen} class={`panel ${chosen}`} role="tabpanel" aria-labelledby={id + chosen} tabIndex={0}>
        {children}
      </div>
    </>
  );
}

interface DialogProps {
  title: string;
  kind?: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Dialog({ title, kind, actions, children }: DialogProps): VNode {
  const own = useRef<HTMLDialogElement>(null);
  useEffect(() => own.current?.showModal(), []);
  return (
    <dialog ref={own} class={kind} aria-label={title} onClose={() => (dialog.value = undefined)}>
      <div class="bar">
        <h2>{title}</h2>
        {actions}
        <button onClick={() => own.current?.close()}>Close</button>
      </div>
      <div class="body">{children}</div>
    </dialog>
  );
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface SelectProps {
  /** Each a value, or a value and its words. */
  options: readonly (string | readonly [string, string])[];
  value: string | undefined;
  choose(value: string): void;
  label?: string;
  id?: string;
}

export function Select({ options, value, choose, label, id }: SelectProps): VNode {
  const pairs = options.map((option) => (typeof option === 'string' ? [option, option] : option));
  // What is written must show as it is, even if it is not on the list.
  if (value !== undefined && !pairs.some(([each]) => each === value)) pairs.unshift([value, value]);
  return (
    <select id={id} aria-label={label} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
      {pairs.map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </select>
  );
}

const MOST_REMARKS = 30;

/** With `placed`, each leads to its line in the open project. */
export function Remarks({ remarks, placed = true }: { remarks: readonly Remark[]; placed?: boolean }): VNode {
  const isOpen = ({ file }: Remark): boolean => placed && !!project.value?.files.some(([name]) => file?.endsWith(name));
  return (
    <ul class="remarks">
      {remarks.slice(0, MOST_REMARKS).map((remark, at) => (
        <li key={at}>
          {!placed && remark.file && <b>{[remark.file, remark.line].filter(Boolean).join(', line ')}: </b>}
          {remark.text}{' '}
          {remark.line !== undefined && isOpen(remark) && (
            <button class="link" onClick={() => showLine(remark)}>
              Line {remark.line}
            </button>
          )}
        </li>
      ))}
      {remarks.length > MOST_REMARKS && <li>And {remarks.length - MOST_REMARKS} more.</li>}
    </ul>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}
