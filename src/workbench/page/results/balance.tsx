/** Who wins, as the battles come in, and what the last edit did to that. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shiftsOf, type Preview, type PreviewRow, type Shift } from '../../../analysis/run/preview.js';
import { count, counted, rounded } from '../../../report/kit/format.js';
import type { Outline } from '../../analyst/outline.js';
import { Empty, Remarks, Select } from '../frame/parts.js';
import { answer, comparedWith, failure, patient, paused, previews, progress, resting, stale } from '../state/live.js';
import { chosenBuild, showBuild, showEditor, showResults, watched } from '../state/view.js';
import { outline } from '../state/work.js';
import { Findings } from './report.js';
import { ScoreRow } from './scores.js';

type Row = { row: PreviewRow; shift?: Shift };

/** The rows shown at first, and added by each request for more. */
const PAGE = 12;

function rowsOf(key: 'matchups' | 'ranking', now: Preview, before?: Preview): Row[] {
  const shifts = before ? shiftsOf(before[key], now[key]) : [];
  return now[key].map((row, at) => ({ row, shift: shifts[at] }));
}

const sizeOf = ({ shift }: Row): number =>
  shift?.verdict === 'real' ? 1 + Math.abs(shift.gap.value) : Number(shift?.verdict === 'unclear');

function Status({ now }: { now?: Preview }): VNode {
  const { done = 0, total = 1 } = (!stale.value && now?.battles) || {};
  const finished = answer.value !== undefined;
  const stage = progress.value?.stage;
  const working =
    done === total
      ? 'Checking what better play would change…'
      : done === 0
        ? `${stage ?? 'Playing the first battles'}…`
        : `${count(done)} of ${counted(total, 'battle')}`;
  return (
    <div class="status">
      <span class="grow">
        {finished
          ? `All ${counted(total, 'battle')} played`
          : resting.value
            ? `Paused${paused.value ? '' : ' for your question'}`
            : working}
      </span>
      {!finished && (
        <>
          <progress aria-label="Battles played" value={done} max={total} />
          <button class="quiet" onClick={() => (paused.value = !paused.value)}>
            {paused.value ? 'Go on' : 'Pause'}
          </button>
        </>
      )}
    </div>
  );
}

/** The edit's effect in one sentence. */
function Effect({ matchups, ranking, settled }: { matchups: Row[]; ranking: Row[]; settled: boolean }): VNode {
  const touched = matchups.filter(({ shift }) => shift?.verdict !== 'same');
  const real = matchups.filter(({ shift }) => shift?.verdict === 'real');
  const ranked = ranking.length > 2 ? ranking.filter(({ shift }) => shift?.verdict === 'real') : [];
  const [most] = (ranked.length > 0 ? ranked : real).toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const reach = Math.max(...touched.map(({ shift }) => (shift ? Math.max(-shift.gap.low, shift.gap.high) : 0)));
  const words = (): [string, string] => {
    if (most?.shift) {
      const { names, score } = most.row;
      const subject = names.length > 1 ? `Against ${names[1]}, ${names[0]}` : names[0];
      const moved = `${subject} goes from ${rounded(most.shift.before, 'percent', [score.value]).words} to ${rounded(score, 'percent', [most.shift.before.value]).words}.`;
      return [
        'A real change.',
        matchups.length > 1
          ? `${moved} ${count(real.length)} of ${counted(matchups.length, 'matchup')} moved beyond luck.`
          : moved,
      ];
    }
    if (touched.length === 0) return ['No change.', 'The edit touches none of these battles.'];
    if (touched.every(({ shift }) => !shift))
      return ['New matchups.', 'There is nothing earlier to compare them with.'];
    const bound = `No score moved by more than about ${Math.ceil(100 * reach)} in 100.`;
    return settled ? ['No clear change.', bound] : ['Too early to say.', `${bound} More battles are coming.`];
  };
  const [verdict, detail] = words();
  return (
    <div class={most ? 'effect real' : 'effect'}>
      <p class="grow" role={settled ? 'status' : undefined}>
        <b>{verdict}</b> {detail}
      </p>
      <Select
        label="Compare with"
        options={[
          ['last', 'Since the last edit'],
          ['first', 'Since I opened it'],
        ]}
        value={comparedWith.value}
        choose={(choice) => (comparedWith.value = choice as 'last' | 'first')}
      />
    </div>
  );
}

