/** How the battles are played, the field, and house rules, each with its meaning and default. */
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { RuleListing } from '../../../analysis/rules/rules.js';
import { isBlock } from '../../../scenario/parse/tree.js';
import { nameKey } from '../../../sim/names.js';
import type { Path } from '../../../sim/ruleset.js';
import { valueAt } from '../../project/splice.js';
import { Select } from '../frame/parts.js';
import { data, set, setAll } from '../state/work.js';
import type { FormProps } from './builds.js';
import { labelOf } from './fields.js';
import { Faults, remarksAt, textOf, Value, valueOf } from './inputs.js';

const setting = (path: string, usual: unknown, meaning: string, choices?: string[]): RuleListing => ({
  ...{ path, default: usual, meaning, choices },
  otherReadings: [],
});

const GENERAL = [
  setting('title', null, 'Shown on the report.'),
  setting('battles', '100k', 'For each matchup. Four times as many halve the intervals.'),
  setting('tactics', 'greedy', 'How builds play, from worst to best. The last two are slow.', [
    'random',
    'simple',
    'greedy',
    'search',
    'learned',
  ]),
  setting(
    'maxRounds',
    100,
    'A battle that has not ended by then is a timeout. Left out, it grows with the longest team.',
  ),
  setting('level', null, 'For every build that has none of its own.'),
  setting('seed', 1, 'The same seed gives the same battles.'),
  setting('overBudget', 'error', 'What becomes of a build that costs too much. "refit" trims it to fit new prices.', [
    'error',
    'allow',
    'refit',
  ]),
];
const MOST_FOUND = 40;

export const settingName = ({ path }: RuleListing): string => {
  const keys = path.split('.');
  return keys
    .slice(Number(keys.length > 1))
    .map((key) => labelOf(key.replaceAll('-', ' ')))
    .join(' › ');
};

export const choicesOf = ({ choices, default: usual }: RuleListing): string[] | undefined =>
  typeof usual === 'boolean' ? ['true', 'false'] : choices?.map(String);

function pathOf({ path }: RuleListing): Path {
  return path === 'tactics' && isBlock(valueAt(data.value, [path])) ? [path, 'style'] : path.split('.');
}

/** A block that would be left empty goes too. */
function reset(path: Path): void {
  const isAlone = (depth: number): boolean => Object.keys(valueAt(data.value, path.slice(0, depth)) ?? {}).length === 1;
  let depth = path.length;
  while (depth > 1 && isAlone(depth - 1)) depth--;
  set(path.slice(0, depth), undefined);
}

function Setting({ listing, group }: { listing: RuleListing; group?: string }): VNode {
  const id = useId();
  const { default: usual, meaning, otherReadings } = listing;
  const [path, label, choices] = [pathOf(listing), settingName(listing), choicesOf(listing)];
  const [value, remarks] = [valueAt(data.value, path), remarksAt(path)];
  const commit = (changed: unknown): void => {
    if (changed === undefined) reset(path);
    else if (listing.path !== 'battles') set(path, changed);
    else
      setAll(
        [
          [['precision'], undefined],
          [path, changed],
        ],
        'battles',
      );
  };
  const drawn = path.at(-1) === 'map';
  return (
    <div class={value === undefined || path.length === 1 ? 'setting' : 'setting changed'}>
      <div>
        <label for={id}>
          {label.replace(`${group} › `, '')}{' '}
          {otherReadings.length > 0 && <span title="The rulebook can be read in more than one way">★</span>}
        </label>
        <p class="hint">
          {meaning} {usual !== null && `Default: ${textOf(usual)}.`}{' '}
          {otherReadings.map((other) => `With ${textOf(other.value)}: ${other.meaning} `)}
          {value !== undefined && path.length > 1 && (
            <button class="link" aria-label={`Reset ${label}`} onClick={() => reset(path)}>
              Reset
            </button>
          )}
        </p>
      </div>
      {drawn ? (
        <textarea
          id={id}
          class="code"
          rows={8}
          spellcheck={false}
          defaultValue={textOf(value)}
          key={textOf(value)}
          onChange={({ currentTarget: { value: text } }) => commit(text.trim() === '' ? undefined : `${text.trim()}\n`)}
        />
      ) : choices ? (
        <Select
          id={id}
          options={choices}
          value={textOf(value ?? usual)}
          choose={(choice) =>
            commit(choice === textOf(usual) && listing.path !== 'overBudget' ? undefined : valueOf(choice))
          }
        />
      ) : (
        <Value {...{ id, label, value, usual, commit }} faults={remarks.length > 0 ? `${id}-faults` : undefined} />
      )}
      <Faults id={`${id}-faults`} remarks={remarks} />
    </div>
  );
}

/** Its settings are drawn only while it is open, as there are hundreds. */
function Group({
  name,
  listings,
  start = false,
}: {
  name: string;
  listings: readonly RuleListing[];
  start?: boolean;
}): VNode {
  const [open, setOpen] = useState(start);
  const changed = listings.filter(
    (listing) => listing.path.includes('.') && valueAt(data.value, pathOf(listing)) !== undefined,
  ).length;
  return (
    <details class="group" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {name} {changed > 0 && <span class="tag real">{changed} changed</span>}
      </summary>
      {open && listings.map((listing) => <Setting key={listing.path} listing={listing} group={name} />)}
    </details>
  );
}

export function Rules({ ruleset: { settings, title } }: FormProps): VNode {
  const [sought, setSought] = useState('');
  const groupOf = ({ path }: RuleListing): string => {
    const [top, key, more] = path.split('.');
    return top === 'field' ? 'The field' : more === undefined ? 'General rules' : labelOf(key);
  };
  const words = sought.split(' ').map(nameKey);
  const found = [...GENERAL, ...settings].filter(({ path, meaning }) =>
    words.every((word) => nameKey(path + meaning).includes(word)),
  );
  return (
    <>
      <input
        type="search"
        aria-label="Find a rule"
        placeholder={`Find a rule of ${title}`}
        value={sought}
        onInput={({ currentTarget }) => setSought(currentTarget.value)}
      />
      {sought.trim() === '' ? (
        <>
          <Group name="Battles and tactics" listings={GENERAL} />
          {[...new Set(settings.map(groupOf))].map((name) => (
            <Group
              key={name}
              name={name}
              start={settings.length < MOST_FOUND / 2}
              listings={settings.filter((listing) => groupOf(listing) === name)}
            />
          ))}
          <p class="hint">
            ★ marks a rule that the rulebook leaves open. Homebrew, variants and checks are written under Text.
          </p>
        </>
      ) : (
        <>
          {found.slice(0, MOST_FOUND).map((listing) => (
            <Setting key={listing.path} listing={listing} />
          ))}
          <p class="hint" role="status">
            {found.length === 0
              ? 'No rule has those words.'
              : found.length > MOST_FOUND && `${found.length - MOST_FOUND} more fit. Type more to narrow them.`}
          </p>
        </>
      )}
    </>
  );
}
