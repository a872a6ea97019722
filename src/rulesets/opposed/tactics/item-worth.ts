/** What an item from the bag is worth, in turns gained over taking the best attack. */
import type { Fighter } from '../fighter.js';
import { hpLevels, type Kit } from '../kit.js';
import type { Scene } from '../scene.js';
import type { Pairings } from './pairings.js';
import { CLEARLY, type Verdict } from './verdict.js';
import { Weight } from './weights.js';

/** A bit for each kind of item. Kinds beyond the last bit share it. */
const bitOf = (item: number): number => 2 << Math.min(item, 6);
const JUDGED = 1;

/** One for each side. */
export class ItemWorth {
  /** By the two in play, and then by a member at some HP: the items that tempt, and `JUDGED`. */
  private readonly tempting: (Uint8Array | undefined)[];
  private readonly levels: number;

  constructor(
    team: readonly Kit[],
    foes: readonly Kit[],
    private readonly pairings: Pairings,
  ) {
    this.levels = hpLevels(team);
    this.tempting = new Array<undefined>(team.length * foes.length).fill(undefined);
  }

  of(item: number, user: Fighter, target: Fighter, foe: Fighter): number {
    const { pairings } = this;
    const { maxHp } = target.kit;
    const { dealing, taking } = pairings.of(target.kit, foe.kit);
    const { turns, finish } = taking;
    const hp = Math.max(0, target.hp);
    const offered = target.kit.restoredBy[item];
    const healed = Math.min(maxHp, hp + offered);
    const gained = turns[healed] - turns[hp];
    // Of two items that would do as well, the smaller goes first.
    const thrift = offered * Weight.item.thrift;
    if (target !== user) {
      const full = foe.kit.maxHp;
      const edge = pairings.of(user.kit, foe.kit).dealing.turns[full] / dealing.turns[full];
      const { share, mostTurns, mostEdge } = Weight.bench;
      return Math.min(gained, mostTurns) * Math.min(mostEdge, edge) * share - 1 - thrift;
    }
    // An item that would be partly wasted is kept for as long as it is safe to wait.
    const wasted = (Math.min(offered, maxHp) - (healed - hp)) / (healed - hp);
    const safe = Math.max(0, 1 - Weight.item.risk * finish[hp]);
    return gained * (1 - Weight.item.waste * wasted * safe) - 1 - thrift;
  }

  /** Offers each use of an item that may be as good as an attack. Their numbers follow the places of the team. */
  offer(scene: Scene, verdict: Verdict): void {
    const { attacker, defender, teams, bags } = scene;
    const left = bags[attacker.side];
    let stock = 0;
    for (let item = 0; item < left.length; item++) if (left[item] > 0) stock |= bitOf(item);
    if (stock === 0) return;
    const team = teams[attacker.side];
    const pair = defender.kit.place * team.length + attacker.kit.place;
    const tempting = (this.tempting[pair] ??= new Uint8Array(this.levels));
    for (let i = 0; i < team.length; i++) {
      const target = team[i];
      if (target.dead) continue;
      const at = target.kit.firstHpLevel + Math.max(0, target.hp);
      if (tempting[at] === 0) tempting[at] = this.judge(attacker, target, defender);
      if ((tempting[at] & stock) !== 0) this.offerFor(target, scene, verdict);
    }
  }

  private offerFor(target: Fighter, { attacker, defender, teams, bags }: Scene, verdict: Verdict): void {
    const left = bags[attacker.side];
    const places = teams[attacker.side].length;
    for (let item = 0; item < left.length; item++)
      if (left[item] > 0 && target.takes(item))
        verdict.offer((item + 1) * places + target.kit.place, this.of(item, attacker, target, defender));
  }

  private judge(user: Fighter, target: Fighter, foe: Fighter): number {
    let bits = JUDGED;
    for (let item = 0; item < user.kit.bag.length; item++)
      if (target.takes(item) && this.of(item, user, target, foe) > -CLEARLY) bits |= bitOf(item);
    return bits;
  }
}
