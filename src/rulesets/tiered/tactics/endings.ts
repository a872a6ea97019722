/** How playouts have ended from a knockout on. Many that start apart meet there, so each ending is played only once. */
import { fold } from '../../../sim/fingerprint.js';
import type { Fighter } from '../battle/fighter.js';
import type { Stint } from './stint.js';

const SLOT_BITS = 16;
/** One table serves the whole thread; a newer ending simply takes an older one's slot. A slot is two words and a lead. */
const leads = new Float64Array(2 << SLOT_BITS);
const words = new Int32Array(leads.buffer);

/** An ending's name is in the last two words. */
export const ending = new Int32Array(new ArrayBuffer(16));

/** All that a `Stint` or a `Pairing` reads of a Pokémon but HP and turns. */
function foldCondition({ seat, status, leftovers, exhausted }: Fighter): void {
  fold(ending, (seat << 17) | (status << 1) | +leftovers);
  if (exhausted !== 0) fold(ending, ~exhausted);
}

/** Names the ending in which `survivor` meets those that wait. `setting` stands for all else that decides it. */
export function nameEnding(
  matchup: number,
  setting: number,
  survivor: Stint,
  fighters: readonly Fighter[],
  waiting: readonly boolean[],
): void {
  ending[2] = matchup;
  ending[3] = 0;
  fold(ending, (setting << 16) | survivor.status);
  foldCondition(survivor.fighter);
  fold(ending, survivor.hp | 0);
  fold(ending, (survivor.idle << 24) | (survivor.paralyzed << 16) | (survivor.infatuated << 8) | survivor.heals);
  for (let seat = 0; seat < fighters.length; seat++) {
    if (!waiting[seat]) continue;
    foldCondition(fighters[seat]);
    fold(ending, (fighters[seat].hp << 8) | fighters[seat].majorTurns);
  }
}

const slotOf = (high: number): number => high >>> (32 - SLOT_BITS);

/** The lead that the ending of this name came to, or NaN. */
export function recallEnding(low: number, high: number): number {
  const slot = slotOf(high);
  return words[4 * slot] === low && words[4 * slot + 1] === high ? leads[2 * slot + 1] : NaN;
}

export function rememberEnding(low: number, high: number, lead: number): void {
  const slot = slotOf(high);
  words[4 * slot] = low;
  words[4 * slot + 1] = high;
  leads[2 * slot + 1] = lead;
}
