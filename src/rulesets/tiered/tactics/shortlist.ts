/** The actions that are worth looking into in a team fight, the likeliest best first. */
import { fractions } from '../../../sim/fraction.js';
import { CARRY_ON, SWITCH } from '../battle/actions.js';
import type { Fighter } from '../battle/fighter.js';
import type { Technique } from '../battle/kit.js';
import type { Scene } from '../battle/scene.js';
import { CONFUSION } from '../statuses.js';
import { bareDamage, chanceToLand, whim } from './greedy.js';
import type { Playout } from './playout.js';
import { meanDamage } from './runners.js';

/** Whether a move that has landed does nothing but take HP, at a cost or none. */
const onlyHurts = ({ bare, plain, sideEffects, move }: Technique): boolean =>
  bare || (plain && sideEffects.length === 0 && move.drains === undefined);

/** Whether a move that is no attack would do anything. */
function serves(user: Fighter, { inflicts, move }: Technique, foe: Fighter): boolean {
  if (inflicts > 0) return foe.canGet(inflicts, user);
  return move.heals && move.special === undefined ? user.hp < user.maxHp : true;
}

export class Shortlist {
  readonly actions: number[] = [];
  count = 0;
  private readonly merits = fractions(0, 0);

  constructor(private readonly playout: Playout) {}

  /** Keeps some of the `legal` actions, at least one, with up to `entries` of those that bring another in. */
  draw(scene: Scene, user: Fighter, legal: Int32Array, count: number, entries: number): void {
    const foe = scene.foeOf(user);
    let moves = 0;
    while (moves < count && legal[moves] < SWITCH) moves++;
    this.count = 0;
    if (moves > 0) this.drawMoves(scene, user, foe, legal, moves);
    else if (legal[0] === CARRY_ON) this.add(legal[moves++], 0);
    const most = this.count + entries;
    // Entries come after moves, whose merit is 0 or more.
    for (let i = moves; i < count && entries > 0; i++)
      this.add(legal[i], -1 / this.playout.trade(scene.fighters[legal[i] - SWITCH], foe));
    this.count = Math.min(this.count, most);
  }

  private drawMoves(scene: Scene, user: Fighter, foe: Fighter, slots: Int32Array, count: number): void {
    let strongest = -1;
    let most = 0;
    for (let i = 0; i < count; i++) {
      const technique = user.techniques[slots[i]];
      const damage = technique.forbidden ? 0 : bareDamage(scene, user, technique, foe);
      if (damage > most || (damage === most && most > 0 && whim(user, slots[i]) > whim(user, strongest))) {
        most = damage;
        strongest = slots[i];
      }
    }
    // A weaker attack is safer to fumble, and to have returned.
    const floor = (user.status & CONFUSION) === 0 && foe.kit.returning.length === 0 ? most : 0;
    for (let i = 0; i < count; i++) {
      const technique = user.techniques[slots[i]];
      const chance = technique.forbidden ? 0 : chanceToLand(scene, user, technique, foe);
      if (chance === 0 || (!technique.attack && !serves(user, technique, foe))) continue;
      const damage = Math.max(0, Math.min(foe.hp, meanDamage(scene, user, technique, foe)));
      if (slots[i] === strongest || damage > floor || !onlyHurts(technique))
        this.add(slots[i], chance * damage + whim(user, slots[i]));
    }
    if (this.count === 0)
      this.add(slots.subarray(0, count).find((slot) => !user.techniques[slot].forbidden) ?? slots[0], 0);
  }

  has(action: number): boolean {
    const at = this.actions.indexOf(action);
    return at >= 0 && at < this.count;
  }

  add(action: number, merit: number): void {
    const { actions, merits } = this;
    let at = this.count++;
    for (; at > 0 && merits[at - 1] < merit; at--) {
      actions[at] = actions[at - 1];
      merits[at] = merits[at - 1];
    }
    actions[at] = action;
    merits[at] = merit;
  }
}
