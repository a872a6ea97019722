/** Turns a move of the dex into one that the engine plays, or says why it cannot. */
import { dexOf } from '../../../dex/dex.js';
import { fixedDamageAt, isPowerless, isDamaging, isStatus } from '../../../dex/move.js';
import type { MoveEffect, MoveTarget } from '../../../dex/move.js';
import { kebab } from '../../../sim/names.js';
import type { Coverage } from '../../../sim/ruleset.js';
import { coverageOf } from '../../shared/coverage.js';
import { realNameOf, type AnyMove } from '../../shared/homebrew.js';
import type { Move, SideEffect } from '../build.js';
import type { Rules } from '../rules.js';
import { SPECIALS } from '../specials.js';
import { STATUSES, type Affliction } from '../statuses.js';

const names = (list: string): string[] => list.trim().split(/,\s+/);

/** The dex marks these as having logic, but under this rulebook their fields say all that is left of them. */
const AS_THEIR_FIELDS = new Set([
  // Their logic is about weather, which touches only Synthesis.
  ...names('Blizzard, Thunder, Hurricane, Weather Ball, Solar Beam, Solar Blade, Bleakwind Storm, Sandsear Storm'),
  ...names('Wildbolt Storm, Electro Shot'),
  // About stats.
  ...names(
    'Rage, Clear Smog, Stored Power, Power Trip, Fell Stinger, Skull Bash, Meteor Beam, Photon Geyser, Lash Out',
  ),
  ...names('Syrup Bomb, Order Up, Shell Side Arm, Hyperspace Fury'),
  // About allies, screens, terrain or items that nobody has here.
  ...names('Round, Fire Pledge, Grass Pledge, Water Pledge, Flame Burst, Fusion Bolt, Fusion Flare, Pollen Puff'),
  ...names('Brick Break, Psychic Fangs, Grav Apple, Expanding Force, Grassy Glide, Misty Explosion, Psyblade'),
  ...names('Rising Voltage, Terrain Pulse, Ice Spinner, Secret Power, Bug Bite, Pluck, Incinerate, Judgment'),
  ...names('Techno Blast, Multi-Attack, Tera Blast, Water Shuriken'),
  // Their logic is the first games' own way of failing.
  ...names('Recover, Soft-Boiled'),
  // About what the fields give too.
  ...names('Razor Wind, Sky Attack, Freeze Shock, Ice Burn, Jump Kick, High Jump Kick, Axe Kick, Supercell Slam'),
  ...names('Chatter, Tri Attack, Struggle, Toxic, Attract, Leech Seed, Yawn, Roost, Splash'),
]);

/** Status moves that only change stats, though their fields do not show it. */
const ABOUT_STATS = new Set(
  names(`Acupressure, Autotomize, Captivate, Defense Curl, Growth, Guard Split, Guard Swap, Haze, Heart Swap, Minimize,
    Mist, Power Split, Power Swap, Power Trick, Psych Up, Speed Swap, Topsy-Turvy`),
);

const REASONS = new Map(
  Object.entries({
    'its power needs stats': 'Electro Ball, Gyro Ball, Beat Up',
    'it needs its type, as in "Hidden Power Fire"': 'Hidden Power',
    'its power needs friendship': 'Return, Frustration',
    'it needs a held item that the rulebook does not have': 'Natural Gift, Fling, Belch',
    'it needs both sides to choose at the same time': 'Sucker Punch, Pursuit, Assurance, Thunderclap, Upper Hand',
    'it changes a type or an immunity': 'Smack Down, Relic Song, Thousand Arrows, Burn Up, Double Shock',
    'carrying the target off has no rule': 'Sky Drop',
  }).flatMap(([reason, list]) => names(list).map((name) => [name, reason] as const)),
);
const NO_RULE = 'the rulebook has no rule for what it does';

const NOT_AIMED: MoveTarget[] = ['user', 'user or ally', 'user and allies', 'user side', 'team', 'field'];

const afflictionOf = ({ inflicts }: MoveEffect): Affliction | undefined =>
  inflicts === 'flinch' ? inflicts : STATUSES.find((status) => status === inflicts);

