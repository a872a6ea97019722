/** A form made from a schema. */
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { capital } from '../../../report/kit/format.js';
import { isBlock } from '../../../scenario/parse/tree.js';
import { nameKey } from '../../../sim/names.js';
import type { Path } from '../../../sim/ruleset.js';
import type { Shape } from '../../analyst/outline.js';
import { valueAt, withValue } from '../../project/splice.js';
import { Select } from '../frame/parts.js';
import { data, outline, set } from '../state/work.js';
import { Adder, Chip, Faults, remarksAt, Remove, textOf, Value, valueOf } from './inputs.js';

interface FieldProps {
  shape: Shape;
  path: Path;
  /** The value with what was left out filled in. */
  filled?: unknown;
}

/** A block of no more keys than this shows them all. */
const FEW = 7;

export const labelOf = (key: string): string =>
  capital(key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)).replace(
    /\b(hp|pp|ac|stab)\b/gi,
    (word) => word.toUpperCase(),
  );

const waysOf = (shape: Shape): Shape[] => shape.anyOf?.flatMap(waysOf) ?? [shape];
const wayFor = (shape: Shape, type: string): Shape | undefined =>
  waysOf(shape).find((way) => [way.type].flat().includes(type));

/** How to show it: as what it holds if it holds anything, so that nothing written is hidden. */
function kindOf(shape: Shape, value: unknown): 'list' | 'block' | 'value' {
  if (value !== undefined && value !== null) return Array.isArray(value) ? 'list' : isBlock(value) ? 'block' : 'value';
  const [{ type }] = waysOf(shape);
  return type === 'array' ? 'list' : type === 'object' ? 'block' : 'value';
}

function namesFor(path: Path, shape: Shape = {}): readonly string[] | undefined {
  const keys = path.filter((key) => typeof key === 'string').slice(2);
  const key = keys.at(keys.at(-1) === 'name' ? -2 : -1) ?? '';
  const listed = waysOf(shape).flatMap((way) => way.enum?.map(String) ?? []);
  return listed.length > 0 ? listed : (valueAt(outline.value?.ruleset?.completions, [key]) as string[] | undefined);
}

/** `neighbours` are the values of a block that is not yet written. They go in with the first edit, so as to stay as shown. */
function Single({ shape, path, filled, neighbours }: FieldProps & { neighbours?: unknown }): VNode {
  const id = useId();
  const [label, value, remarks] = [labelOf(String(path.at(-1))), valueAt(data.value, path), remarksAt(path)];
  const usual = filled ?? shape.default;
  const names = namesFor(path, shape);
  const faults = remarks.some(({ severity }) => severity === 'error') ? `${id}-faults` : undefined;
  const choices = shape.type === 'boolean' ? ['true', 'false'] : shape.enum?.map(String);
  const words = (choice: string): string => (choice === 'true' ? 'yes' : choice === 'false' ? 'no' : choice);
  const commit = (changed: unknown): void =>
    neighbours ? set(path.slice(0, -1), withValue(neighbours, path.slice(-1), changed)) : set(path, changed);
  const wide = textOf(value ?? usual).length > 9 && !choices;
  return (
    <>
      <div class={wide ? 'field wide' : 'field'} title={shape.description}>
        <label for={id}>{label}</label>
        {choices ? (
          <Select
            id={id}
            options={[
              ['', usual === undefined ? '–' : `(${words(textOf(usual))})`],
              ...choices.map((each) => [each, words(each)] as const),
            ]}
            value={textOf(value)}
            choose={(choice) => commit(valueOf(choice))}
          />
        ) : (
          <Value {...{ id, label, value, usual, names, faults }} commit={commit} />
        )}
      </div>
      <Faults id={`${id}-faults`} remarks={remarks} />
    </>
  );
}

