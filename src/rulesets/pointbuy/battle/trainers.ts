import { Purpose } from '../../../sim/dice.js';
import { statusNamed } from '../catalog/statuses.js';
import { NO_SQUARE } from '../grid/arena.js';
import { Footprint, type Body } from '../grid/bodies.js';
import { gaitOf, type Gait } from '../grid/gait.js';
import { PASS, Placing, Question, Verb, action, choiceOf, numberOf, verbOf } from './actions.js';
import { Event } from './events.js';
import { NONE, type Fighter } from './fighter.js';
import { SWITCH } from './kit.js';
import { canRecall, follow, planRelease, type Walker } from './release.js';
import type { Scene } from './scene.js';

/** What a trainer brings to a battle. */
export interface Party {
  side: 0 | 1;
  /** Its Pokémon; the first starts in play. */
  seats: number[];
  bag: { name: string; count: number; heal: number; cures: number }[];
}

export function cureMask(cure: 'all' | readonly string[]): number {
  return cure === 'all' ? -1 : cure.reduce((all, name) => all | statusNamed(name), 0);
}

const PLACINGS = Object.values(Placing);

const isBenched = ({ inPlay, hp }: Fighter): boolean => !inPlay && hp > 0;

function helps({ heal, cures }: Party['bag'][number], { hp, kit, statuses }: Fighter): boolean {
  return (heal > 0 && hp < kit.hp) || (statuses & cures) !== 0;
}

export class Trainer implements Walker {
  readonly size = 1;
  readonly side: 0 | 1;
  readonly team: Fighter[];
  /** One with neither a bench nor a bag only gives commands, and stays where it is. */
  readonly busy: boolean;
  x = 0;
  y = 0;
  /** The Pokémon that it sent out last, which may have fainted. */
  active: Fighter;
  /** Its action for this round, sealed until all have chosen. */
  order = NONE;
  /** How many of each item it has left. */
  readonly stock: number[];

  constructor(
    readonly party: Party,
    fighters: readonly Fighter[],
    readonly gait: Gait,
  ) {
    this.side = party.side;
    this.team = party.seats.map((seat) => fighters[seat]);
    this.busy = party.seats.length > 1 || party.bag.length > 0;
    this.active = this.team[0];
    this.stock = party.bag.map(() => 0);
  }

  copyFrom(other: Trainer, fighters: readonly Fighter[]): void {
    this.x = other.x;
    this.y = other.y;
    this.active = fighters[other.active.seat];
    this.order = other.order;
    for (let i = 0; i < this.stock.length; i++) this.stock[i] = other.stock[i];
  }
}

/** The trainer phase: everyone chooses an action unseen, and then all are carried out at once. */
export class Trainers {
  readonly all: Trainer[];
  private readonly busy: Trainer[];
  private readonly firstOfSecondSide: number;
  private readonly scratch: Int32Array | undefined;

  constructor(
    private readonly scene: Scene,
    parties: readonly Party[],
  ) {
    const gait = gaitOf(scene.arena, 1, 0);
    this.all = parties.map((party) => new Trainer(party, scene.fighters, gait));
    this.firstOfSecondSide = parties.findIndex(({ side }) => side === 1);
    this.busy = this.all.filter(({ busy }) => busy);
    const most = Math.max(0, ...this.busy.map(({ team, stock }) => 1 + team.length * (3 + stock.length)));
    this.scratch = most > 0 ? new Int32Array(most) : undefined;
  }

  get haveChoices(): boolean {
    return this.scratch !== undefined;
  }

  /** Sends out the first Pokémon, each with its trainer behind it. */
  reset(): void {
    const { scene } = this;
    const { openings } = scene.layout;
    const opening =
      openings[openings.length === 1 ? 0 : scene.dice.roll(2, scene.fighters[0].streams + Purpose.other) - 1];
    for (let i = 0; i < this.all.length; i++) {
      const trainer = this.all[i];
      const leader = (trainer.active = trainer.team[0]);
      leader.inPlay = true;
      leader.x = opening[i].x;
      leader.y = opening[i].y;
      if (trainer.busy || scene.narrator) this.ready(trainer, leader);
    }
    scene.muster();
  }

  copyFrom(other: Trainers): void {
    for (let i = 0; i < this.busy.length; i++) this.busy[i].copyFrom(other.busy[i], this.scene.fighters);
  }

  of(fighter: Fighter): Trainer {
    const { side, trainer } = fighter.kit.place;
    return this.all[side === 0 ? trainer : this.firstOfSecondSide + trainer];
  }

  /** Forgets the orders that a side's foes have given. */
  conceal(side: number): void {
    for (const trainer of this.busy) if (trainer.side !== side) trainer.order = NONE;
  }

  /** Plays on, and returns false if it has stopped for a decision. */
  resume(): boolean {
    if (this.scratch === undefined) return true;
    for (const trainer of this.busy) {
      if (trainer.order !== NONE) continue;
      if (this.list(trainer, this.scratch) > 1) {
        this.scene.ask(trainer.active, Question.orders);
        return false;
      }
      trainer.order = this.scratch[0];
    }
    this.carryOut();
    return true;
  }

