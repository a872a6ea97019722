/** Endure that can be kept up is a way never to lose a duel, so it is weighed against the chance to win by attacking. */
import { power } from '../../../sim/math.js';
import type { Fighter } from '../battle/fighter.js';
import type { Move } from '../battle/move.js';
import { SLEEP, ONGOING_DAMAGE, DISABLE } from '../catalog/statuses.js';
import { forecast } from './forecast.js';
import { threatsTo } from './threats.js';
import type { Valuer } from './valuer.js';
import { Weight } from './weights.js';

/** What gets past Endure, or keeps it from being renewed. */
const UNENDURABLE = SLEEP | ONGOING_DAMAGE | DISABLE;

/** The chance of fainting before its next turn, by one attack or by several. */
function riskOf(valuer: Valuer, holder: Fighter, shields: number): number {
  const [{ foe, move, times }] = threatsTo(valuer, holder);
  forecast(valuer, foe, move, holder, foe.boons, shields);
  const { hit, knockout, dealt } = valuer;
  const byHits = (hits: number): number =>
    Math.min(1, Math.max(0, 0.5 + (hits * dealt - holder.hp + 0.5) / (Weight.endure.spread * dealt * Math.sqrt(hits))));
  const [one, two, three] = move.blunt || dealt === 0 ? [0, 0, 0] : [knockout, byHits(2), byHits(3)];
  const miss = 1 - hit;
  const byAttacks = [
    0,
    hit * one,
    2 * hit * miss * one + hit * hit * two,
    3 * hit * miss * (miss * one + hit * two) + power(hit, 3) * three,
  ];
  const within = (attacks: number): number => {
    const whole = Math.min(2, Math.floor(attacks));
    return byAttacks[whole] + Math.min(1, attacks - whole) * (byAttacks[whole + 1] - byAttacks[whole]);
  };
  // Next round's order is not known, so the foe may well have a turn more or less than is expected.
  const doubt = valuer.turnsLeft(holder) > 0 ? 0 : Math.min(times, Weight.endure.doubt);
  return (within(times - doubt) + within(times + doubt)) / 2;
}

/** The score of enduring from now on, and attacking only with a turn that another of its own will follow. */
function holdingOut(valuer: Valuer, holder: Fighter, foe: Fighter): number {
  const leaks = (move: Move): boolean => !move.encounter && (move.statuses & UNENDURABLE & ~holder.kit.prevents) !== 0;
  if (holder.statuses & ONGOING_DAMAGE || foe.kit.attacks.some(leaks)) return Weight.endure.leaky;
  const { rhythm, turns } = valuer.outlook(holder, foe);
  return 0.5 + Weight.endure.mostGain * Math.min(1, (Weight.endure.rounds * rhythm.spare) / turns[foe.hp]);
}

export function enduringWorth(valuer: Valuer, holder: Fighter, shields: number): number {
  const { rounds, toBeat, toBeatFinishes } = valuer;
  const { side } = holder;
  const foe = valuer.nearestFoe(holder);
  // Out of reach it is kept up all the same by one that is hurt, which may yet move in.
  const exposed = holder.hp <= Weight.endure.exposed * valuer.outlook(foe, holder).mostDamage;
  valuer.enduring = exposed;
  if (threatsTo(valuer, holder).length === 0) return exposed ? Weight.endure.idle * valuer.turnWorth[holder.seat] : 0;
  const risk = riskOf(valuer, holder, shields);
  const enduring = holdingOut(valuer, holder, foe);
  const racing = 1 / (1 + power(Math.max(0, rounds[side] - toBeat) / rounds[1 - side], Weight.endure.steepness));
  // Damage done now also shortens the wait, which is what a small risk is run for.
  const later = Math.max(racing, enduring + Weight.endure.progress * (1 - enduring));
  const attacking = toBeatFinishes + (1 - toBeatFinishes) * (1 - risk) * later;
  if (enduring > attacking) return toBeat + Weight.faint;
  return toBeat > 0 ? 0 : Math.max(risk, exposed ? Weight.endure.idle * valuer.turnWorth[holder.seat] : 0);
}
