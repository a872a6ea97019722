/** Moves that leave something on the field or on one side of it, or clear it away. */
import type { Fighter } from '../../battle/fighter.js';
import type { Scene } from '../../battle/scene.js';
import { DEXTERITY } from '../../battle/stats.js';
import { lossOf } from '../../tactics/odds.js';
import { weights } from '../../tactics/weights.js';
import { benchOf, drainWorth, roundsLeft, statGain, worthOfChange } from '../../tactics/worth.js';
import type { MoveRule } from '../hooks.js';
import * as Mark from '../marks.js';
import { AILMENTS, SLEEP, bitOf } from '../statuses.js';
import { isHailing } from '../weathers.js';

const BOTH = [0, 1];
const AT_HOME = { target: 'user', effects: [] } satisfies MoveRule['keys'];
const isLaid = (scene: Scene, side: number, kinds: number): boolean => (scene.laid[side] & kinds) !== 0;

/** One terrain takes the place of another. */
export function coverField(scene: Scene, user: Fighter, kind: number): void {
  const { effectRounds } = scene.rules.moves;
  for (const side of BOTH) {
    if (kind & Mark.TERRAINS) scene.clear(side, Mark.TERRAINS);
    scene.lay(side, kind, effectRounds);
  }
  if (kind === Mark.GRASSY_TERRAIN) scene.lay(user.side, Mark.MEADOW, effectRounds);
  if (kind === Mark.ELECTRIC_TERRAIN) for (const it of scene.inPlay()) if (scene.isGrounded(it)) scene.cure(it, SLEEP);
}

function layingWorth(scene: Scene, user: Fighter, foe: Fighter, kind: number, sides: number[]): number {
  if (isLaid(scene, user.side, kind)) return 0;
  return worthOfChange(scene, user, foe, () => sides.forEach((side) => (scene.laid[side] ^= kind)));
}

const everywhere = (kind: number): MoveRule => ({
  keys: AT_HOME,
  lands: (scene, user) => coverField(scene, user, kind),
  worth: (scene, user, _, foe) => layingWorth(scene, user, foe, kind, BOTH),
});

/** `wanted` says whether the foe has anything that it would keep off. */
const shelter = (kind: number, wanted: (effect: { status: number; change: number }) => boolean): MoveRule => ({
  keys: AT_HOME,
  lands: (scene, user) => scene.lay(user.side, kind, scene.rules.moves.effectRounds),
  worth: (scene, user, _, { kit }) =>
    !isLaid(scene, user.side, kind) && kit.moves.some((it) => it.addedEffects.some((e) => !e.onUser && wanted(e)))
      ? weights.hindrance
      : 0,
});

const hazard = (kind: number, harm: (scene: Scene, newcomer: Fighter) => number): MoveRule => ({
  keys: AT_HOME,
  fails: ({ climate }) => climate.all.windy === true,
  lands: (scene, user) => scene.lay(1 - user.side, kind),
  worth: (scene, _, __, { side }) =>
    isLaid(scene, side, kind)
      ? 0
      : benchOf(scene, side).reduce((sum, it) => sum + (scene.isGrounded(it) ? harm(scene, it) : 0), 0),
});

const hasBarrier = (scene: Scene, side: number): boolean => isLaid(scene, side, Mark.BARRIERS);

/** What is gained by clearing a side's barriers, and by clearing its hazards, for that side's foes and for itself. */
const barriersWorth = (scene: Scene, side: number): number => (hasBarrier(scene, side) ? weights.statPoint : 0);
const hazardsWorth = (scene: Scene, side: number): number =>
  isLaid(scene, side, Mark.HAZARDS) ? benchOf(scene, side).reduce((sum, it) => sum + lossOf(it, 1), 0) : 0;

const BREAKS_BARRIERS: MoveRule = {
  before: (scene, _, target) => scene.breakBarriers(target.side),
  worth: (scene, _, target) => barriersWorth(scene, target.side),
};

