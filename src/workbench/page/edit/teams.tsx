/** Teams, and who meets whom. */
import type { VNode } from 'preact';
import { isBlock } from '../../../scenario/parse/tree.js';
import { renamed } from '../../project/mentions.js';
import { valueAt } from '../../project/splice.js';
import { Select } from '../frame/parts.js';
import { data, rewrite, set } from '../state/work.js';
import { freeName, isFree, Name, pairOf, remove, type FormProps } from './builds.js';
import { Chip, Faults, remarksAt, Remove } from './inputs.js';

/** One of a team's places in play: the build that starts there, those that replace it, and their bag. */
interface Place {
  bench: string[];
  items: string[];
}

/** Beyond this, "every pair" is not written out as a list. */
const MOST_LISTED = 200;

const namesIn = (written: unknown): string[] => [written ?? []].flat().map(String);
const placeOf = (written: unknown): Place =>
  isBlock(written)
    ? { bench: namesIn(written.bench), items: namesIn(written.items) }
    : { bench: namesIn(written), items: [] };
const shortest = ({ bench, items }: Place): unknown =>
  items.length > 0 ? { bench, items } : bench.length === 1 ? bench[0] : bench;

function Picker({ label, names, add }: { label: string; names: readonly string[]; add(name: string): void }): VNode {
  return <Select label={label} options={[['', `+ ${label}`], ...names]} value="" choose={add} />;
}

function Team({ outline, ruleset, name }: FormProps & { name: string }): VNode {
  const path = ['teams', name];
  const written = valueAt(data.value, path);
  const together = valueAt(written, ['together']);
  const places = Array.isArray(together) ? together.map(placeOf) : [placeOf(together ?? written)];
  const builds = outline.builds.map((build) => build.name);
  const put = (at: number, place: Place): void => {
    const value = place.bench.length > 0 ? shortest(place) : undefined;
    if (Array.isArray(together)) set([...path, 'together', at], value);
    else if (at > 0) set(path, { together: [shortest(places[0]), value] });
    else set(path, place.items.length > 0 ? place : place.bench);
  };
  const rename = (to: unknown): void => {
    if (isFree(outline, name, String(to ?? name))) rewrite((text) => renamed(text, name, String(to ?? name)));
  };
  return (
    <div class="item" role="group" aria-label={name}>
      <div class="row">
        <Name {...{ path, name, rename }} />
        <button class="quiet" onClick={() => remove('teams', name)}>
          Remove
        </button>
      </div>
      {places.map(({ bench, items }, at) => (
        <div key={at} class="chips place">
          {bench.map((build, i) => (
            <Chip
              key={i}
              text={i > 0 && !ruleset.words ? `then ${build}` : build}
              remove={() => put(at, { bench: bench.toSpliced(i, 1), items })}
            />
          ))}
          {items.map((item, i) => (
            <Chip
              key={`item ${i}`}
              text={`bag: ${item}`}
              remove={() => put(at, { bench, items: items.toSpliced(i, 1) })}
            />
          ))}
          <Picker
            label={ruleset.words ? 'Add' : 'Reserve'}
            names={builds}
            add={(build) => put(at, { bench: [...bench, build], items })}
          />
          {ruleset.items.length > 0 && (
            <Picker label="Item" names={ruleset.items} add={(item) => put(at, { bench, items: [...items, item] })} />
          )}
        </div>
      ))}
      {!ruleset.words && (
        <div class="chips">
          <Picker label="Ally" names={builds} add={(build) => put(places.length, { bench: [build], items: [] })} />
        </div>
      )}
      <Faults remarks={remarksAt(path)} />
    </div>
  );
}

function Matchups({ outline }: FormProps): VNode {
  const written = valueAt(data.value, ['matchups']);
  const sides = [...outline.teams, ...outline.builds.map(({ name }) => name)];
  const fresh = [sides[0], sides[1] ?? sides[0]];
  if (!Array.isArray(written)) {
    const { matchups, teams } = outline;
    const listed = matchups.length > 0 && matchups.length <= MOST_LISTED ? matchups : [fresh];
    return (
      <div class="row">
        <p class="grow">Every {teams.length > 0 ? 'team' : 'build'} meets every other.</p>
        <button disabled={sides.length === 0} onClick={() => set(['matchups'], listed)}>
          Choose the matchups
        </button>
      </div>
    );
  }
  return (
    <>
      {written.map(pairOf).map((pair, at) => (
        <div key={at}>
          <div class="row pair">
            <Select
              label={`First side of matchup ${at + 1}`}
              options={sides}
              value={pair[0]}
              choose={(name) => set(['matchups', at], [name, pair[1]])}
            />
            vs
            <Select
              label={`Second side of matchup ${at + 1}`}
              options={sides}
              value={pair[1]}
              choose={(name) => set(['matchups', at], [pair[0], name])}
            />
            <Remove
              what={pair.join(' vs ')}
              remove={() => set(written.length > 1 ? ['matchups', at] : ['matchups'], undefined)}
            />
          </div>
          <Faults remarks={remarksAt(['matchups', at])} />
        </div>
      ))}
      <div class="row">
        <button onClick={() => set(['matchups', written.length], fresh)}>Add a matchup</button>
        <button class="quiet" onClick={() => set(['matchups'], undefined)}>
          Play every pair instead
        </button>
      </div>
    </>
  );
}

export function Teams(props: FormProps): VNode {
  const { teams, builds } = props.outline;
  const add = (): void => set(['teams', freeName(props.outline, 'Team')], { together: [builds[0].name] });
  return (
    <>
      <h2>Matchups</h2>
      <Matchups {...props} />
      <h2>Teams</h2>
      {!props.ruleset.words && <p class="hint">Each row of a team is in play at once. A reserve waits on the bench.</p>}
      {teams.map((name) => (
        <Team key={name} {...props} name={name} />
      ))}
      <button disabled={builds.length === 0} onClick={add}>
        Add a team
      </button>
    </>
  );
}
