/** One build at a time: its sheet, its bill and its score. */
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { shiftsOf } from '../../../analysis/run/preview.js';
import { counted, exactly, list } from '../../../report/kit/format.js';
import { isBlock } from '../../../scenario/parse/tree.js';
import { nameKey } from '../../../sim/names.js';
import { isOverBudget, type Bill, type Path } from '../../../sim/ruleset.js';
import type { BuildOutline, Outline, RulesetOutline } from '../../analyst/outline.js';
import { isSameName, renamed, sectionsNaming, VERSUS } from '../../project/mentions.js';
import { spliced, valueAt, withValue } from '../../project/splice.js';
import { Empty, Select } from '../frame/parts.js';
import { Figure, Moved } from '../results/scores.js';
import { previews, stale } from '../state/live.js';
import { alarm, chosenBuild } from '../state/view.js';
import { data, isBeneath, project, rewrite, set, setAll } from '../state/work.js';
import { Block } from './fields.js';
import { Adder, Faults, remarksAt } from './inputs.js';

export interface FormProps {
  outline: Outline;
  ruleset: RulesetOutline;
}

/** More builds than this are picked from a list. */
const MOST_BUTTONS = 16;
/** A new build takes these from the one that was showing, so that the two are fair to compare. */
const CLASS_KEYS = ['level', 'budget', 'rank'];

