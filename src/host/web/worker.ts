/** The entry of a Web Worker that plays battles. */
import { expose } from 'comlink';
import type { supplyDex } from '../../dex/dex.js';
import type { Engine } from '../../sim/battle.js';
import { reasonOf } from '../../sim/errors.js';
import { describeBattle, Pulse, type Job, type JobResult } from '../../sim/jobs.js';
import type * as BattleLoop from '../../sim/play-job.js';
import { dexIn, unpack } from './pack.js';

/** The same as a Node thread loads: a ruleset's engine with a battle loop of its own. */
type Bundle = typeof BattleLoop & { engine: Engine; supplyDex?: typeof supplyDex };

const bundles = new Map<string, Bundle>();
let pack: Uint8Array;

function load(id: string): Bundle {
  const bundle = new Function(`${unpack(pack, `bundles/${id}.js`)}\nreturn bundle;`)() as Bundle;
  bundle.supplyDex?.(dexIn(pack));
  bundles.set(id, bundle);
  return bundle;
}

const player = {
  start(given: Uint8Array): void {
    pack = given;
  },
  async play(job: Job, id: string): Promise<JobResult> {
    const bundle = bundles.get(id) ?? load(id);
    const pulse = new Int32Array(Pulse.length);
    return bundle
      .playJob(job, async () => bundle.engine, pulse)
      .catch((cause: unknown) => {
        throw new Error(`The run failed in ${describeBattle(job, pulse)}: ${reasonOf(cause)}`);
      });
  },
};

export type Player = typeof player;
expose(player);