function Rows({
  title,
  hint,
  rows,
  name,
}: {
  title: string;
  hint: string;
  rows: Row[];
  name(row: PreviewRow): VNode;
}): VNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <h2>
        {title} <small>{hint}</small>
      </h2>
      <ul class="scores" aria-label={title}>
        {rows.slice(0, shown).map(({ row, shift }) => (
          <ScoreRow key={JSON.stringify(row.names)} {...{ row, shift }}>
            {name(row)}
          </ScoreRow>
        ))}
      </ul>
      {rows.length > shown && (
        <button class="quiet" onClick={() => setShown(shown + 4 * PAGE)}>
          Show more of the {count(rows.length)}
        </button>
      )}
    </>
  );
}

function Scores({ now, before, teams }: { now: Preview; before?: Preview; teams: string[] }): VNode {
  const [ranking, matchups] = [rowsOf('ranking', now, before), rowsOf('matchups', now, before)];
  const isChosen = ({ row }: Row): number => Number(row.names.includes(chosenBuild.value ?? ''));
  // The order goes by what was touched, and not by the dice, so that rows stay put as the figures sharpen.
  const isTouched = ({ shift }: Row): number => Number(before !== undefined && shift?.verdict !== 'same');
  const ordered = matchups.toSorted((a, b) => isTouched(b) - isTouched(a) || isChosen(b) - isChosen(a));
  const watch = ({ names }: PreviewRow): void => {
    watched.value = JSON.stringify(names);
    showResults('watch');
  };
  return (
    <div class={`figures${stale.value ? ' stale' : ''}${before ? ' compared' : ''}`} inert={stale.value}>
      {before ? (
        <Effect {...{ matchups, ranking }} settled={now.battles.done === now.battles.total} />
      ) : (
        <p class="effect">Change any number in a build or a rule, and see here what it does.</p>
      )}
      {ranking.length > 2 && (
        <Rows
          title="Ranking"
          hint="score against all that it meets"
          rows={ranking}
          name={({ names: [name] }) => (
            <button
              class="link"
              title="Edit it"
              onClick={() => (teams.includes(name) ? showEditor('teams') : showBuild(name))}
            >
              {name}
            </button>
          )}
        />
      )}
      {answer.value && ranking.length > 2 && <Found />}
      <Rows
        title="Matchups"
        hint="score of the first side"
        rows={ordered}
        name={(row) => (
          <button class="link" title="Watch a battle" onClick={() => watch(row)}>
            <b>{row.names[0]}</b> vs {row.names[1]}
          </button>
        )}
      />
      <p class="hint">
        A score is the share of battles won, with a draw as half, and the small figures are its 95% interval. It holds
        for the tactics played; people may play better or worse.
      </p>
      {answer.value && ranking.length <= 2 && <Found />}
    </div>
  );
}

function Found(): VNode {
  return (
    <>
      <h2>Findings</h2>
      {answer.value && <Findings answer={answer.value} />}
    </>
  );
}

function Notices({ outline: { remarks, leniency } }: { outline: Outline }): VNode {
  const [errors, warnings] = (['error', 'warning'] as const).map((kind) =>
    remarks.filter(({ severity }) => severity === kind),
  );
  return (
    <>
      {errors.length > 0 && (
        <div class="notice error" role="alert">
          <p>
            <b>Nothing is played until {errors.length > 1 ? 'these are' : 'this is'} mended.</b>
          </p>
          <Remarks remarks={errors} />
        </div>
      )}
      {failure.value && (
        <div class="notice error" role="alert">
          <Remarks remarks={failure.value.failure} />
          {failure.value.tooSlow && (
            <>
              <p>The run was stopped. Lower “Max rounds” or choose quicker tactics, under Rules.</p>
              <button onClick={() => (patient.value = true)}>Try again, and wait</button>
            </>
          )}
        </div>
      )}
      {leniency.set && errors.length === 0 && (
        <p class="notice warning">A build is over its budget. It is played as written.</p>
      )}
      {warnings.length > 0 && (
        <details class="notice warning">
          <summary>{counted(warnings.length, 'warning')}</summary>
          <Remarks remarks={warnings} />
        </details>
      )}
    </>
  );
}

export function Balance(): VNode {
  const [now, before] = previews.value;
  const read = outline.value;
  if (!read)
    return failure.value ? <Remarks remarks={failure.value.failure} /> : <Empty title="Reading the scenario…" />;
  const playable = read.matchups.length > 0;
  const faulty = read.remarks.some(({ severity }) => severity === 'error');
  return (
    <>
      {playable && !failure.value && <Status now={now} />}
      <Notices outline={read} />
      {!playable && !faulty && (
        <Empty title="Nobody to fight yet">
          <p>Add two builds to see who wins. Questions about the price list need none.</p>
          <button onClick={() => showResults('ask')}>Ask a question</button>
        </Empty>
      )}
      {now && (playable || faulty) && <Scores {...{ now, before }} teams={read.teams} />}
    </>
  );
}
