/** Controls that hold one value of the scenario. */
import { dequal } from 'dequal';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { parse } from 'yaml';
import { nameKey } from '../../../sim/names.js';
import type { Path } from '../../../sim/ruleset.js';
import type { Remark } from '../../analyst/remarks.js';
import { inline } from '../../project/splice.js';
import { keepTyping, outline } from '../state/work.js';

/** A whole number, or dice, whose first number the buttons change. */
const STEPPED = /^([+-]?\d+)(d\d+(?:[+-]\d+)?)?$/;
const NUMBER = /^[+-]?(0|[1-9]\d*)(\.\d+)?$/;
const MOST_OFFERED = 40;

export const textOf = (value: unknown): string =>
  value === undefined || value === null ? '' : typeof value === 'object' ? inline(value) : String(value);

export function valueOf(typed: string): unknown {
  const text = typed.trim();
  if (text === '') return undefined;
  if (NUMBER.test(text)) return Number(text);
  if (text === 'true' || text === 'false') return text === 'true';
  try {
    return /^[[{]/.test(text) ? parse(text) : text;
  } catch {
    return text;
  }
}

/** Those about the value at a path or, with `within`, about any part of it too. */
export function remarksAt(path: Path, within = true): Remark[] {
  return (outline.value?.remarks ?? []).filter(
    ({ path: at }) => at && (within || at.length === path.length) && path.every((key, depth) => at[depth] === key),
  );
}

export function Faults({ remarks, id }: { remarks: readonly Remark[]; id?: string }): VNode {
  return (
    <div id={id} class="faults">
      {remarks.map(({ severity, text }) => (
        <p key={text} class={severity}>
          {text}
        </p>
      ))}
    </div>
  );
}

/** A long list is slow to draw, so only names that fit what is typed are offered. */
function Offers({ id, names, typed }: { id: string; names: readonly string[]; typed: string }): VNode {
  const key = nameKey(typed);
  const fitting = names.filter((name) => nameKey(name).includes(key));
  const best = fitting.sort((a, b) => Number(nameKey(b).startsWith(key)) - Number(nameKey(a).startsWith(key)));
  return (
    <datalist id={id}>
      {best.slice(0, names.length > 5 * MOST_OFFERED ? MOST_OFFERED : undefined).map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}

export interface ValueProps {
  label: string;
  value: unknown;
  commit(value: unknown): void;
  id?: string;
  /** What it is when left out. */
  usual?: unknown;
  names?: readonly string[];
  faults?: string;
}

export function Value({ label, value, commit, id, usual, names, faults }: ValueProps): VNode {
  const list = useId();
  const [draft, setDraft] = useState<{ text: string; of: unknown; begun: boolean }>();
  const [focused, setFocused] = useState(false);
  const text = draft && dequal(draft.of, value) ? draft.text : textOf(value);
  const [, count = '0', dice = ''] = STEPPED.exec(text || textOf(usual)) ?? [];
  const stepped = !names && STEPPED.test(text || textOf(usual));
  const send = (typed: string): void => {
    if (draft?.begun && dequal(draft.of, value) && typed === draft.text) keepTyping();
    setDraft(undefined);
    if (!dequal(valueOf(typed), value)) commit(valueOf(typed));
  };
  const nudge = (by: number): void => send(Math.max(dice ? 1 : -Infinity, Number(count) + by) + dice);
  // Half a name would only flash an error, so text waits until the field is left.
  const onInput = (typed: string): void => {
    const whole = STEPPED.test(typed) || NUMBER.test(typed) || names?.includes(typed) === true;
    const begun = draft?.begun === true && dequal(draft.of, value);
    if (begun) keepTyping();
    if (whole) commit(valueOf(typed));
    setDraft({ text: typed, of: whole ? valueOf(typed) : value, begun: begun || whole });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!stepped || !['ArrowUp', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    nudge(event.key === 'ArrowUp' ? 1 : -1);
  };
  const button = (by: number): VNode | false =>
    stepped && (
      <button tabIndex={-1} aria-label={`${by > 0 ? 'Raise' : 'Lower'} ${label}`} onClick={() => nudge(by)}>
        {by > 0 ? '+' : '−'}
      </button>
    );
  return (
    <span class={stepped ? 'value stepped' : 'value'}>
      {button(-1)}
      <input
        {...{ id, onKeyDown }}
        aria-label={label}
        aria-invalid={faults !== undefined}
        aria-describedby={faults}
        data-saved={dequal(valueOf(text), value ?? undefined)}
        list={names && list}
        autocomplete="off"
        spellcheck={false}
        value={text}
        placeholder={textOf(usual)}
        onFocus={() => setFocused(true)}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onChange={({ currentTarget }) => send(currentTarget.value)}
      />
      {button(1)}
      {names && <Offers id={list} names={focused ? names : []} typed={draft ? text : ''} />}
    </span>
  );
}

/** Takes a name, on Enter or when one is picked from its list. */
export function Adder({
  label,
  names,
  add,
}: {
  label: string;
  names?: readonly string[];
  add(name: string): void;
}): VNode {
  const list = useId();
  const [text, setText] = useState<string>();
  const send = (typed: string): void => {
    if (typed.trim() !== '') add(names?.find((name) => nameKey(name) === nameKey(typed)) ?? typed.trim());
    setText('');
  };
  return (
    <span class="adder">
      <input
        aria-label={label}
        placeholder={`+ ${label.replace(/^Add to .*/, 'Add')}`}
        list={names && list}
        autocomplete="off"
        spellcheck={false}
        value={text ?? ''}
        onFocus={() => setText(text ?? '')}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onChange={({ currentTarget }) => send(currentTarget.value)}
      />
      {names && <Offers id={list} names={text === undefined ? [] : names} typed={text ?? ''} />}
    </span>
  );
}

export function Remove({ what, remove }: { what: string; remove(): void }): VNode {
  return (
    <button class="remove" aria-label={`Remove ${what}`} title="Remove" onClick={remove}>
      ×
    </button>
  );
}

export function Chip({ text, faulty, remove }: { text: string; faulty?: boolean; remove(): void }): VNode {
  return (
    <span class={faulty ? 'chip faulty' : 'chip'}>
      {text}
      <Remove what={text} remove={remove} />
    </span>
  );
}
