/** The fighters of one battle, and all that a game's steps can do to them. */
import { NOBODY, type Table } from '../../../sim/battle.js';
import { Purpose, type Dice } from '../../../sim/dice.js';
import type { Recorder } from '../../../sim/recorder.js';
import { whole } from '../compile/helpers.js';
import { programOf, type Handler, type Program } from '../compile/program.js';
import { FLED, GAME_LIMITS, MODELS_LOST, type Field } from '../game.js';
import type { Book } from './book.js';
import { Fighter, type Post } from './fighter.js';
import { Narrator } from './narrator.js';

const { value: MOST_VALUE, steps: MOST_STEPS, triggerDepth: MOST_DEPTH } = GAME_LIMITS;

export class Scene {
  readonly dice: Dice;
  readonly recorder: Recorder | undefined;
  readonly narrator: Narrator | undefined;
  readonly program: Program;
  readonly on: Program['on'];
  readonly numbers: number[];
  readonly field: Field;
  readonly fighters: Fighter[];
  readonly sides: Fighter[][];
  /** By side: how many are in play. */
  readonly standing = [0, 0];
  round = 1;
  /** A bit for each side that a rule has declared beaten. */
  conceded = 0;
  /** While all act at once, nobody leaves play. */
  frozen = false;
  /** A moment's values, as its triggers left them. */
  first = 0;
  second = 0;
  third = 0;
  /** The actor of the action under way, once a trigger has put it out. The action then goes no further. */
  cutDown: Fighter | undefined = undefined;
  /** The triggers under way, outermost first. */
  private readonly firing: number[] = [];
  private depth = 0;
  private steps = 0;
  // Whose the action under way is, and what it has done to its present target.
  private actor: Fighter | undefined = undefined;
  private landed = false;
  private struck = 0;

  constructor(
    readonly book: Book,
    posts: readonly Post[],
    { dice, recorder, log }: Table,
  ) {
    this.narrator = log && new Narrator(book.game, log, dice);
    this.dice = this.narrator ?? dice;
    this.recorder = recorder;
    this.program = log ? programOf(book.game, true) : book.program;
    this.on = this.program.on;
    this.numbers = book.numbers;
    this.field = book.field;
    this.fighters = posts.map((post, index) => new Fighter(post, index, book));
    this.sides = [0, 1].map((side) => this.fighters.filter((each) => each.side === side));
  }

