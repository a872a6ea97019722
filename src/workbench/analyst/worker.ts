/** The entry of the Web Worker that runs the page's commands, so that no analysis holds up the page. */
import { expose } from 'comlink';
import { LRUCache } from 'lru-cache';
import { parse } from 'pathe';
import { memoryCache } from '../../sim/cache.js';
import type { ReplayResults } from '../../analysis/replay/replay.js';
import { previewIn, type Preview } from '../../analysis/run/preview.js';
import type { Progress } from '../../analysis/session.js';
import { Context, perform } from '../../commands/context.js';
import { COMMANDS } from '../../commands/registry.js';
import { supplyDex } from '../../dex/dex.js';
import { webHost, type Machine } from '../../host/web/index.js';
import { dexIn } from '../../host/web/pack.js';
import { WorkerPool } from '../../host/web/pool.js';
import { refuse } from '../../scenario/input-error.js';
import type { Scenario } from '../../scenario/resolve/scenario.js';
import { scenarioFile, type Project } from '../project/project.js';
import { answerOf, type Answer } from './answer.js';
import { intake, type Brought, type Intake, type IntakeChoice } from './intake.js';
import { outlineOf, type Outline } from './outline.js';
import { failureOf, type Failure } from './remarks.js';

/** What `follow` tells as it goes. */
export type News =
  { outline: Outline } | { previews: Preview[] } | { progress: Progress } | { answer: Answer } | Failure;

export interface Following {
  /** An earlier version, to play beside it. */
  before?: Project;
  paused: boolean;
  /** The seconds that a few battles may take. */
  patience: number;
}

export interface Question {
  command: string;
  options: Record<string, unknown>;
}

/** Progress is told no more often than this. */
const PROGRESS_MILLISECONDS = 150;

let machine: Machine;
let following = new AbortController();

const loaded = new LRUCache<string, Scenario>({ max: 8 });

const scenarioOf = async (project: Project): Promise<Scenario | undefined> =>
  loaded.get(JSON.stringify(project)) ??
  (await outlineOf(scenarioFile(project), webHost(machine, project.files))).scenario;

function throttled(tell: (progress: Progress) => void): (progress: Progress) => void {
  let last = 0;
  return (progress) => {
    if (performance.now() - last < PROGRESS_MILLISECONDS) return;
    last = performance.now();
    tell(progress);
  };
}

async function resultsOf(project: Project, { command, options }: Question, patience?: number): Promise<object> {
  const host = webHost(machine, project.files, patience);
  return perform((await COMMANDS[command][1]()).command, host, scenarioFile(project), options);
}

async function answerFrom(project: Project, command: string, results: object): Promise<Answer> {
  const stem = parse(scenarioFile(project)).name;
  return answerOf((await COMMANDS[command][1]()).command, results, stem, webHost(machine, []).assets());
}

const answerTo = async (project: Project, question: Question, patience?: number): Promise<Answer> =>
  answerFrom(project, question.command, await resultsOf(project, question, patience));

const analyst = {
  /** With `remember`, a command plays only what earlier ones have not. */
  start(pack: Uint8Array, width: number, remember: boolean): void {
    supplyDex(dexIn(pack));
    machine = { pack, pool: new WorkerPool(pack, width), cache: remember ? memoryCache() : undefined };
  },

  /** Drops the last project for this one: its outline, then its scores as they sharpen, and last its whole run. */
  async follow(project: Project, how: Following, told: (news: News) => void): Promise<void> {
    following.abort();
    const { signal } = (following = new AbortController());
    const tell = (news: News): void => void (signal.aborted || told(news));
    try {
      const host = webHost(machine, project.files, how.patience);
      const { outline, scenario } = await outlineOf(scenarioFile(project), host);
      if (scenario) loaded.set(JSON.stringify(project), scenario);
      tell({ outline });
      if (!scenario || how.paused || scenario.matchups.length === 0) return;
      const hooks = { signal, onProgress: throttled((progress) => tell({ progress })) };
      const earlier = how.before && (await scenarioOf(how.before));
      const both = earlier?.matchups.length ? [scenario, earlier] : [scenario];
      await new Context(host, hooks).play((session) => previewIn(session, both, (previews) => tell({ previews })));
      const options = { ...outline.leniency, ...hooks };
      tell({ answer: await answerTo(project, { command: 'run', options }, how.patience) });
    } catch (error) {
      tell(failureOf(error));
    }
  },

  ask(project: Project, { command, options }: Question, tell: (progress: Progress) => void): Promise<Answer | Failure> {
    return answerTo(project, { command, options: { ...options, onProgress: throttled(tell) } }).catch(failureOf);
  },

  replay(project: Project, options: Question['options']): Promise<ReplayResults | Failure> {
    const told = resultsOf(project, { command: 'replay', options: { ...options, steps: true } });
    return (told as Promise<ReplayResults>).catch(failureOf);
  },

  /** A file of results brings its report along. */
  async open(brought: Brought[], choice: IntakeChoice): Promise<(Intake & { answer?: Answer }) | Failure> {
    try {
      const taken = await intake(brought, choice);
      if (!('results' in taken && taken.results)) return taken;
      const { project, results } = taken;
      const answer = await answerFrom(project, results.command, results).catch(() => undefined);
      if (answer || ['replay', 'check'].includes(results.command)) return { project, answer };
      refuse({ file: brought[0].name ?? 'Pasted text' }, 'These results are damaged, or from a later evenmatch.');
    } catch (error) {
      return failureOf(error);
    }
  },
};

export type Analyst = typeof analyst;
expose(analyst);
