/** A Pokémon's condition boiled down to a few numbers, by which `greedy` knows what it has met before. */
import { fold } from '../../../sim/fingerprint.js';
import { canReact, clashersLeft, evasionsLeft } from '../battle/allowed.js';
import { OPENED, REROLLING, SHIELDED, type Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import { ENCORED } from '../catalog/marks.js';
import { DISABLED } from '../catalog/statuses.js';

export const EVADES = 1;
export const CLASHES = 2;

/** The reactions that a Pokémon has left, as bits. */
export const guardsOf = (scene: Scene, fighter: Fighter): number =>
  canReact(scene, fighter)
    ? (evasionsLeft(scene, fighter) > 0 ? EVADES : 0) | (clashersLeft(scene, fighter) !== 0 ? CLASHES : 0)
    : 0;

const words = new Int32Array(4);

function rareAilmentsOf(scene: Scene, fighter: Fighter, usual: number): number {
  const { marks, item, kit } = fighter;
  words[2] = usual;
  words[3] = marks & scene.matchup.watched;
  fold(words, fighter.ward | (fighter.decoy << 16) | (item === kit.item ? 0 : item ? 1 << 24 : 1 << 25));
  fold(words, scene.laid[fighter.side] | (fighter.flags & SHIELDED ? fighter.shield.shieldKind << 20 : 0));
  fold(words, fighter.rampages | ((fighter.charged + 1) << 5) | (fighter.shieldStreak << 10));
  if (marks & ENCORED) fold(words, fighter.encore);
  if (fighter.status & DISABLED) fold(words, fighter.disabledMove);
  return words[3];
}

/** A hash of a Pokémon's condition, apart from its HP, pain and flags and what it has spent this round. */
export function ailmentsOf(scene: Scene, fighter: Fighter): number {
  const usual = (Math.imul(fighter.status, 0x85ebca6b) + fighter.changes) | 0;
  const rare =
    (fighter.marks & scene.matchup.watched) |
    (fighter.flags & SHIELDED) |
    (fighter.status & DISABLED) |
    scene.laid[fighter.side] |
    (fighter.ward | fighter.decoy | fighter.rampages | (fighter.charged + 1) | fighter.shieldStreak);
  return rare === 0 && fighter.item === fighter.kit.item ? usual : rareAilmentsOf(scene, fighter, usual);
}

/** Sixteen bits. Only a Pokémon that has used a move can have it disabled. */
export const flagsOf = ({ matchup }: Scene, { flags, dynamaxFor, lastMove }: Fighter): number =>
  (flags & ~OPENED) | (dynamaxFor > 0 ? 1 << 14 : 0) | (lastMove < 0 ? matchup.disables << 15 : 0);

/** The bits that a portrait's `vitals` take up. */
export const VITALS_BITS = 18;

/** Counts the decisions that have been weighed. */
let decision = 0;

export class Portrait {
  decision = -1;
  /** A hash of 64 bits of who the Pokémon is, where it is, and all that changes seldom. */
  low = 0;
  high = 0;
  /** What its own rolls hang on besides: pain, a reroll, and being in a pinch. */
  form = 0;
  /** Its form and HP. */
  vitals = 0;
  /** See the same in `Kit`. */
  heedsHp = false;

  paint(scene: Scene, fighter: Fighter): void {
    const { hp, kit, item } = fighter;
    const ailments = ailmentsOf(scene, fighter);
    words[2] = scene.matchup.identity.number;
    words[3] = fighter.seat;
    fold(words, (flagsOf(scene, fighter) & ~REROLLING) | (scene.sky() << 16));
    fold(words, ailments);
    // What no fingerprint covers is known for this decision only.
    if (kit.unforeseeable || (item !== undefined && item !== kit.item)) fold(words, decision);
    this.decision = decision;
    this.low = words[2];
    this.high = words[3];
    this.form = (fighter.flags & REROLLING ? 1 : 0) | (hp <= fighter.maxHp >> 1 ? 2 : 0) | (fighter.pain << 2);
    this.vitals = this.form | (hp << 7);
    this.heedsHp = kit.heedsHp;
  }
}

const portraits: Portrait[] = [];

/** Call it before weighing a decision. Portraits do not follow the changes that weighing makes and takes back. */
export function forgetPortraits(scene: Scene): void {
  decision = (decision + 1) | 0;
  while (portraits.length < scene.fighters.length) portraits.push(new Portrait());
}

export function portraitOf(scene: Scene, fighter: Fighter): Portrait {
  const portrait = portraits[fighter.seat];
  if (portrait.decision !== decision) portrait.paint(scene, fighter);
  return portrait;
}