export const FIELD_MOVES: Record<string, MoveRule> = {
  'Stealth Rock': { keys: { hazard: true } },
  Spikes: hazard(Mark.SPIKES, (scene, it) => lossOf(it, scene.rules.moves.hazardDamage)),
  'Toxic Spikes': hazard(Mark.TOXIC_SPIKES, (scene, it) =>
    scene.canInflict(it, bitOf('poison'), it) ? lossOf(it, scene.rules.statuses.poisonDamage) : 0,
  ),
  'Sticky Web': hazard(Mark.WEB, () => weights.statPoint),
  Reflect: { keys: { physicalBarrier: true, target: 'user' } },
  'Light Screen': { keys: { specialBarrier: true, target: 'user' } },
  'Aurora Veil': {
    keys: AT_HOME,
    usable: isHailing,
    lands: (scene, user) => scene.lay(user.side, Mark.AURORA),
    worth: (scene, user, _, foe) => layingWorth(scene, user, foe, Mark.AURORA, [user.side]),
  },
  Tailwind: {
    keys: AT_HOME,
    lands: (scene, user) => scene.lay(user.side, Mark.TAILWIND, scene.rules.moves.effectRounds),
    worth: (scene, user, _, foe) =>
      isLaid(scene, user.side, Mark.TAILWIND)
        ? 0
        : scene
            .inPlay()
            .filter(({ side }) => side === user.side)
            .reduce((sum, it) => sum + statGain(scene, it, foe, DEXTERITY, it.statAfter(DEXTERITY, 2)), 0),
  },
  Safeguard: shelter(Mark.SAFEGUARD, ({ status }) => (status & AILMENTS) !== 0),
  Mist: shelter(Mark.MIST, ({ change }) => change < 0),
  'Trick Room': {
    ...everywhere(Mark.TRICK_ROOM),
    guess: { priority: 0 },
    unforeseeable: true,
    worth: (scene, user, _, foe) =>
      isLaid(scene, 0, Mark.TRICK_ROOM)
        ? 0
        : weights.goingFirst *
          Math.sign(foe.initiative - user.initiative) *
          Math.max(0, roundsLeft(scene, user, foe) - 1),
  },
  Gravity: everywhere(Mark.GRAVITY),
  'Mud Sport': everywhere(Mark.MUD_SPORT),
  'Water Sport': everywhere(Mark.WATER_SPORT),
  'Electric Terrain': everywhere(Mark.ELECTRIC_TERRAIN),
  'Psychic Terrain': everywhere(Mark.PSYCHIC_TERRAIN),
  'Misty Terrain': everywhere(Mark.MISTY_TERRAIN),
  'Grassy Terrain': {
    ...everywhere(Mark.GRASSY_TERRAIN),
    costsWill: true,
    worth: (scene, user, _, foe) =>
      layingWorth(scene, user, foe, Mark.GRASSY_TERRAIN, BOTH) +
      (isLaid(scene, user.side, Mark.MEADOW) ? 0 : drainWorth(scene, user, foe, 1, scene.rules.moves.effectRounds)),
  },
  Defog: {
    keys: AT_HOME,
    lands(scene) {
      for (const side of BOTH) {
        scene.breakBarriers(side);
        scene.clear(side, Mark.HAZARDS | Mark.TERRAINS);
      }
    },
    worth: (scene, user, _, foe) =>
      hazardsWorth(scene, user.side) -
      hazardsWorth(scene, foe.side) +
      barriersWorth(scene, foe.side) -
      barriersWorth(scene, user.side),
  },
  'Rapid Spin': {
    lands(scene, user) {
      scene.clear(user.side, Mark.HAZARDS);
      for (const it of scene.inPlay()) if (it.side === user.side) it.marks &= ~Mark.SEEDED;
    },
    worth: (scene, user) => hazardsWorth(scene, user.side),
  },
  'Psychic Fangs': BREAKS_BARRIERS,
  'Brick Break': {
    // The barrier must still be there to add its dice, so it falls after the blow, which it does not soften.
    dice: (scene, _, target) => (hasBarrier(scene, target.side) ? 2 : 0),
    passesBarriers: true,
    lands: BREAKS_BARRIERS.before,
    worth: BREAKS_BARRIERS.worth,
  },
};
