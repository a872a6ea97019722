/** The project's files in an editor, with each problem on its line. Undo is the page's own, which the forms share. */
import { defaultKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { effect } from '@preact/signals';
import { normalize } from 'pathe';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Remark } from '../../analyst/remarks.js';
import { withFile } from '../../project/project.js';
import { Remarks, Select } from '../frame/parts.js';
import { shownPlace } from '../state/view.js';
import { change, outline, project } from '../state/work.js';

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: tags.propertyName, color: 'var(--link)' },
  { tag: [tags.string, tags.labelName], color: 'var(--good)' },
]);

const isSame = (file: string | undefined, name: string): boolean =>
  file !== undefined && normalize(`/${file}`) === normalize(`/${name}`);
const remarksOn = (name: string): Remark[] => outline.value?.remarks.filter(({ file }) => isSame(file, name)) ?? [];
const textIn = (name: string): string => project.value?.files.find(([other]) => other === name)?.[1] ?? '';

/** Only the part that differs is replaced, so that the cursor stays where it was. */
function follow(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  let [from, kept] = [0, 0];
  const shared = Math.min(old.length, text.length);
  while (from < shared && old[from] === text[from]) from++;
  while (from + kept < shared && old.at(-kept - 1) === text.at(-kept - 1)) kept++;
  if (old !== text)
    view.dispatch({ changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) } });
}

function diagnosticOf({ state: { doc } }: EditorView, { severity, text, line = 1, column = 1 }: Remark): Diagnostic {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  const start = Math.min(from + column - 1, to);
  return { from: start, to: start + doc.sliceString(start, to).search(/[,\]}#]|$/), severity, message: text };
}

function mount(parent: HTMLElement, name: string): () => void {
  const typed = EditorView.updateListener.of(({ docChanged, state }) => {
    const now = project.peek();
    if (docChanged && now) change(withFile(now, name, state.doc.toString()), name);
  });
  const view = new EditorView({
    parent,
    doc: textIn(name),
    extensions: [
      ...[lineNumbers(), lintGutter(), highlightActiveLine(), EditorView.lineWrapping, keymap.of(defaultKeymap), typed],
      EditorView.contentAttributes.of({ 'aria-label': name, tabindex: '0' }),
      /\.(ya?ml|json)$/i.test(name) ? [yaml(), syntaxHighlighting(COLOURS)] : [],
    ],
  });
  // A view may not be changed from within its own update.
  const later = (update: () => void): void => queueMicrotask(update);
  const stops = [
    effect(() => {
      void project.value;
      later(() => follow(view, textIn(name)));
    }),
    effect(() => {
      const remarks = remarksOn(name);
      later(() =>
        view.dispatch(
          setDiagnostics(
            view.state,
            remarks.map((remark) => diagnosticOf(view, remark)),
          ),
        ),
      );
    }),
    effect(() => {
      const { file, line } = shownPlace.value;
      if (line === undefined || !isSame(file, name)) return;
      const anchor = view.state.doc.line(Math.min(line, view.state.doc.lines)).to;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
      view.focus();
      shownPlace.value = { file };
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

export function Text(): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const names = project.value?.files.map(([name]) => name) ?? [];
  const name = names.find((each) => isSame(shownPlace.value.file, each)) ?? names[0];
  useEffect(() => (holder.current ? mount(holder.current, name) : undefined), [name]);
  const errors = outline.value?.remarks.filter(({ severity }) => severity === 'error') ?? [];
  return (
    <>
      {names.length > 1 && (
        <div class="row">
          <Select label="File" options={names} value={name} choose={(file) => (shownPlace.value = { file })} />
        </div>
      )}
      <div class="editor" ref={holder} />
      {errors.length > 0 && (
        <div class="notice error">
          <Remarks remarks={errors} />
        </div>
      )}
    </>
  );
}
