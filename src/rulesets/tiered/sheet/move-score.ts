/** How much a player would want a move, before knowing the foe. It picks default and generated move sets. */
import type { AnyMove, AnySpecies } from '../../shared/homebrew.js';
import type { Move } from '../build.js';
import type { Rules } from '../rules.js';
import { SPECIALS } from '../specials.js';
import type { Affliction } from '../statuses.js';
import { bandOf, chanceOf, hpAt, needsOf, tableDamage } from '../tables.js';
import { doesNothing, honour, whyUnsupported } from './honour.js';

/** In turns of an ordinary attack. */
const AFFLICTION_WORTH: Record<Affliction, number> = {
  sleep: 2.5,
  drowsy: 1.6,
  confusion: 1.8,
  infatuation: 1.3,
  paralysis: 1.4,
  'leech seed': 1.8,
  'bad poison': 1.4,
  burn: 0.9,
  poison: 0.9,
  bound: 0.5,
  flinch: 0.3,
};
const ORDINARY_POWER = 70;
/** The score of a move that helps only now and then. */
const SLIGHT = 0.15;

function attackDamage(move: Move, level: number, rules: Rules): number {
  const special = SPECIALS.get(move.special ?? '');
  const hp = hpAt(level, rules);
  if (move.oneHitKo) return 0.7 * hp;
  const power = (move.power || 55) * (special?.ramp ? 2 : 1);
  const hits = move.hits ? Math.min(3.2, (move.hits[0] + move.hits[1]) / 2) : 1;
  const damage = move.fixedDamage ?? hits * tableDamage(power, bandOf(level, rules), rules);
  const pace = move.faints
    ? 0.15
    : (special?.fleeting ?? special?.works)
      ? 0.35
      : (move.charges ?? move.recharges)
        ? 0.6
        : 1;
  const net = damage * (move.drains ? 1.4 : move.rampages ? 0.75 : 1) - (move.recoil ? (0.7 * hp) / move.recoil : 0);
  return Math.max(1, pace * net);
}

/** In turns of an ordinary attack; 0 for a move that is unsupported or does nothing. */
export function scoreMove(dexMove: AnyMove, _: AnySpecies, level: number, rules: Rules): number {
  if (whyUnsupported(dexMove) !== undefined || dexMove.name === 'Struggle') return 0;
  const move = honour(dexMove, level, rules);
  if (doesNothing(move)) return 0;
  const special = SPECIALS.get(move.special ?? '');
  const ordinary = Math.max(1, tableDamage(ORDINARY_POWER, bandOf(level, rules), rules));
  const chance = chanceOf(needsOf(move, rules), rules);
  if (move.category !== 'Status') {
    const effects = (move.sideEffects ?? []).map(({ chance, inflicts }) => (chance / 100) * AFFLICTION_WORTH[inflicts]);
    return chance * effects.reduce((sum, worth) => sum + worth, attackDamage(move, level, rules) / ordinary);
  }
  if (special?.purpose === 'gift' || move.faints) return 0;
  if (move.inflicts) return chance * AFFLICTION_WORTH[move.inflicts];
  const heals = (move.heals ?? special?.heal ?? special?.purpose === 'wish') && !special?.fleeting;
  return heals ? Math.min(rules.healing.move, hpAt(level, rules) / 2) / ordinary : SLIGHT;
}
