/** The state of a battle, and the rules that change it. */
import { NOBODY, Outcome, type Table } from '../../sim/battle.js';
import type { Dice } from '../../sim/dice.js';
import type { Recorder } from '../../sim/recorder.js';
import { Event, indexOf, Phase, seatOf, Verb, verbOf } from './actions.js';
import { Fighter, NO_ATTACK, NOT_DECLARED, type Roll } from './fighter.js';
import { type Blow, fatigueAfter, type Kit } from './kit.js';
import { Narrator } from './narrator.js';
import type { Rules } from './rules.js';

export class Scene {
  readonly fighters: Fighter[];
  /** By side. */
  readonly teams: Fighter[][];
  /** By side and kind, the items left. */
  readonly bags: number[][];
  /** The two in play: the one whose attack turn it is, or is about to be, and the other. */
  attacker: Fighter;
  defender: Fighter;
  phase: number = Phase.over;
  protected result: Outcome = Outcome.ongoing;
  protected rounds = 0;
  /** A bit for each side that has had its attack turn in this round. */
  private acted = 0;
  private readonly dice: Dice;
  private readonly recorder: Recorder | undefined;
  private readonly narrator: Narrator | undefined;
  private readonly die: number;
  private readonly criticalFrom: number;
  private readonly fumbleTo: number;
  /** 1 if aim counts towards hitting, else 0. */
  private readonly aimCounts: number;
  private readonly bySpeed: boolean;
  private readonly stocked: boolean;
  /** Whether anyone holds an item. The usual battle, in which nobody does, is kept clear of them for speed. */
  protected readonly items: boolean;

  constructor(
    kits: readonly Kit[],
    readonly rules: Rules,
    private readonly maxRounds: number,
    { dice, recorder, log }: Table,
  ) {
    this.fighters = kits.map((kit) => new Fighter(kit));
    this.teams = [0, 1].map((side) => this.fighters.filter((fighter) => fighter.side === side));
    this.bags = this.teams.map(([{ kit }]) => kit.bag.map(({ count }) => count));
    this.attacker = this.teams[0][0];
    this.defender = this.teams[1][0];
    this.dice = dice;
    this.recorder = recorder;
    this.narrator = log && new Narrator(log, kits, rules.aimCountsToHit);
    this.die = rules.die;
    this.criticalFrom = rules.die + 1 - rules.criticalFaces;
    this.fumbleTo = rules.fumbleFaces;
    this.aimCounts = rules.aimCountsToHit ? 1 : 0;
    this.items = kits.some(({ held }) => held !== undefined);
    this.stocked = kits.some(({ bag }) => bag.length > 0);
    this.bySpeed = rules.turnOrder === 'by-speed';
  }