  /** The actions open to a trainer. One whose Pokémon has fainted must send out another. */
  list(trainer: Trainer, out: Int32Array): number {
    const { active, team, party } = trainer;
    const reserves = team.some(isBenched);
    let count = 0;
    if (active.inPlay || !reserves) out[count++] = PASS;
    const willing = !active.exhausted && active.kit.allows(SWITCH);
    if (reserves && (!active.inPlay || (willing && canRecall(this.scene, trainer, active)))) {
      for (const fighter of team) {
        if (isBenched(fighter))
          for (const placing of PLACINGS) out[count++] = action(Verb.release, placing, fighter.seat);
      }
    }
    for (let i = 0; active.inPlay && i < party.bag.length; i++) {
      const item = party.bag[i];
      if (trainer.stock[i] === 0 || !active.kit.allows(item.name)) continue;
      if (helps(item, active)) out[count++] = action(Verb.item, i, active.seat);
      for (const fighter of team)
        if (isBenched(fighter) && helps(item, fighter)) out[count++] = action(Verb.item, i, fighter.seat);
    }
    return count;
  }

  /** The option of its Pokémon in play that an order counts as. Replacing a fainted Pokémon is no option. */
  optionOf(trainer: Trainer, order: number): number {
    const { active, party } = trainer;
    if (verbOf(order) === Verb.item) return active.kit.optionNamed(party.bag[numberOf(order)].name);
    return verbOf(order) === Verb.release && active.inPlay ? active.kit.optionNamed(SWITCH) : NONE;
  }

  private ready(trainer: Trainer, leader: Fighter): void {
    const { arena } = this.scene;
    const behind = leader.side === 0 ? leader.x - 1 : leader.x + leader.size;
    const room = arena.holds(behind, leader.y, 1) && arena.terrain[arena.square(behind, leader.y)] === 0;
    trainer.x = room ? behind : behind + (leader.side === 0 ? 1 : -1);
    trainer.y = leader.y;
    trainer.order = NONE;
    trainer.party.bag.forEach(({ count }, i) => (trainer.stock[i] = count));
  }

  private carryOut(): void {
    const { scene } = this;
    // Everyone aims at where the foes stood when the orders were given.
    const foes = this.busy.some(({ order }) => verbOf(order) === Verb.release)
      ? [this.placesOf(1), this.placesOf(0)]
      : [];
    const releasing: { trainer: Trainer; order: number; recalled: Fighter | undefined }[] = [];
    for (const trainer of this.busy) {
      const { order, active } = trainer;
      const option = this.optionOf(trainer, order);
      trainer.order = NONE;
      active.uncommanded = verbOf(order) === Verb.item && scene.rules.commanding !== 'free';
      if (option !== NONE) scene.recorder?.use(active.seat, option);
      if (verbOf(order) === Verb.item) this.useItem(trainer, numberOf(order), scene.fighters[choiceOf(order)]);
      if (verbOf(order) === Verb.release)
        releasing.push({ trainer, order, recalled: active.inPlay ? active : undefined });
      else if (active.inPlay) follow(scene, trainer, active);
    }
    if (releasing.length === 0) return;
    for (const { recalled } of releasing) if (recalled) scene.withdraw(recalled);
    scene.muster();
    while (releasing.length > 0) {
      const lot =
        releasing.length > 1 ? scene.dice.roll(releasing.length, scene.fighters[0].streams + Purpose.other) : 1;
      const [{ trainer, order, recalled }] = releasing.splice(lot - 1, 1);
      const newcomer = scene.fighters[choiceOf(order)];
      const square = planRelease(scene, trainer, newcomer, numberOf(order), recalled, foes[trainer.side]);
      if (recalled) scene.recorder?.event(recalled.seat, Event.switch);
      if (square !== NO_SQUARE) {
        trainer.active = newcomer;
        newcomer.inPlay = true;
        newcomer.uncommanded = scene.rules.commanding === 'strict';
        [newcomer.x, newcomer.y] = [scene.arena.xs[square], scene.arena.ys[square]];
        scene.muster();
      }
      scene.narrator?.released(trainer, recalled, newcomer);
    }
  }

  /** Where a side's Pokémon stand or, with none in play, its trainers. */
  private placesOf(side: number): Body[] {
    const inPlay = this.scene.sides[side];
    const bodies: Body[] = inPlay.length > 0 ? inPlay : this.busy.filter((trainer) => trainer.side === side);
    return bodies.map(({ x, y, size }) => new Footprint(x, y, size));
  }

  private useItem(trainer: Trainer, index: number, target: Fighter): void {
    const { scene } = this;
    const { name, heal, cures } = trainer.party.bag[index];
    trainer.stock[index]--;
    scene.recorder?.event(target.seat, Event.item);
    scene.narrator?.usedItem(trainer.active, name, target, target.statuses & cures);
    target.statuses &= ~cures;
    scene.heal(target, heal, name);
    scene.narrator?.flush();
  }
}