/** Why a move cannot be played, to follow "because"; nothing if it can. */
export function whyUnsupported(move: AnyMove): string | undefined {
  const real = realNameOf(move) ?? '';
  if (SPECIALS.has(real) || ABOUT_STATS.has(real)) return undefined;
  const reason = REASONS.get(real);
  if (reason !== undefined) return reason;
  if (move.scripted && !AS_THEIR_FIELDS.has(real)) return NO_RULE;
  if (move.changesField || move.hpCost === 'half' || move.notTwiceRunning) return NO_RULE;
  if (move.inflicts && move.inflicts !== 'freeze' && !afflictionOf(move)) return NO_RULE;
  if (move.category === 'Status') return move.inflicts === 'freeze' ? 'the rulebook leaves freezing out' : undefined;
  if (move.heal) return 'an attack that also heals a share of HP has no rule';
  return isPowerless(move) ? 'it has no power' : undefined;
}

function sideEffectsOf(move: AnyMove, rules: Rules): SideEffect[] {
  // Tri Attack's 20% is split three ways, and nothing freezes.
  const thirds = [{ chance: 7, inflicts: 'burn' } as const, { chance: 7, inflicts: 'paralysis' } as const];
  const rolled = move.name === 'Tri Attack' && !move.homebrew ? thirds : move.sideEffects;
  return [{ ...move, chance: 100 }, ...rolled].flatMap((effect) => {
    const inflicts = afflictionOf(effect);
    return inflicts && (effect.chance >= 100 || rules.sideEffects === 'rolled')
      ? { chance: effect.chance, inflicts }
      : [];
  });
}

/** The rulebook's share for a move with recoil, if it lists the move. */
export function listedRecoil(move: AnyMove, rules: Rules): number | undefined {
  return new Map(Object.entries(rules.recoil)).get(kebab(realNameOf(move) ?? ''));
}

/** The move as the engine plays it. It must be supported. */
export function honour(move: AnyMove, level: number, rules: Rules): Move {
  const { name, category, power, accuracy, pp } = move;
  const real = realNameOf(move) ?? '';
  const attack = category !== 'Status';
  const sideEffects = attack ? sideEffectsOf(move, rules) : [];
  const aimed = attack || !NOT_AIMED.includes(move.target);
  const atOnce = rules.slowHealing === 'at-once' && SPECIALS.get(real)?.renews !== undefined;
  const fields: Partial<Move> = {
    type: (attack && real !== 'Struggle') || real === 'Thunder Wave' ? move.type : undefined,
    oneHitKo: move.oneHitKo,
    fixedDamage: fixedDamageAt(move, level),
    hits: move.hits,
    drains: move.drain && true,
    recoil: move.recoil || move.hpCost === 'quarter' ? (listedRecoil(move, rules) ?? rules.recoil.other) : undefined,
    crashes: move.crashes,
    charges: move.charges,
    recharges: move.recharges,
    rampages: move.rampages,
    faints: move.userFaints,
    pivots: move.pivots,
    drags: move.dragsOut,
    heals: atOnce || (move.heal && true),
    weather: move.weather === 'snow' ? 'hail' : move.weather,
    inflicts: attack ? undefined : afflictionOf(move),
    sideEffects: sideEffects.length > 0 ? sideEffects : undefined,
    special: SPECIALS.has(real) && !atOnce ? real : undefined,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== false);
  return { name, category, power: attack ? power : 0, accuracy, pp, aimed, ...Object.fromEntries(given) };
}

/** A move that is played, but has no effect: most only change stats. */
export function doesNothing(move: Move): boolean {
  if (SPECIALS.get(move.special ?? '')?.futile) return true;
  const effect =
    move.inflicts ?? move.heals ?? move.weather ?? move.special ?? move.drags ?? move.pivots ?? move.faints;
  return move.category === 'Status' && effect === undefined;
}

export function coverage(rules: Rules): Coverage[] {
  const { moves } = dexOf(rules.generation);
  return [
    coverageOf('damaging moves', moves.all.filter(isDamaging), whyUnsupported),
    coverageOf('status moves', moves.all.filter(isStatus), whyUnsupported),
  ];
}
