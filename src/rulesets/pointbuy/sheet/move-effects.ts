/** How a move of the games reads as a point-buy attack. */
import type { Move, MoveEffect } from '../../../dex/data.js';

const STATUS_EFFECTS = new Map([
  ['brn', 'Ongoing Damage'],
  ['psn', 'Ongoing Damage'],
  ['tox', 'Ongoing Damage'],
  ['leechseed', 'Ongoing Damage'],
  ['partiallytrapped', 'Ongoing Damage'],
  ['frz', 'Freeze'],
  ['par', 'Paralysis'],
  ['slp', 'Sleep'],
  ['yawn', 'Sleep'],
  ['confusion', 'Confusion'],
  ['flinch', 'Flinching'],
  ['attract', 'Charm'],
  ['disable', 'Disable'],
  ['torment', 'Disable'],
  ['taunt', 'Taunt'],
]);

/** Moves whose effect is not among the dex's fields. */
const BY_NAME = new Map(
  Object.entries({
    Blunt: ['False Swipe', 'Hold Back'],
    Charm: ['Charm', 'Captivate'],
    Paralysis: ['Block', 'Mean Look', 'Spider Web'],
    Recoil: ['Jump Kick', 'High Jump Kick'],
    'Sleeping Target Only': ['Dream Eater', 'Nightmare', 'Wake-Up Slap'],
    Tripping: ['Grass Knot', 'Low Kick'],
  }).flatMap(([effect, moves]) => moves.map((move) => [move, effect] as const)),
);

/** What defines these attacks is a condition or a cost that point-buy cannot state. */
const INEXPRESSIBLE = new Set([
  ...['Fake Out', 'First Impression', 'Focus Punch', 'Sucker Punch', 'Thunderclap', 'Upper Hand', 'Last Resort'],
  ...['Snore', 'Belch', 'Synchronoise', 'Shell Trap', 'Steel Roller', 'Poltergeist', 'Burn Up', 'Double Shock'],
  ...['Endeavor', 'Fling', 'Natural Gift', 'Spit Up', 'Comeuppance', 'Counter', 'Mirror Coat', 'Bide', 'Metal Burst'],
]);

const AT_FOES = new Set(['normal', 'any', 'adjacentFoe', 'randomNormal', 'allAdjacent', 'allAdjacentFoes']);

/** Stands in for the power of an attack whose damage is fixed or worked out in battle. */
const USUAL_POWER = 50;

function effectsOnTarget({ status, volatileStatus, boosts = {} }: MoveEffect): (string | false | undefined)[] {
  const lowers = (...stages: (number | undefined)[]): boolean => stages.some((stage = 0) => stage < 0);
  return [
    STATUS_EFFECTS.get(status ?? ''),
    STATUS_EFFECTS.get(volatileStatus ?? ''),
    lowers(boosts.accuracy, boosts.atk, boosts.spa) && 'Lower Accuracy',
    lowers(boosts.def, boosts.spd, boosts.evasion) && 'Lower Defense',
    // As the rulebook's own Scary Face has it.
    lowers(boosts.spe) && 'Paralysis',
  ];
}

/** The effects and characteristics of the attack that a move becomes, or nothing if it cannot be one. */
export function effectsOf(move: Move): string[] | undefined {
  if (!AT_FOES.has(move.target) || INEXPRESSIBLE.has(move.name) || move.ohko || move.selfdestruct) return undefined;
  const named = BY_NAME.get(move.name);
  const status = move.category === 'Status';
  const onTarget = status && named ? [] : [move, ...move.secondaries].flatMap(effectsOnTarget);
  const effects = [named, ...onTarget, move.forceSwitch && 'Push 2'].filter((effect) => typeof effect === 'string');
  if (status && effects.length === 0) return undefined;
  const characteristics = [
    move.drain && 'Leech',
    (move.recoil ?? move.mindBlownRecoil) && 'Recoil',
    move.multihit !== undefined && 'Swipes',
    move.priority > 0 && 'Priority',
    (move.flags.includes('charge') || move.flags.includes('futuremove')) && 'Delayed',
    move.flags.includes('recharge') && 'Exhausting',
    move.self?.volatileStatus === 'lockedmove' && 'Confuses User',
    // Ongoing Damage is a share of the damage dealt, so poisoning takes a die.
    status && !effects.includes('Ongoing Damage') && named !== 'Sleeping Target Only' && 'No Damage',
  ].filter((effect) => typeof effect === 'string');
  return [...new Set([...effects, ...characteristics])];
}

/** A move's power over all its hits; little for a status move. */
export function powerOf(move: Move): number {
  if (move.category === 'Status') return USUAL_POWER / 2;
  const hits = typeof move.multihit === 'object' ? 3 : (move.multihit ?? 1);
  return move.power * hits || USUAL_POWER;
}