  reset(): void {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) fighters[i].reset();
    if (this.stocked) this.restock();
    this.attacker = fighters[0];
    this.defender = this.teams[1][0];
    this.result = Outcome.ongoing;
    this.rounds = 1;
    this.acted = 0;
    this.narrator?.round(1);
    const lead = this.speedLead();
    if (lead < 0) this.swap();
    this.phase = lead === 0 ? Phase.opening : Phase.attack;
  }

  copyFrom(other: this): void {
    const { fighters, bags } = this;
    for (let i = 0; i < fighters.length; i++) fighters[i].copyFrom(other.fighters[i]);
    for (let side = 0; side < 2; side++)
      for (let i = 0; i < bags[side].length; i++) bags[side][i] = other.bags[side][i];
    this.attacker = fighters[other.attacker.seat];
    this.defender = fighters[other.defender.seat];
    this.phase = other.phase;
    this.result = other.result;
    this.rounds = other.rounds;
    this.acted = other.acted;
  }

  apply(action: number): void {
    const verb = verbOf(action);
    if (verb === Verb.defend) this.defend();
    else if (verb === Verb.counter) this.counter(indexOf(action));
    else if (verb !== Verb.attack) this.doOther(action);
    else if (this.phase === Phase.opening) this.declareOpening(indexOf(action));
    else this.attack(indexOf(action));
  }

  private restock(): void {
    const { teams, bags } = this;
    for (let side = 0; side < 2; side++)
      for (let i = 0; i < bags[side].length; i++) bags[side][i] = teams[side][0].kit.bag[i].count;
  }

  private speedLead(): number {
    return this.attacker.speed - this.defender.speed;
  }

  private swap(): void {
    const { attacker } = this;
    this.attacker = this.defender;
    this.defender = attacker;
  }

  private attack(attack: number): void {
    const { attacker, recorder } = this;
    attacker.declared = attack;
    attacker.fresh = false;
    if (this.items) attacker.commit(attack);
    if (recorder !== undefined) {
      recorder.turn(attacker.seat, 0, true);
      recorder.use(attacker.seat, attack);
    }
    this.narrator?.uses(attacker);
    if (this.defender.counters === 0) this.defend();
    else this.phase = Phase.defence;
  }

  private roll(roll: Roll): number {
    const face = this.dice.roll(this.die, roll.stream);
    const total = face + roll.bonus;
    this.narrator?.rolled(roll, face);
    if (face >= this.criticalFrom || face <= this.fumbleTo) this.noteNatural(roll, face >= this.criticalFrom);
    return total;
  }

  private noteNatural(roll: Roll, critical: boolean): void {
    const { bonusesStack, criticalBonus, fumblePenalty } = this.rules;
    const natural = critical ? 1 : 2;
    if (bonusesStack || (roll.naturals & natural) === 0) roll.bonus += critical ? criticalBonus : -fumblePenalty;
    roll.naturals |= natural;
    this.recorder?.event(roll.seat, critical ? Event.critical : Event.fumble);
    this.narrator?.rolledNatural(roll, critical);
  }

  private defend(): void {
    const { attacker, defender } = this;
    const { aim } = attacker.kit;
    const blow = attacker.blowAt(defender, attacker.declared);
    defender.run = 0;
    const bare = this.roll(attacker.attack) - this.roll(defender.defence);
    const hits = bare + aim * this.aimCounts > 0;
    this.narrator?.compares(attacker, aim, defender, 0, hits ? 'a hit' : 'a miss');
    if (hits) this.strike(attacker, attacker.declared, defender, blow, bare + aim, 1);
    else this.recorder?.miss(attacker.seat, attacker.declared);
    this.endTurn();
  }

  private counter(attack: number): void {
    const { attacker, defender, recorder, narrator } = this;
    const { counterAim, counterOption } = defender.kit;
    recorder?.use(defender.seat, counterOption);
    narrator?.counters(defender, attack);
    if (this.items) defender.commit(attack);
    const fatigue = fatigueAfter(defender.run++, this.rules);
    if (fatigue > 0) {
      recorder?.event(defender.seat, Event.fatigue);
      narrator?.fatigue(defender, fatigue);
      this.hurt(defender, fatigue, NOBODY);
      if (defender.hp <= 0) return this.endTurn();
    }
    const bare = this.roll(attacker.attack) - this.roll(defender.defence);
    const aim = attacker.kit.aim - counterAim;
    const lead = bare + aim * this.aimCounts;
    const verdict = lead > 0 ? 'the counter fails' : lead < 0 ? 'the counter lands' : 'they cancel out';
    narrator?.compares(attacker, attacker.kit.aim, defender, counterAim, verdict);
    if (lead >= 0) recorder?.miss(defender.seat, counterOption);
    if (lead <= 0) recorder?.miss(attacker.seat, attacker.declared);
    if (lead !== 0) recorder?.event(defender.seat, lead > 0 ? Event.failedCounter : Event.counter);
    if (lead > 0) this.land(bare + aim, this.rules.failedCounterMultiplier);
    else if (lead < 0)
      this.strike(defender, counterOption, attacker, defender.blowAt(attacker, attack), -bare - aim, 1);
    if (attacker.hp > 0) return this.endTurn();
    this.eatIfHurt(defender);
    this.acted |= 1 << attacker.side;
    this.replace();
  }

  /** At equal Speed each names a move, unseen by the other, and then both roll to attack. */
  private declareOpening(attack: number): void {
    this.attacker.declared = attack;
    if (this.defender.declared === NOT_DECLARED) return this.swap();
    this.narrator?.say('{0} and {1} are equally fast, so both attack at once.', this.attacker, this.defender);
    let lead = 0;
    while (lead === 0) {
      const [first, second] =
        this.attacker.side === 0 ? [this.attacker, this.defender] : [this.defender, this.attacker];
      lead = this.roll(first.attack) - this.roll(second.attack);
      this.narrator?.compares(first, 0, second, 0, lead === 0 ? 'they roll again' : `{${lead > 0 ? 0 : 1}} wins`);
      if (lead > 0 !== (first === this.attacker) && lead !== 0) this.swap();
    }
    const { attacker, recorder } = this;
    recorder?.event(attacker.seat, Event.speedTie);
    recorder?.turn(attacker.seat, 0, true);
    if (attacker.declared !== NO_ATTACK) {
      recorder?.use(attacker.seat, attacker.declared);
      this.narrator?.uses(attacker);
      attacker.commit(attacker.declared);
      this.land(Math.abs(lead) + attacker.kit.aim, 1);
    }
    this.endTurn();
  }

  private land(margin: number, multiplier: number): void {
    const { attacker, defender } = this;
    const { declared } = attacker;
    this.strike(attacker, declared, defender, attacker.blowAt(defender, declared), margin, multiplier);
  }

  private strike(user: Fighter, option: number, target: Fighter, blow: Blow, margin: number, multiplier: number): void {
    if (this.items) return this.strikeWithItems(user, option, target, blow, margin, multiplier);
    const damage = (blow.unaided(margin) * multiplier) | 0;
    this.recorder?.hit(user.seat, option, target.seat, damage);
    this.narrator?.damage(target, blow, margin, damage, multiplier, damage);
    if (damage > 0) this.hurt(target, damage, user.seat);
  }

  private strikeWithItems(
    user: Fighter,
    option: number,
    target: Fighter,
    blow: Blow,
    margin: number,
    multiplier: number,
  ): void {
    const full = (blow.damage(margin) * multiplier) | 0;
    const damage = target.holding && full > 0 ? this.cushion(target, blow, full) : full;
    this.recorder?.hit(user.seat, option, target.seat, damage);
    this.narrator?.damage(target, blow, margin, damage, multiplier, full);
    if (damage === 0) return;
    this.hurt(target, damage, user.seat);
    if (user.holding) this.shiftByItem(user, -user.kit.toll);
  }

  /** The damage that is left once the target's berry or Focus Sash has been spent on it. */
  private cushion(target: Fighter, blow: Blow, damage: number): number {
    const { held, maxHp } = target.kit;
    const saved = held?.saves === true && target.hp === maxHp && damage >= maxHp;
    if (!saved && !blow.softened) return damage;
    target.holding = false;
    return saved ? maxHp - 1 : damage >> 1;
  }

  /** The rulebook has no way for both to faint at once, so an item never takes the last HP. */
  private shiftByItem(holder: Fighter, amount: number): void {
    const change = Math.max(1 - holder.hp, Math.min(holder.kit.maxHp - holder.hp, amount));
    if (change === 0) return;
    holder.hp += change;
    if (change > 0) this.recorder?.healed(holder.seat, change);
    else this.recorder?.hurt(holder.seat, -change, NOBODY);
    this.narrator?.heldItem(holder, change);
  }

  /** After an attack turn, the attacker's Leftovers act, and either of the two may eat its berry. */
  private useHeldItems(): void {
    const { attacker, defender } = this;
    if (attacker.holding && attacker.hp > 0) this.shiftByItem(attacker, attacker.kit.eachTurn);
    this.eatIfHurt(attacker);
    this.eatIfHurt(defender);
  }

  private eatIfHurt(holder: Fighter): void {
    const { snack, maxHp } = holder.kit;
    if (!holder.holding || snack === 0 || holder.hp <= 0 || 2 * holder.hp > maxHp) return;
    holder.holding = false;
    this.shiftByItem(holder, snack);
  }

  private hurt(target: Fighter, damage: number, source: number): void {
    const before = target.hp;
    target.hp = before - damage;
    this.recorder?.hurt(target.seat, damage < before ? damage : before, source);
    if (damage >= before) this.faint(target, before === target.kit.maxHp && source !== NOBODY);
  }

  private faint(target: Fighter, oneShot: boolean): void {
    target.dead = target.hp < this.rules.deathBelow && target.kit.build.canDie;
    target.leave();
    this.recorder?.fainted(target.seat, oneShot);
    if (target.dead) this.recorder?.event(target.seat, Event.death);
    this.narrator?.say(target.dead ? '{0} is dead.' : '{0} faints.', target);
  }

  private doOther(action: number): void {
    const { attacker, recorder, narrator } = this;
    const verb = verbOf(action);
    const target = this.fighters[seatOf(action)];
    if (verb === Verb.replace) {
      this.attacker = target;
      narrator?.say('{0} comes in.', target);
      if ((this.acted & (1 << target.side)) === 0 || this.newRound()) this.phase = Phase.attack;
      return;
    }
    if (verb === Verb.wait && this.phase === Phase.opening) return this.declareOpening(NO_ATTACK);
    recorder?.turn(attacker.seat, 0, true);
    if (verb === Verb.item) this.useItem(indexOf(action), target);
    else if (verb === Verb.wait) narrator?.say('{0} has no attack, and waits.', attacker);
    else if (verb === Verb.switch) {
      recorder?.use(attacker.seat, attacker.kit.switchOption);
      recorder?.event(attacker.seat, Event.switch);
      narrator?.say('{0} is switched out for {1}.', attacker, target);
      attacker.leave();
      target.fresh = true;
      this.attacker = target;
    }
    this.endTurn();
  }

  private useItem(item: number, target: Fighter): void {
    const { attacker, recorder } = this;
    const before = Math.max(0, target.hp);
    this.bags[attacker.side][item]--;
    target.hp = Math.min(target.kit.maxHp, before + target.kit.restoredBy[item]);
    recorder?.use(attacker.seat, attacker.kit.itemOption(item));
    recorder?.event(attacker.seat, Event.item);
    recorder?.healed(target.seat, target.hp - before);
    this.narrator?.item(attacker, item, target);
  }

  private endTurn(): void {
    if (this.items) this.useHeldItems();
    this.acted |= 1 << this.attacker.side;
    this.swap();
    if (this.attacker.hp <= 0) return this.replace();
    if (this.acted === 3) {
      if (!this.newRound()) return;
      if (this.bySpeed && this.speedLead() < 0) this.swap();
    }
    this.phase = Phase.attack;
  }

  /** The attacker has fainted. Its replacement attacks next, in a new round if its side has had a turn in this one. */
  private replace(): void {
    const { side } = this.attacker;
    const team = this.teams[side];
    for (let i = 0; i < team.length; i++) {
      if (team[i].hp <= 0) continue;
      this.phase = Phase.replace;
      return;
    }
    this.end(side === 0 ? Outcome.loss : Outcome.win);
  }

  /** False if the battle has run out of rounds instead. */
  private newRound(): boolean {
    if (this.rounds >= this.maxRounds) {
      this.end(Outcome.timeout);
      return false;
    }
    this.acted = 0;
    this.rounds++;
    this.narrator?.round(this.rounds);
    return true;
  }

  private end(result: Outcome): void {
    this.result = result;
    this.phase = Phase.over;
  }
}
