/** How a move of the games reads as a point-buy attack. */
import { usualHits, type Condition, type Move, type MoveEffect, type MoveTarget } from '../../../dex/move.js';

const ONGOING = 'Ongoing Damage';
const EFFECTS: Partial<Record<Condition, string>> = {
  ...{ burn: ONGOING, poison: ONGOING, 'bad poison': ONGOING, 'leech seed': ONGOING, bound: ONGOING },
  ...{ freeze: 'Freeze', paralysis: 'Paralysis', sleep: 'Sleep', drowsy: 'Sleep', confusion: 'Confusion' },
  ...{ flinch: 'Flinching', infatuation: 'Charm', disable: 'Disable', torment: 'Disable', taunt: 'Taunt' },
};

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

const AT_FOES = new Set<MoveTarget>(['foe', 'random foe', 'all foes', 'all others']);

/** Stands in for the power of an attack whose damage is fixed or worked out in battle. */
const USUAL_POWER = 50;

function effectsOnTarget({ inflicts, boosts = {} }: MoveEffect): (string | false | undefined)[] {
  const lowers = (...stages: (number | undefined)[]): boolean => stages.some((stage = 0) => stage < 0);
  return [
    inflicts && EFFECTS[inflicts],
    lowers(boosts.accuracy, boosts.atk, boosts.spa) && 'Lower Accuracy',
    lowers(boosts.def, boosts.spd, boosts.evasion) && 'Lower Defense',
    // As the rulebook's own Scary Face has it.
    lowers(boosts.spe) && 'Paralysis',
  ];
}

/** The effects and characteristics of the attack that a move becomes, or nothing if it cannot be one. */
export function effectsOf(move: Move): string[] | undefined {
  if (!AT_FOES.has(move.target) || INEXPRESSIBLE.has(move.name) || move.oneHitKo || move.userFaints) return undefined;
  const named = BY_NAME.get(move.name);
  const status = move.category === 'Status';
  const onTarget = status && named ? [] : [move, ...move.sideEffects].flatMap(effectsOnTarget);
  const effects = [named, ...onTarget, move.dragsOut && 'Push 2'].filter((effect) => typeof effect === 'string');
  if (status && effects.length === 0) return undefined;
  const characteristics = [
    move.drain && 'Leech',
    (move.recoil ?? move.hpCost === 'half') && 'Recoil',
    move.hits && 'Swipes',
    move.priority > 0 && 'Priority',
    (move.charges || move.delayed) && 'Delayed',
    move.recharges && 'Exhausting',
    move.rampages && 'Confuses User',
    // Ongoing Damage is a share of the damage dealt, so poisoning takes a die.
    status && !effects.includes(ONGOING) && named !== 'Sleeping Target Only' && 'No Damage',
  ].filter((effect) => typeof effect === 'string');
  return [...new Set([...effects, ...characteristics])];
}

/** A move's power over all its hits; little for a status move. */
export function powerOf(move: Move): number {
  return move.category === 'Status' ? USUAL_POWER / 2 : move.power * usualHits(move) || USUAL_POWER;
}
