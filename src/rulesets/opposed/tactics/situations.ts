/** Numbers a matchup's situations, so that `greedy` has the same favourites wherever the number is the same. */
import { Phase } from '../actions.js';
import { NOT_DECLARED } from '../fighter.js';
import { hpLevels, type Kit } from '../kit.js';
import type { Scene } from '../scene.js';
import type { Greedy } from './greedy.js';
import { ATTACK, UNCLEAR } from './verdict.js';

export const UNNUMBERED = -1;

/** Those in which a replacement, switch or item is clearly best come first; then attacks; then defences. */
export class Situations {
  private readonly seats: number;
  // The most that any side or Pokémon has.
  private readonly places: number;
  private readonly hpLevels: number;
  private readonly attacks: number;
  private readonly bands: number;
  /** By HP. Everyone's bands are those of the one with most HP, cut short. */
  private readonly bandOf: readonly number[];
  private readonly firstAttack: number;
  private readonly firstDefence: number;

  constructor(
    kits: readonly Kit[],
    private readonly greedy: Greedy,
  ) {
    const most = (count: (kit: Kit) => number): number => kits.reduce((top, kit) => Math.max(top, count(kit)), 0);
    const { bands } = kits.reduce((top, kit) => (kit.maxHp > top.maxHp ? kit : top));
    this.seats = kits.length;
    this.places = most(({ place }) => place + 1);
    this.hpLevels = hpLevels(kits);
    this.attacks = most(({ attackCount }) => attackCount);
    this.bands = bands.middle.length;
    this.bandOf = bands.of;
    this.firstAttack = 2 * (2 + most(({ bag }) => bag.length)) * this.places;
    this.firstDefence = this.firstAttack + this.seats * this.hpLevels;
  }

  numberOf(scene: Scene): number {
    const { attacker, phase } = scene;
    if (phase === Phase.defence) return this.ofDefence(scene);
    if (attacker.chosen !== NOT_DECLARED) return UNNUMBERED;
    const choice = attacker.kit.onlyAttacks ? ATTACK : this.greedy.clearChoice(scene);
    if (choice === ATTACK) return this.ofAttack(scene);
    if (choice === UNCLEAR) return UNNUMBERED;
    return 2 * (phase === Phase.replace ? choice : this.places + choice) + attacker.side;
  }

  private ofAttack({ attacker, defender }: Scene): number {
    return this.firstAttack + attacker.seat * this.hpLevels + defender.kit.firstHpLevel + defender.hp;
  }

  private ofDefence({ attacker, defender, rules }: Scene): number {
    if (defender.chosen !== NOT_DECLARED) return UNNUMBERED;
    const { bands, bandOf } = this;
    // Unless fatigue grows, all that counts is whether there is a run.
    const run = rules.fatigueGrows ? defender.run : Math.min(defender.run, 1);
    const pair = (run * this.seats + defender.seat) * this.places + attacker.kit.place;
    const threat = pair * this.attacks + attacker.declared;
    return this.firstDefence + (threat * bands + bandOf[attacker.hp]) * bands + bandOf[defender.hp];
  }
}
