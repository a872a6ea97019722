/** A scene as a series of decisions. */
import { type Battle, MAX_ACTIONS, NO_OPTION, NOBODY, type Outcome, type Table } from '../../sim/battle.js';
import { actionOf, DEFEND, indexOf, Phase, seatOf, Verb, verbOf, WAIT } from './actions.js';
import { NOT_DECLARED } from './fighter.js';
import { type Kit } from './kit.js';
import type { Rules } from './rules.js';
import { Scene } from './scene.js';
import { whyStalled } from './stall.js';
import type { Greedy } from './tactics/greedy.js';
import { chanceOfLead } from './tactics/pace.js';
import type { Situations } from './tactics/situations.js';

export class OpposedBattle extends Scene implements Battle {
  constructor(
    kits: readonly Kit[],
    rules: Rules,
    maxRounds: number,
    table: Table,
    private readonly greedy: Greedy,
    private readonly situations: Situations,
  ) {
    super(kits, rules, maxRounds, table);
  }

  conceal(): void {
    if (this.phase === Phase.opening) this.defender.declared = NOT_DECLARED;
  }

  toAct(): number {
    const { phase } = this;
    return phase === Phase.defence ? this.defender.seat : phase === Phase.over ? NOBODY : this.attacker.seat;
  }

  legal(out: Int32Array): number {
    const { phase } = this;
    if (phase === Phase.defence) {
      const { counters } = this.defender.kit;
      const { chosen } = this.defender;
      out[0] = DEFEND;
      if (chosen !== NOT_DECLARED) {
        out[1] = actionOf(Verb.counter, chosen, 0);
        return counters.includes(chosen) ? 2 : 1;
      }
      for (let i = 0; i < counters.length; i++) out[i + 1] = actionOf(Verb.counter, counters[i], 0);
      return counters.length + 1;
    }
    if (phase === Phase.replace) return this.listBench(Verb.replace, out, 0);
    const { attackCount, onlyAttacks } = this.attacker.kit;
    let count = 0;
    if (this.attacker.chosen !== NOT_DECLARED) out[count++] = actionOf(Verb.attack, this.attacker.chosen, 0);
    else for (; count < attackCount; count++) out[count] = actionOf(Verb.attack, count, 0);
    if (count === 0) out[count++] = WAIT;
    if (phase === Phase.opening || onlyAttacks) return count;
    return this.listItems(out, this.listBench(Verb.switch, out, count));
  }

  estimate(actions: Int32Array, count: number, out: Float64Array): void {
    this.greedy.estimate(this, actions, count, out);
  }

  situationNumber(): number {
    return this.situations.numberOf(this);
  }

  expectedDamage(action: number): number {
    const { attacker, defender, rules } = this;
    const verb = verbOf(action);
    if (verb !== Verb.attack && verb !== Verb.counter) return 0;
    const [user, target, sign] = verb === Verb.attack ? [attacker, defender, 1] : [defender, attacker, -1];
    const blow = user.kit.blows[target.seat][indexOf(action)];
    const aim = sign * (attacker.kit.aim - (verb === Verb.counter ? defender.kit.counterAim : 0));
    let sum = 0;
    for (let lead = 1 - rules.die; lead < rules.die; lead++)
      if (lead + (rules.aimCountsToHit ? aim : 0) > 0) sum += chanceOfLead(lead, rules.die) * blow.damage(lead + aim);
    return sum;
  }

  simple(): number {
    const { phase, attacker } = this;
    if (phase === Phase.defence) return DEFEND;
    if (phase !== Phase.replace)
      return attacker.kit.attackCount > 0 ? actionOf(Verb.attack, Math.max(0, attacker.chosen)) : WAIT;
    const next = this.teams[attacker.side].find(({ hp }) => hp > 0) ?? attacker;
    return actionOf(Verb.replace, 0, next.seat);
  }

  optionOf(action: number): number {
    const verb = verbOf(action);
    if (verb === Verb.attack) return indexOf(action);
    if (verb === Verb.counter) return this.defender.kit.counterOption;
    if (verb === Verb.switch) return this.attacker.kit.switchOption;
    return verb === Verb.item ? this.attacker.kit.itemOption(indexOf(action)) : NO_OPTION;
  }

  describe(action: number): string {
    const { build, bag } = this.fighters[this.toAct()].kit;
    const { name } = this.fighters[seatOf(action)].kit;
    switch (verbOf(action)) {
      case Verb.attack:
        return build.attacks[indexOf(action)].name;
      case Verb.defend:
        return 'defend';
      case Verb.counter:
        return `counter with ${build.attacks[indexOf(action)].name}`;
      case Verb.item:
        return `${bag[indexOf(action)].name} on ${name}`;
      case Verb.switch:
        return `switch to ${name}`;
      case Verb.replace:
        return `send out ${name}`;
      default:
        return 'wait';
    }
  }

  outcome(): Outcome {
    return this.result;
  }

  round(): number {
    return this.rounds;
  }

  hp(seat: number): number {
    return Math.max(0, this.fighters[seat].hp);
  }

  whyStalled(): string | undefined {
    return whyStalled(this.attacker, this.defender, this.teams, this.rules);
  }

  /** Whether the seat to act is at its own attack turn, where `SPEND_TURN` may be taken. */
  atOwnTurn(): boolean {
    return this.phase === Phase.attack || this.phase === Phase.opening;
  }

  isDead(seat: number): boolean {
    return this.fighters[seat].dead;
  }

  private listBench(verb: number, out: Int32Array, count: number): number {
    const { attacker } = this;
    const team = this.teams[attacker.side];
    for (let i = 0; i < team.length; i++)
      if (team[i].hp > 0 && team[i] !== attacker) out[count++] = actionOf(verb, 0, team[i].seat);
    return count;
  }

  /** The one in play is listed first, as `always` gives an item to the first that can take it. */
  private listItems(out: Int32Array, count: number): number {
    const { attacker } = this;
    const team = this.teams[attacker.side];
    const left = this.bags[attacker.side];
    for (let item = 0; item < left.length && count + team.length <= MAX_ACTIONS; item++) {
      if (left[item] === 0) continue;
      if (attacker.takes(item)) out[count++] = actionOf(Verb.item, item, attacker.seat);
      for (let i = 0; i < team.length; i++)
        if (team[i] !== attacker && team[i].takes(item)) out[count++] = actionOf(Verb.item, item, team[i].seat);
    }
    return count;
  }
}