function List({ shape, path, filled }: FieldProps): VNode {
  const inner = wayFor(shape, 'array')?.items ?? {};
  const [label, written] = [labelOf(String(path.at(-1))), valueAt(data.value, path)];
  const items: unknown[] = Array.isArray(written) ? written : [];
  const block = wayFor(inner, 'object');
  const usual = written === undefined && Array.isArray(filled) && !filled.some(isBlock) ? (filled as unknown[]) : [];
  const nameOf = (item: unknown): string => textOf(valueAt(item, ['name']) ?? item);
  const named = block && !wayFor(inner, 'string') && ![items, filled].flat().some((item) => typeof item === 'string');
  const [first = 'name'] = Object.keys(block?.properties ?? {});
  const add = (name: string): void => {
    const item = named ? { [first]: name } : valueOf(name);
    if (usual.length > 0) set(path, [...usual, item]);
    else set([...path, items.length], item);
  };
  // With no list of moves at all, the usual four would come back.
  const none = path.at(-1) === 'moves' ? [] : undefined;
  const remove = (at: number): void => (items.length === 1 ? set(path, none) : set([...path, at], undefined));
  return (
    <div class="list" role="group" aria-label={label} title={shape.description}>
      <span class="caption">{label}</span>
      {items.map(
        (item, at) =>
          isBlock(item) && (
            <div key={at} class="item" role="group" aria-label={nameOf(item)}>
              <Remove what={nameOf(item)} remove={() => remove(at)} />
              <Block shape={block ?? {}} path={[...path, at]} filled={valueAt(filled, [at])} />
            </div>
          ),
      )}
      <div class="chips">
        {usual.map((item, at) => (
          <Chip key={at} text={nameOf(item)} remove={() => set(path, usual.toSpliced(at, 1))} />
        ))}
        {items.map(
          (item, at) =>
            !isBlock(item) && (
              <Chip
                key={at}
                text={textOf(item)}
                faulty={remarksAt([...path, at]).length > 0}
                remove={() => remove(at)}
              />
            ),
        )}
        <Adder label={`Add to ${label.toLowerCase()}`} names={namesFor(path, inner)} add={add} />
      </div>
      <Faults
        remarks={[
          ...remarksAt(path, false),
          ...items.flatMap((item, at) => (isBlock(item) ? [] : remarksAt([...path, at]))),
        ]}
      />
    </div>
  );
}

/** `common` keys show even where they are not written. The rest are offered in a list. */
export function Block({ shape, path, filled, common = [] }: FieldProps & { common?: readonly string[] }): VNode {
  const [asked, setAsked] = useState<string[]>([]);
  const { properties = {}, additionalProperties: others, propertyNames } = wayFor(shape, 'object') ?? {};
  const block = valueAt(data.value, path);
  const written = Object.keys(isBlock(block) ? block : {});
  const known = Object.keys(properties);
  const spelt = (key: string): string => written.find((each) => nameKey(each) === nameKey(key)) ?? key;
  const siblings = typeof path.at(-1) === 'number' ? (valueAt(data.value, path.slice(0, -1)) as unknown[]) : [];
  const isShown = (key: string): boolean =>
    (known.length <= FEW && siblings.length === 0) ||
    [...written, ...asked, ...common].includes(spelt(key)) ||
    (siblings.length > 0 && valueAt(filled, [key]) !== undefined);
  const extra = [...new Set([...written, ...asked])].filter((key) => !known.some((each) => spelt(each) === key));
  const fields = [...known.filter(isShown), ...extra].map((key) => {
    const own = Object.hasOwn(properties, key) ? properties[key] : typeof others === 'object' ? others : {};
    const props = { shape: own, path: [...path, spelt(key)], filled: valueAt(filled, [key]) };
    return { key, props, kind: kindOf(own, valueAt(block, [spelt(key)])) };
  });
  const hidden = known.filter((key) => !isShown(key));
  const reveal = (key: string): void => setAsked([...asked, key]);
  const addKey = (key: string): void =>
    typeof others === 'object' && others.type === 'integer' ? set([...path, key], 1) : reveal(key);
  return (
    <>
      <div class="fields">
        {fields.map(
          ({ key, props, kind }) =>
            kind === 'value' && <Single key={key} {...props} neighbours={block === undefined && filled} />,
        )}
        {hidden.length > 0 && (
          <div class="field more">
            <Select
              label={`More for ${textOf(valueAt(block, ['name']) ?? path.at(-1))}`}
              options={[['', 'More…'], ...hidden.map((key) => [key, labelOf(key)] as const)]}
              value=""
              choose={reveal}
            />
          </div>
        )}
        {typeof others === 'object' && (
          <div class="field more">
            <Adder label={`Add to ${String(path.at(-1))}`} names={namesFor(path, propertyNames)} add={addKey} />
          </div>
        )}
      </div>
      {fields.map(({ key, props, kind }) =>
        kind === 'list' ? (
          <List key={key} {...props} />
        ) : (
          kind === 'block' && (
            <div key={key} class="list" role="group" aria-label={labelOf(key)} title={props.shape.description}>
              <span class="caption">{labelOf(key)}</span>
              <Block {...props} />
            </div>
          )
        ),
      )}
      {path.length > 2 && <Faults remarks={remarksAt(path, false)} />}
    </>
  );
}