export function freeName({ builds, teams }: Outline, stem: string): string {
  const taken = new Set([...builds.map(({ name }) => name), ...teams].map(nameKey));
  let name = stem;
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${stem} ${number}`;
  return name;
}

export const pairOf = (matchup: unknown): string[] =>
  Array.isArray(matchup) ? matchup.map(String) : String(matchup).split(VERSUS);

/** Removes a build or team with the matchups that it is in, and says what else names it. */
export function remove(section: 'builds' | 'teams', name: string): void {
  const listed = [valueAt(data.value, ['matchups']) ?? []].flat();
  const own = [...listed.keys()].filter((at) => pairOf(listed[at]).some((side) => isSameName(side, name))).reverse();
  const matchups = own.length > 0 && own.length === listed.length ? [['matchups']] : own.map((at) => ['matchups', at]);
  const last = Object.keys(valueAt(data.value, [section]) ?? {}).length === 1 && section === 'teams';
  setAll([...matchups, last ? [section] : [section, name]].map((path) => [path, undefined]));
  // What a file beneath has is still named by the null that deletes it.
  const left = sectionsNaming(project.value?.files[0][1] ?? '', name).filter(
    (each) => each !== section || !isBeneath([section, name]),
  );
  if (left.length > 0) alarm.value = `"${name}" is still named under ${list(left)}. Take it out there too, under Text.`;
}

/** Says whether the name was free. */
export function isFree(outline: Outline, from: string, to: string): boolean {
  const free = nameKey(from) === nameKey(to) || freeName(outline, to) === to;
  if (!free) alarm.value = `There is already a build or team called "${to}".`;
  return free;
}

function BillView({ bill }: { bill: Bill }): VNode {
  const { total, budget, items } = bill;
  const points = (value: number): string => exactly(value, 'number');
  const left =
    budget === null
      ? ''
      : isOverBudget(bill)
        ? `${points(total - budget)} over budget`
        : total < budget
          ? `${points(budget - total)} to spend`
          : '';
  return (
    <details class={isOverBudget(bill) ? 'bill over' : 'bill'}>
      <summary>
        <b>{budget === null ? counted(total, 'point') : `${points(total)} of ${points(budget)} points`}</b>
        {left && ` · ${left}`}
        {budget !== null && (
          <span class="meter">
            <span style={{ width: `${Math.max(0, Math.min(100, (100 * total) / (budget || 1)))}%` }} />
          </span>
        )}
      </summary>
      <table>
        <tbody>
          {items.map(({ label, points: price, currency }, at) => (
            <tr key={at}>
              <td>{label}</td>
              <td>
                {points(price)} {currency}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** A narrow screen hides the other pane, so the score that an edit moves is shown here too. */
function OwnScore({ name }: { name: string }): VNode | null {
  const [now, before] = previews.value;
  const at = Math.max(0, now?.ranking.findIndex(({ names }) => names[0] === name) ?? 0);
  if (!now?.ranking[at]) return null;
  return (
    <p class={stale.value ? 'own-score stale' : 'own-score'}>
      <span class="grow">{now.ranking[at].names[0]} scores</span>
      <Figure estimate={now.ranking[at].score} />
      <Moved shift={before && shiftsOf(before.ranking, now.ranking)[at]} />
    </p>
  );
}

function Sheet({ outline, ruleset, build }: FormProps & { build: BuildOutline }): VNode {
  const { name, lines, bill, filled, spent } = build;
  const path = ['builds', name];
  const sheet = valueAt(data.value, path);
  // A build's name stands for its species until it has one of its own.
  const species =
    valueAt(sheet, ['species']) === undefined && filled?.species !== undefined
      ? { species: filled.species }
      : undefined;
  const rename = (typed: unknown): void => {
    const to = String(typed ?? name);
    if (!isFree(outline, name, to)) return;
    const keep = species && !ruleset.completions.species?.includes(to);
    rewrite((text) =>
      renamed(keep ? spliced(text, [...path, 'species'], species.species, data.value) : text, name, to),
    );
    chosenBuild.value = to;
  };
  const copy = (): void => {
    chosenBuild.value = freeName(outline, name);
    set(['builds', chosenBuild.value], { ...species, ...(isBlock(sheet) && sheet) });
  };
  // A sheet that cannot be understood has nothing filled in, and its fields must not come and go with that.
  const known = useRef(filled);
  known.current = filled ?? known.current;
  const isCommon = (key: string): boolean => (spent ? key === 'moves' : valueAt(known.current, [key]) !== undefined);
  const keys = Object.keys(ruleset.sheet.properties ?? {});
  return (
    <article class="sheet" aria-label={name}>
      <div class="row">
        <Name {...{ path, name, rename }} />
        <button class="quiet" onClick={copy}>
          Copy
        </button>
        <button class="quiet" onClick={() => remove('builds', name)}>
          Remove
        </button>
      </div>
      <p class="hint">{lines?.[0] ?? '\u00a0'}</p>
      <div class="running">
        {bill && <BillView bill={bill} />}
        <OwnScore name={name} />
      </div>
      <Faults remarks={remarksAt(path, false)} />
      <Block shape={ruleset.sheet} path={path} filled={known.current} common={keys.filter(isCommon)} />
      {spent && (
        <p class="hint">
          Its points are spent for it.{' '}
          <button class="link" onClick={() => set(path, withValue(spent, ['tactics'], valueAt(sheet, ['tactics'])))}>
            Write out its purchases
          </button>{' '}
          to change them one by one.
        </p>
      )}
    </article>
  );
}

/** A name that another file gives cannot be changed from here. */
export function Name({ path, name, rename }: { path: Path; name: string; rename(to: unknown): void }): VNode {
  if (isBeneath(path)) return <h2 class="grow">{name}</h2>;
  return (
    <input
      class="name grow"
      aria-label={`Name of ${name}`}
      defaultValue={name}
      spellcheck={false}
      onChange={({ currentTarget }) => {
        rename(currentTarget.value.trim() || undefined);
        currentTarget.value = name;
      }}
    />
  );
}

export function Builds({ outline, ruleset }: FormProps): VNode {
  const { builds } = outline;
  const build = builds.find(({ name }) => name === chosenBuild.value) ?? builds.at(0);
  const add = (typed: string): void => {
    const name = freeName(outline, typed);
    const like = valueAt(data.value, ['builds', build?.name ?? '']);
    const kept = CLASS_KEYS.flatMap((key) => (valueAt(like, [key]) === undefined ? [] : [[key, valueAt(like, [key])]]));
    const level = !ruleset.words && !kept.some(([key]) => key === 'level' || key === 'rank') && { level: 20 };
    set(['builds', name], {
      ...(name !== typed && !ruleset.words && { species: typed }),
      ...level,
      ...Object.fromEntries(kept),
    });
    chosenBuild.value = name;
  };
  const isFaulty = (name: string): boolean => remarksAt(['builds', name]).some(({ severity }) => severity === 'error');
  return (
    <>
      <div class="chips picker">
        {builds.length > MOST_BUTTONS ? (
          <Select
            label="Build"
            options={builds.map(({ name }) => name)}
            value={build?.name}
            choose={(name) => (chosenBuild.value = name)}
          />
        ) : (
          builds.map(({ name }) => (
            <button
              key={name}
              class={isFaulty(name) ? 'faulty' : ''}
              aria-pressed={name === build?.name}
              onClick={() => (chosenBuild.value = name)}
            >
              {name}
              {isFaulty(name) && <span aria-label=", has an error"> !</span>}
            </button>
          ))
        )}
        <Adder
          label={ruleset.words ? `New ${ruleset.words.fighter}` : 'New Pokémon'}
          names={ruleset.completions.species}
          add={add}
        />
      </div>
      {build ? (
        <Sheet key={build.name} {...{ outline, ruleset, build }} />
      ) : (
        <Empty title="No builds yet">
          <p>Type a name above and press Enter, or paste sheets under “Open”.</p>
        </Empty>
      )}
    </>
  );
}
