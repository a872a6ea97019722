/** What `greedy` ranks by. At an attack turn the unit is turns gained over taking the best attack. */
import { indexOf, Phase, seatOf, Verb, verbOf } from '../actions.js';
import { NOT_DECLARED } from '../fighter.js';
import type { Kit } from '../kit.js';
import type { Rules } from '../rules.js';
import type { Scene } from '../scene.js';
import { ItemWorth } from './item-worth.js';
import { Pairings } from './pairings.js';
import { NEVER, SwitchWorth } from './switch-worth.js';
import { ATTACK, UNCLEAR, Verdict } from './verdict.js';

/** One for each matchup. Its tables are worked out when they are first needed. */
export class Greedy {
  private readonly pairings: Pairings;
  private readonly verdict = new Verdict();
  // By side.
  private readonly teams: Kit[][];
  private readonly switches: (SwitchWorth | undefined)[] = [undefined, undefined];
  private readonly items: (ItemWorth | undefined)[] = [undefined, undefined];

  constructor(kits: readonly Kit[], rules: Rules) {
    this.pairings = new Pairings(kits.length, rules);
    this.teams = [0, 1].map((side) => kits.filter((kit) => kit.side === side));
  }

  estimate(scene: Scene, actions: Int32Array, count: number, out: Float64Array): void {
    const { attacker, defender, fighters, phase } = scene;
    if (phase === Phase.defence) {
      const { counters } = this.pairings.of(defender.kit, attacker.kit);
      counters.write(defender.hp, attacker.hp, attacker.declared, defender.run, out);
      if (defender.chosen !== NOT_DECLARED) out[1] = out[1 + defender.kit.counters.indexOf(defender.chosen)];
      return;
    }
    const { regret } = this.pairings.of(attacker.kit, defender.kit).dealing;
    const switches = this.switchesOf(attacker.kit);
    const items = this.itemsOf(attacker.kit);
    if (phase === Phase.replace) switches?.offerReplacements(scene, this.verdict);
    // Two sides that answered every switch with another would never fight.
    else if (attacker.fresh) switches?.worths.fill(NEVER);
    else switches?.offerSwitches(scene, this.verdict);
    for (let i = 0; i < count; i++) {
      const verb = verbOf(actions[i]);
      const index = indexOf(actions[i]);
      const target = fighters[seatOf(actions[i])];
      if (verb === Verb.attack) out[i] = -regret[defender.hp * attacker.kit.attackCount + index];
      else if (verb === Verb.item && items) out[i] = items.of(index, attacker, target, defender);
      else if (verb !== Verb.wait && switches) out[i] = switches.worths[target.kit.place];
      else out[i] = 0;
    }
  }

  /** For one with a bench or a bag, what `estimate` would rank first: a choice that was offered, `ATTACK` or `UNCLEAR`. */
  clearChoice(scene: Scene): number {
    const { attacker, defender, phase } = scene;
    const { verdict } = this;
    const switches = this.switchesOf(attacker.kit);
    if (attacker.kit.underOrders || phase === Phase.opening) return UNCLEAR;
    if (phase === Phase.replace) {
      verdict.open(UNCLEAR, -Infinity);
      switches?.offerReplacements(scene, verdict);
      return verdict.choice;
    }
    // Only an attack that gets somewhere is worth 0.
    if (this.pairings.of(attacker.kit, defender.kit).dealing.stalls) return UNCLEAR;
    verdict.open(ATTACK, 0);
    this.itemsOf(attacker.kit)?.offer(scene, verdict);
    if (!attacker.fresh) switches?.offerSwitches(scene, verdict);
    return verdict.choice;
  }

  private switchesOf({ inTeam, side }: Kit): SwitchWorth | undefined {
    if (!inTeam) return undefined;
    return (this.switches[side] ??= new SwitchWorth(this.teams[side], this.teams[1 - side], this.pairings));
  }

  private itemsOf({ bag, side }: Kit): ItemWorth | undefined {
    if (bag.length === 0) return undefined;
    return (this.items[side] ??= new ItemWorth(this.teams[side], this.teams[1 - side], this.pairings));
  }
}
