/** One battle of the run, a step at a time. */
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ReplayResults, Step } from '../../../analysis/replay/replay.js';
import { counted } from '../../../report/kit/format.js';
import type { Outline } from '../../analyst/outline.js';
import type { Failure } from '../../analyst/remarks.js';
import { Value } from '../edit/inputs.js';
import { Empty, Labelled, Remarks, Select } from '../frame/parts.js';
import { hire } from '../state/analysts.js';
import { watched } from '../state/view.js';
import { outline, project } from '../state/work.js';
import { MapView } from './map.js';

const STEP_MILLISECONDS = 1100;
/** The lines of the story that stay on the page. */
const RECENT = 60;
const MOST_MATCHUPS = 500;

function Members({ battle, step, last }: { battle: ReplayResults; step: Step; last?: Step }): VNode {
  return (
    <div class="sides">
      {(['a', 'b'] as const).map((side) => (
        <ul key={side} class={`side-${side}`} aria-label={battle[side]}>
          {battle.members?.map(({ name, side: own, maxHp }, seat) => {
            const { hp, statuses } = step.members[seat];
            const change = hp - (last?.members[seat].hp ?? hp);
            return (
              own === side && (
                <li key={seat} class={hp === 0 ? 'out' : ''}>
                  <span class="row">
                    <b class="grow">{name}</b>
                    {change !== 0 && (
                      <b class={change > 0 ? 'up' : 'down'}>{change > 0 ? `+${change}` : `−${-change}`}</b>
                    )}
                    <span>
                      {hp}/{maxHp}
                    </span>
                  </span>
                  <span
                    class="meter"
                    role="meter"
                    aria-label={`HP of ${name}`}
                    aria-valuenow={hp}
                    aria-valuemin={0}
                    aria-valuemax={maxHp}
                  >
                    <span style={{ width: `${Math.min(100, (100 * hp) / maxHp)}%` }} />
                  </span>
                  <span class="held">
                    {hp > 0 &&
                      statuses.map((status) => (
                        <span key={status} class="tag">
                          {status}
                        </span>
                      ))}
                  </span>
                </li>
              )
            );
          })}
        </ul>
      ))}
    </div>
  );
}

function endingOf({ outcome, a, b, rounds }: ReplayResults): string {
  const words = { win: `${a} wins`, loss: `${b} wins`, draw: 'A draw', timeout: 'Still unfinished' }[outcome];
  return `${words}, after ${counted(rounds, 'round')}.`;
}

function Player({ battle }: { battle: ReplayResults }): VNode {
  const steps = battle.steps?.filter(({ kind, map }) => kind === 'text' || map) ?? [];
  const end = steps.length - 1;
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(false);
  const story = useRef<HTMLOListElement>(null);
  useEffect(() => {
    story.current?.scrollTo(0, story.current.scrollHeight);
    if (at === end) setPlaying(false);
    const timer = playing ? setTimeout(() => setAt(Math.min(end, at + 1)), STEP_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [at, playing]);
  if (end < 0) return <p class="effect">{endingOf(battle)} This game tells no more than that.</p>;
  const map = steps.findLast((step, i) => i <= at && step.map)?.map;
  const first = Math.max(0, at - RECENT);
  const play = (): void => {
    if (at === end) setAt(0);
    setPlaying(!playing);
  };
  return (
    <>
      <div class="row controls">
        <button onClick={() => setAt(Math.max(0, at - 1))}>Back</button>
        <button class="primary" onClick={play}>
          {playing ? 'Pause' : 'Play'}
        </button>
        <button onClick={() => setAt(Math.min(end, at + 1))}>Next</button>
        <input
          class="grow"
          type="range"
          aria-label="Step"
          max={end}
          value={at}
          onInput={({ currentTarget }) => setAt(Number(currentTarget.value))}
        />
        <span class="hint">Round {Math.max(1, steps[at].round)}</span>
      </div>
      <Members battle={battle} step={steps[at]} last={steps[at - 1]} />
      <div class={map?.length ? 'scene mapped' : 'scene'}>
        <ol class="story" ref={story} tabIndex={0} aria-label="The story so far" aria-live={playing ? 'off' : 'polite'}>
          {steps.slice(first, at + 1).map(({ text, kind, round }, i) => (
            <li key={first + i} class={first + i === at ? 'latest' : ''}>
              {round > (steps[first + i - 1]?.round ?? 0) && kind === 'text' && <b class="round">Round {round}</b>}
              {text}
            </li>
          ))}
          {at === end && <li class="ending">{endingOf(battle)}</li>}
        </ol>
        {map && map.length > 0 && <MapView rows={map} />}
      </div>
    </>
  );
}

/** A battle may take any time to tell, so it has a worker of its own, which goes when the tab is left. */
function useReplay(read: Outline, matchup: string, battle: unknown): ReplayResults | Failure | undefined {
  const [told, setTold] = useState<ReplayResults | Failure>();
  const teller = useRef<ReturnType<typeof hire> | undefined>(undefined);
  const dismiss = (): void => {
    teller.current?.worker.terminate();
    teller.current = undefined;
  };
  useEffect(() => dismiss, []);
  useEffect(() => {
    let busy = true;
    setTold(undefined);
    const { analyst } = (teller.current ??= hire(true));
    if (project.value)
      void analyst.replay(project.value, { ...read.leniency, matchup, battle }).then((outcome) => {
        busy = false;
        setTold(outcome);
      });
    return () => void (busy && dismiss());
  }, [read, matchup, battle]);
  return told;
}

function Theatre({ outline: read }: { outline: Outline }): VNode {
  const all = read.matchups.map((pair) => JSON.stringify(pair));
  const pair = watched.value !== undefined && all.includes(watched.value) ? watched.value : all[0];
  const wordsOf = (each: string): string => (JSON.parse(each) as string[]).join(' vs ');
  const [number, setNumber] = useState<unknown>(1);
  const told = useReplay(read, wordsOf(pair), number);
  const offered = [...new Set([...all.slice(0, MOST_MATCHUPS), pair])];
  return (
    <>
      <div class="row form">
        <Labelled label="Matchup">
          <Select
            options={offered.map((each) => [each, wordsOf(each)] as const)}
            value={pair}
            choose={(each) => (watched.value = each)}
          />
        </Labelled>
        <div class="labelled short">
          <span>Battle</span>
          <Value
            label="Battle"
            value={number}
            usual={1}
            commit={(typed) => setNumber(typeof typed === 'number' ? Math.max(1, typed) : typed)}
          />
        </div>
      </div>
      {!told ? (
        <p class="hint" role="status">
          Playing the battle…
        </p>
      ) : 'failure' in told ? (
        <div class="notice error" role="alert">
          <Remarks remarks={told.failure} />
        </div>
      ) : (
        <Player battle={told} />
      )}
    </>
  );
}

export function Watch(): VNode {
  if (outline.value?.matchups.length) return <Theatre outline={outline.value} />;
  return (
    <Empty title="No battle to watch">
      <p>It needs a matchup that can be played.</p>
      <Remarks remarks={outline.value?.remarks.filter(({ severity }) => severity === 'error') ?? []} />
    </Empty>
  );
}