  reset(): void {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) fighters[i].reset();
    this.standing[0] = this.sides[0].length;
    this.standing[1] = this.sides[1].length;
    this.round = 1;
    this.conceded = this.depth = 0;
    this.frozen = false;
  }

  copyFrom(other: Scene): void {
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) fighters[i].copyFrom(other.fighters[i]);
    this.standing[0] = other.standing[0];
    this.standing[1] = other.standing[1];
    this.round = other.round;
    this.conceded = other.conceded;
  }

  /** Sides face each other on a line, and never pass. */
  between(a: Fighter, b: Fighter): number {
    return a.side === b.side ? Math.abs(a.position - b.position) : this.field.distance - a.position - b.position;
  }

  nearest(fighter: Fighter): number {
    const foes = this.sides[1 - fighter.side];
    let front = -this.field.behind;
    for (let i = 0; i < foes.length; i++) if (foes[i].models > 0 && foes[i].position > front) front = foes[i].position;
    return Math.max(0, this.field.distance - fighter.position - front);
  }

  alliesOf(fighter: Fighter): number {
    return this.standing[fighter.side] - Math.sign(fighter.models);
  }

  around(fighter: Fighter, foes: boolean, within: number): Fighter[] {
    const side = this.sides[foes ? 1 - fighter.side : fighter.side];
    return side.filter((each) => each.models > 0 && (foes || each.hp > 0) && this.between(fighter, each) <= within);
  }

  /** Whether a repeat or a further action is taken. Each is counted, so that no nesting of them runs for ever. */
  goesOn(fighter: Fighter, target: Fighter): boolean {
    if (++this.steps > MOST_STEPS)
      throw new Error(`${fighter.name} set off more than ${MOST_STEPS} repeats and triggers at once.`);
    return fighter.models > 0 && (target.hp > 0 || target.side === fighter.side);
  }

  /** A trigger never sets itself off, not even in another's hands. */
  mayFire(holder: Fighter, trigger: number): boolean {
    for (let i = 0; i < this.depth; i++) if (this.firing[i] === trigger) return false;
    return this.depth < MOST_DEPTH && this.goesOn(holder, holder);
  }

  enter(holder: Fighter, trigger: number): void {
    this.firing[this.depth++] = trigger;
    this.narrator?.fires(holder, trigger);
    if (holder.kit.options.includes(trigger)) this.recorder?.use(holder.seat, holder.options[trigger]);
  }

  leave(): void {
    this.depth--;
  }

  /** Fires a moment that concerns one fighter alone. */
  mark(handler: Handler | undefined, fighter: Fighter): void {
    if (handler === undefined) return;
    this.steps = 0;
    handler(this, fighter, fighter, 0, 0, 0);
  }

  /** The steps of an action, on one target. */
  act(action: number, actor: Fighter, target: Fighter): void {
    this.landed = false;
    this.actor = actor;
    this.struck = this.steps = 0;
    this.program.act(this, action, actor, target);
    this.actor = this.cutDown = undefined;
    if (target.side === actor.side) return;
    if (this.landed) this.recorder?.hit(actor.seat, actor.options[action], target.seat, this.struck);
    else this.recorder?.miss(actor.seat, actor.options[action]);
    this.on.afterAttacked?.(this, target, actor, 0, 0, 0);
  }

  /** Lets both sides' triggers change a roll. False if it is not made against a foe. */
  contest(actor: Fighter, target: Fighter, roll: number, against: number, natural: number): boolean {
    if (actor.side === target.side) return false;
    this.first = roll;
    this.second = against;
    this.third = natural;
    this.on.attacking?.(this, actor, target, roll, against, natural);
    this.on.attacked?.(this, target, actor, this.first, this.second, this.third);
    return true;
  }

  /** The action under way counts as a hit, unless this is a trigger's doing. */
  land(): void {
    if (this.depth === 0) this.landed = true;
  }

  /** Returns the HP lost. */
  damage(source: Fighter, target: Fighter, amount: number, kind: number, spill: boolean): number {
    const { on } = this;
    this.narrator?.hold(amount);
    if (on.dealing !== undefined && source !== target && amount > 0 && target.hp > 0) {
      on.dealing(this, source, target, amount, kind, 0);
      amount = this.first;
    }
    if (on.taking !== undefined && amount > 0 && target.hp > 0) {
      on.taking(this, target, source, amount, kind, 0);
      amount = this.first;
    }
    const blow = whole(amount * this.program.resistance(this, target, kind), MOST_VALUE);
    this.narrator?.damaged(target, blow, this.lossTo(target, blow, spill), kind);
    const lost = this.strike(source, target, blow, spill);
    if (lost === 0) return 0;
    if (target.hp === 0) on.down?.(this, target, source, blow, kind, 0);
    if (!this.frozen) this.settle(target, lost === target.kit.maxHp);
    if (target.hp > 0) this.hurt(target, source, lost, kind);
    else if (source.side !== target.side) on.kill?.(this, source, target, 0, 0, 0);
    return lost;
  }

  /** Where all act at once, models stay until the end, but a test of morale must count those that are lost. */
  private hurt(target: Fighter, source: Fighter, amount: number, kind: number): void {
    const { hurt } = this.on;
    if (hurt === undefined) return;
    const doomed = this.frozen ? target.models - this.modelsAt(target) : 0;
    target.models -= doomed;
    target.lost += doomed;
    hurt(this, target, source, amount, kind, 0);
    target.models += doomed;
    target.lost -= doomed;
  }

  /** `damage`, in a game in which no rule bears on it. */
  wound(source: Fighter, target: Fighter, blow: number, spill: boolean): number {
    const lost = this.strike(source, target, blow, spill);
    if ((target.hp === 0 || target.models > 1) && !this.frozen) this.settle(target, lost === target.kit.maxHp);
    return lost;
  }

  /** Only healing that `revives` brings back models. */
  heal(target: Fighter, amount: number, revives: boolean): void {
    const { kit, hp } = target;
    const models = this.modelsAt(target);
    const most = revives || models === kit.models ? kit.maxHp : models * kit.modelHp;
    const gained = whole(amount, most - hp);
    target.offered += whole(amount, MOST_VALUE);
    target.hp += gained;
    this.narrator?.healed(target, gained);
    if (gained === 0) return;
    this.recorder?.healed(target.seat, gained);
    if (target.models === 0) target.position += this.roomAhead(target);
    if (revives && !this.frozen) this.settle(target, false);
  }

  /** Brings a fighter's models into line with its HP. */
  settle(fighter: Fighter, oneShot: boolean): void {
    const before = fighter.models;
    const models = (fighter.models = this.modelsAt(fighter));
    if (models === before) return;
    this.standing[fighter.side] += Math.sign(models) - Math.sign(before);
    if (models > before) return;
    fighter.lost += before - models;
    if (fighter.kit.models > 1) this.recorder?.event(fighter.seat, MODELS_LOST, before - models);
    this.narrator?.thinned(fighter, before - models);
    if (models > 0) return;
    if (fighter === this.actor && this.depth > 0) this.cutDown = fighter;
    fighter.statuses = 0;
    let sharing = 0;
    const { fighters } = this;
    for (let i = 0; i < fighters.length; i++) {
      if (fighters[i].seat !== fighter.seat) continue;
      if (fighters[i].models > 0) return;
      sharing++;
    }
    this.recorder?.fainted(fighter.seat, oneShot && sharing === 1);
  }

  flee(fighter: Fighter): void {
    if (fighter.hp === 0) return;
    this.recorder?.hurt(fighter.seat, fighter.hp, NOBODY);
    this.recorder?.event(fighter.seat, FLED);
    this.narrator?.say(`${fighter.name} flees.`);
    fighter.hp = 0;
    if (!this.frozen) this.settle(fighter, false);
  }

  concede(side: number): void {
    this.conceded |= 1 << side;
  }

  set(fighter: Fighter, slot: number, value: number, label: number): void {
    if (fighter.stats[slot] !== value) this.narrator?.changed(fighter, label, value);
    fighter.stats[slot] = value;
    fighter.revision++;
  }

  /** The turn in which a status is gained does not count. Gaining it again never shortens it. */
  afflict(target: Fighter, status: number, turns: number): void {
    // A `down` trigger may yet keep it in.
    if (target.hp === 0 && (this.depth === 0 || target.models === 0)) return;
    const lasts = turns === Infinity ? -1 : whole(turns, MOST_VALUE) + Number(target.inTurn);
    const had = (target.statuses >> status) & 1 ? target.lasts[status] : 0;
    target.lasts[status] = had < 0 || lasts < 0 ? -1 : Math.max(had, lasts);
    target.statuses |= 1 << status;
    this.land();
    this.narrator?.afflicted(target, status, turns);
  }

  cure(target: Fighter, status: number): void {
    if ((target.statuses >> status) & 1) this.narrator?.cured(target, status);
    target.statuses &= ~(1 << status);
  }

  /** At the end of a fighter's turn. */
  wearOff(fighter: Fighter): void {
    for (let rest = fighter.statuses; rest !== 0; rest &= rest - 1) {
      const status = 31 - Math.clz32(rest & -rest);
      const { lasts } = fighter;
      if ((lasts[status] >= 0 && --lasts[status] <= 0) || this.program.save(this, status, fighter))
        this.cure(fighter, status);
      else this.narrator?.endures(fighter, status);
    }
  }

  /** Ends the statuses that were given for 0 turns to those whose turn it was not. */
  endFleeting(): void {
    for (const fighter of this.fighters) {
      for (let rest = fighter.statuses; rest !== 0; rest &= rest - 1) {
        const status = 31 - Math.clz32(rest & -rest);
        if (fighter.lasts[status] === 0) this.cure(fighter, status);
      }
    }
  }

  /** The move that opens a turn. */
  stride(fighter: Fighter, by: number): void {
    this.steps = 0;
    this.narrator?.forget();
    this.advance(fighter, by, true);
  }

  /** A move stops at the nearest foe, and at the edge. Only one that is `willing` sets off `foeLeaves`. */
  advance(fighter: Fighter, by: number, willing: boolean): void {
    const { field, on } = this;
    const step = by > 0 ? whole(by, this.nearest(fighter)) : 0 - whole(-by, fighter.position + field.behind);
    if (step < 0 && willing && on.foeLeaves) {
      for (const foe of this.around(fighter, true, field.reach))
        if (fighter.hp > 0 && this.between(fighter, foe) - step > field.reach)
          on.foeLeaves(this, foe, fighter, 0, 0, 0);
    }
    if (step === 0 || fighter.models === 0) return;
    fighter.position += Math.min(step, this.nearest(fighter));
    if (willing) fighter.moved += Math.abs(step);
    this.narrator?.moved(fighter, step, this.nearest(fighter));
  }

  /** One of the two sides, by lot. */
  toss(): number {
    const side = this.dice.roll(2, Purpose.initiative) - 1;
    this.narrator?.forget();
    return side;
  }

  private strike(source: Fighter, target: Fighter, blow: number, spill: boolean): number {
    if (blow > 0 && this.depth === 0 && source.side !== target.side) {
      this.landed = true;
      this.struck += blow;
    }
    const lost = this.lossTo(target, blow, spill);
    target.hp -= lost;
    this.recorder?.hurt(target.seat, lost, source.seat);
    return lost;
  }

  private lossTo(target: Fighter, blow: number, spill: boolean): number {
    return Math.min(blow, spill ? target.hp : this.frontHp(target));
  }

  /** What is left of the model that is hurt first. */
  private frontHp(fighter: Fighter): number {
    return fighter.hp === 0 ? 0 : fighter.hp - (this.modelsAt(fighter) - 1) * fighter.kit.modelHp;
  }

  /** Negative for one who lies behind the foe's front. */
  private roomAhead(fighter: Fighter): number {
    return Math.min(0, ...this.around(fighter, true, Infinity).map((foe) => this.between(fighter, foe)));
  }

  private modelsAt({ hp, kit }: Fighter): number {
    return hp === 0 ? 0 : kit.models === 1 ? 1 : Math.min(kit.models, Math.ceil(hp / kit.modelHp));
  }
}
