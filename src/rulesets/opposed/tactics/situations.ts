/** Numbers a matchup's situations, so that `greedy` has the same favourites wherever the number is the same. */
import { Phase } from '../actions.js';
import { NOT_DECLARED } from '../fighter.js';
import { hpLevels, type Kit } from '../kit.js';
import type { Rules } from '../rules.js';
import type { Scene } from '../scene.js';
import type { Greedy } from './greedy.js';
import { ATTACK, UNCLEAR } from './verdict.js';

export const UNNUMBERED = -1;

/** Those in which a replacement, switch or item is clearly best come first; then attacks; then defences. */
export class Situations {
  // The most that any side or Pokémon has.
  private readonly places: number;
  private readonly hpLevels: number;
  private readonly bands: number;
  /** By HP. Everyone's bands are those of the one with most HP, cut short. */
  private readonly bandOf: readonly number[];
  private readonly firstAttack: number;
  private readonly firstDefence: number;
  /** What one more adds to a defence's number: of the attack, the attacker's place, the defender's seat and its run. */
  private readonly perAttack: number;
  private readonly perPlace: number;
  private readonly perSeat: number;
  private readonly perRun: number;
  /** 1 if the length of a run of counters matters, and not only whether there is one. */
  private readonly runGrows: number;

  constructor(
    kits: readonly Kit[],
    rules: Rules,
    private readonly greedy: Greedy,
  ) {
    const most = (count: (kit: Kit) => number): number => kits.reduce((top, kit) => Math.max(top, count(kit)), 0);
    const { bands } = kits.reduce((top, kit) => (kit.maxHp > top.maxHp ? kit : top));
    this.places = most(({ place }) => place + 1);
    this.hpLevels = hpLevels(kits);
    this.bands = bands.middle.length;
    this.bandOf = bands.of;
    this.firstAttack = 2 * (2 + most(({ bag }) => bag.length)) * this.places;
    this.firstDefence = this.firstAttack + kits.length * this.hpLevels;
    this.perAttack = this.bands * this.bands;
    this.perPlace = this.perAttack * most(({ attackCount }) => attackCount);
    this.perSeat = this.perPlace * this.places;
    this.perRun = this.perSeat * kits.length;
    this.runGrows = Number(rules.fatigueGrows);
  }

  numberOf(scene: Scene): number {
    const { attacker, phase } = scene;
    if (phase === Phase.defence) return this.ofDefence(scene);
    if (attacker.chosen !== NOT_DECLARED) return UNNUMBERED;
    const choice = attacker.kit.onlyAttacks === true ? ATTACK : this.greedy.clearChoice(scene);
    if (choice === ATTACK) return this.ofAttack(scene);
    if (choice === UNCLEAR) return UNNUMBERED;
    return 2 * (phase === Phase.replace ? choice : this.places + choice) + attacker.side;
  }

  private ofAttack({ attacker, defender }: Scene): number {
    return this.firstAttack + attacker.seat * this.hpLevels + defender.kit.firstHpLevel + defender.hp;
  }

  private ofDefence({ attacker, defender }: Scene): number {
    if (defender.chosen !== NOT_DECLARED) return UNNUMBERED;
    const { bandOf } = this;
    const run = this.runGrows === 1 ? defender.run : +(defender.run > 0);
    const pair = defender.seat * this.perSeat + attacker.kit.place * this.perPlace;
    const threat = run * this.perRun + attacker.declared * this.perAttack;
    return this.firstDefence + pair + threat + (bandOf[attacker.hp] * this.bands + bandOf[defender.hp]);
  }
}
