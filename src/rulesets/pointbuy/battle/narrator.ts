import { Outcome, type Log } from '../../../sim/battle.js';
import { Reaction } from '../catalog/hooks.js';
import { ONGOING_DAMAGE, STATUSES, statusIndex } from '../catalog/statuses.js';
import type { Body } from '../grid/bodies.js';
import type { OpposedRoll } from './opposed-roll.js';
import { drawMap } from './drawing.js';
import type { Fighter } from './fighter.js';
import type { HitAttempt } from './hit-attempt.js';
import type { Move } from './move.js';
import { Paragraph, list, type Sentence } from './paragraph.js';
import type { Scene } from './scene.js';
import type { Strike } from './strike.js';
import { TYPES } from './types.js';

const sum = (face: number, bonus: number): string =>
  bonus === 0 ? `${face}` : `${face}${bonus > 0 ? '+' : ''}${bonus}=${face + bonus}`;
const squares = (count: number): string => `${count} square${count === 1 ? '' : 's'}`;
const statusName = (status: number): string => STATUSES[statusIndex(status)];
const rolls = ({ accuracyFace, accuracyBonus, defenseFace, defenseBonus }: OpposedRoll): string =>
  `accuracy ${sum(accuracyFace, accuracyBonus)} vs defense ${sum(defenseFace, defenseBonus)}`;
const MULTIPLIERS = new Map([
  [0.25, '1/4'],
  [0.5, '1/2'],
]);

/** Tells a battle as a game master would post it: a paragraph a turn, with every roll, ending in the initiative left. */
export class Narrator {
  private readonly paragraph = new Paragraph();
  /** The sentence that declared the attack in hand. */
  private attack: Sentence | undefined;
  /** Rolls that the next sentence will report. */
  private faces: number[] = [];
  private volatility = '';
  private readonly initiativeFaces: number[] = [];
  private hpAtRoundStart: number[] = [];

  constructor(
    private readonly log: Log,
    private readonly scene: Scene,
  ) {}

  flush(): void {
    const text = this.paragraph.take();
    if (text !== '') this.log(text);
  }

  opening(trainers: readonly Body[]): void {
    this.paragraph.take();
    const starts = this.scene.inPlay.map((fighter) => `${this.name(fighter)} at ${this.place(fighter)}`);
    this.log(`The battle opens with ${list.format(starts)}.`);
    this.draw(trainers);
  }

  newRound(): void {
    this.hpAtRoundStart = this.scene.fighters.map(({ hp }) => hp);
    this.log(`Round ${this.scene.round}`, 'heading');
  }

  endRound(trainers: readonly Body[]): void {
    this.flush();
    this.standings();
    this.draw(trainers);
  }

  closing(): void {
    const { outcome, round, fighters } = this.scene;
    this.flush();
    if (outcome === Outcome.timeout) return this.log(`The battle is still undecided after ${round} rounds.`);
    this.standings();
    const winners = fighters.filter(({ hp }) => hp > 0).map((fighter) => this.name(fighter));
    if (outcome === Outcome.draw) this.log('Nobody is left standing: a draw.');
    else this.log(`${list.format(winners)} ${winners.length > 1 ? 'win' : 'wins'} in round ${round}.`);
  }

  rolledInitiative(fighter: Fighter, face: number): void {
    this.initiativeFaces[fighter.seat] = face;
  }

  initiativeOrder(): void {
    const order = this.scene.inPlay
      .toSorted((a, b) => b.initiative - a.initiative)
      .map((fighter) => {
        const face = this.initiativeFaces[fighter.seat];
        return `${this.name(fighter)} ${face === 0 ? `${fighter.initiative} (no roll)` : sum(face, fighter.initiative - face)}`;
      });
    this.say(`Initiative: ${order.join(', ')}`);
    this.flush();
  }

  wonTie(fighter: Fighter): void {
    this.does(fighter, 'wins the toss');
  }

  endTurn(fighter: Fighter): void {
    if (fighter.inPlay && this.scene.outcome === Outcome.ongoing) this.paragraph.add(`[${fighter.initiative}]`);
    this.flush();
  }

  does(fighter: Fighter, what: string): void {
    // Waiting is worth a word only on a turn with no move.
    if (what === 'waits' && this.lastDeed(fighter).startsWith('moves')) return;
    this.paragraph.tell(this.name(fighter), what);
  }

  moves(fighter: Fighter, square: number, double: boolean): void {
    if (this.lastDeed(fighter) === 'waits') this.paragraph.about(this.name(fighter))?.deeds.pop();
    this.does(fighter, `${double ? 'double moves' : 'moves'} to ${this.label(square)}`);
  }

  uses(fighter: Fighter, move: Move): void {
    this.does(fighter, `uses ${this.moveName(move)}`);
  }

  attacks({ user, move, attempts, count }: Strike): void {
    const targets = attempts.slice(0, count).map(({ target }) => this.name(target));
    this.does(user, `attacks ${list.format(targets)} with ${this.moveName(move)}`);
    this.attack = this.paragraph.about(this.name(user));
  }

  usesReaction(fighter: Fighter, reaction: number, initiative: number): void {
    const { name } = fighter.kit.options[fighter.kit.optionOfReaction(reaction)];
    if (reaction === Reaction.intercept) return;
    if (reaction === Reaction.stall) {
      this.does(fighter, `stalls until initiative ${initiative}`);
      return this.flush();
    }
    const { strike, saves } = this.scene;
    const rerolled = new Map<number, string>([
      [Reaction.rerollAgility, `initiative ${fighter.initiative}`],
      [Reaction.rerollSave, `a save of ${sum(saves.face, fighter.kit.save)}`],
      [Reaction.rerollDefense, rolls(strike.opposed)],
      [Reaction.rerollAccuracy, strike.inflicting ? `volatility ${this.volatility}` : rolls(strike.opposed)],
    ]).get(reaction);
    this.does(fighter, rerolled === undefined ? `uses ${name}` : `rerolls with ${name} (after ${rerolled})`);
  }

  confused(user: Fighter, turned: boolean): void {
    this.say(turned ? `Confusion turns the attack on ${this.name(user)}` : 'The Confusion coin lets it through');
  }

  intercepts(fighter: Fighter, opposed: OpposedRoll, succeeded: boolean): void {
    this.does(fighter, `${succeeded ? 'intercepts it' : 'fails to intercept it'} (${rolls(opposed)})`);
  }

  protects(target: Fighter): void {
    this.does(target, 'is protected');
  }

  rolledToHit(target: Fighter, opposed: OpposedRoll, hit: boolean): void {
    const { user, count, move } = this.scene.strike;
    const [verb, dice, whom] = [hit ? 'hits' : 'misses', `(${rolls(opposed)})`, this.whom(target, '')];
    const attack = this.openAttack();
    if (!attack) this.say(`${move.swipes ? 'A swipe' : 'It'} ${verb}${whom} ${dice}`);
    else if (count > 1 || move.swipes || !this.lastDeed(user).startsWith('attacks')) {
      attack.results.push(`${hit ? 'hitting' : 'missing'}${whom} ${dice}`);
    } else attack.deeds.splice(-1, 1, `${verb} ${this.name(target)} with ${this.moveName(move)} ${dice}`);
  }

  rolledDie(face: number): void {
    this.faces.push(face);
  }

  rolledPool(cause: string, sides: number): void {
    this.say(`${cause} rolls ${this.pool(sides)}`);
  }

  rolledVolatility(face: number, bonus: number): void {
    this.volatility = sum(face, bonus);
  }

  struck({ target, lost, broken }: HitAttempt, damage: number, sides: number, multiplier: number): void {
    const rolled = this.faces.length > 0;
    const working = [this.pool(sides)];
    if (multiplier === 0) return this.does(target, 'is immune');
    if (!rolled) return;
    if (multiplier !== 1) working.push(`x${MULTIPLIERS.get(multiplier) ?? multiplier}`);
    if (broken) working.push('resistance ignored');
    if (target.kit.armor > 0) working.push(`Armor -${target.kit.armor}`);
    const how = `(${working.join(', ')})`;
    this.suffers(target, `dealing ${damage} damage${this.whom(target, ' to')} ${how}`, `takes ${damage} damage ${how}`);
    if (lost < damage && target.hp > 0) this.does(target, 'hangs on at 1 HP');
  }

  hurt(target: Fighter, lost: number, cause: string): void {
    this.does(target, `loses ${lost} HP to ${cause}`);
  }

  healed(target: Fighter, gained: number, cause: string): void {
    this.does(target, `regains ${gained} HP from ${cause}`);
  }

  inflicted(target: Fighter, status: number, again: boolean, cause: string | undefined): void {
    const now = again ? `; it now stands at ${target.volatility[statusIndex(status)]}` : '';
    const [what, roll] = [this.status(target, status), `(volatility ${this.volatility}${now})`];
    if (cause !== undefined) this.does(target, `gets ${what} from ${cause} ${roll}`);
    else this.suffers(target, `inflicting ${what}${this.whom(target, ' on')} ${roll}`, `gets ${what} ${roll}`);
  }

  unmoved(target: Fighter, status: number): void {
    this.does(target, `already has ${statusName(status)}`);
  }

  flinched(target: Fighter): void {
    this.does(target, `flinches, to initiative ${target.initiative}`);
  }

  shoved(target: Fighter, square: number, shove: number): void {
    const { xs, ys } = this.scene.arena;
    const moved = Math.max(Math.abs(xs[square] - target.x), Math.abs(ys[square] - target.y));
    const verb = shove > 0 ? 'pushed' : 'pulled';
    if (moved > 0) this.does(target, `is ${verb} ${squares(moved)} to ${this.label(square)}`);
    else this.does(target, `cannot be ${verb} any farther`);
  }

  /** A power that gives its own user a boon has already been named. */
  granted(holder: Fighter, boon: number): void {
    const { name } = this.scene.book.boons[31 - Math.clz32(boon)];
    const byPower = holder.seat === this.scene.actor && this.lastDeed(holder).startsWith('uses');
    if (!byPower) this.does(holder, `gains ${name}`);
  }

  retyped(fighter: Fighter, type: number): void {
    this.does(fighter, `becomes ${TYPES[type]}`);
  }

  saved(fighter: Fighter, status: number, face: number, saved: boolean): void {
    const roll = `save ${sum(face, fighter.kit.save)} vs volatility ${fighter.volatility[statusIndex(status)]}`;
    this.does(fighter, `${saved ? 'saves' : 'fails to save'} against ${statusName(status)} (${roll})`);
  }

  fainted(fighter: Fighter): void {
    this.paragraph.add(`${this.name(fighter)} faints!`);
  }

  released(trainer: Body, recalled: Fighter | undefined, newcomer: Fighter): void {
    const recall = recalled ? `recalls ${this.name(recalled)} and ` : '';
    const name = this.name(newcomer);
    const release = newcomer.inPlay ? `sends out ${name} at ${this.place(newcomer)}` : `finds no room for ${name}`;
    this.log(`The trainer at ${this.place(trainer)} ${recall}${release}.`);
  }

  usedItem(active: Fighter, item: string, target: Fighter, cured: number): void {
    const names = STATUSES.filter((_, i) => (cured >> i) & 1);
    const curing = names.length > 0 ? `, curing ${list.format(names)}` : '';
    this.say(`${this.name(active)}'s trainer uses ${item} on ${this.name(target)}${curing}`);
  }

  private say(sentence: string): void {
    this.paragraph.add(`${sentence}.`);
  }

  private lastDeed(fighter: Fighter): string {
    return this.paragraph.about(this.name(fighter))?.deeds.at(-1) ?? '';
  }

  /** The attack's sentence, unless something has come between. */
  private openAttack(): Sentence | undefined {
    const last = this.paragraph.about(this.name(this.scene.strike.user));
    return last === this.attack ? last : undefined;
  }

  /** Tells what an attack does to a target: in the attack's own sentence if it can, and otherwise in the target's. */
  private suffers(target: Fighter, result: string, deed: string): void {
    const attack = target === this.scene.strike.user ? undefined : this.openAttack();
    if (attack) attack.results.push(result);
    else this.does(target, deed);
  }

  /** A target needs naming only where there are several. */
  private whom(target: Fighter, preposition: string): string {
    return this.scene.strike.count > 1 ? `${preposition} ${this.name(target)}` : '';
  }

  /** In a mirror match the side tells two namesakes apart. */
  private name(fighter: Fighter): string {
    const { name } = fighter.kit;
    const shared = this.scene.fighters.some((other) => other !== fighter && other.kit.name === name);
    return shared ? `${name} (${'AB'[fighter.side]})` : name;
  }

  private moveName({ name, loan }: Move): string {
    return loan ? `${name} (copied by ${loan.via.name})` : name;
  }

  private label(square: number): string {
    const { arena } = this.scene;
    return arena.label(arena.xs[square], arena.ys[square]);
  }

  private place({ x, y }: Body): string {
    return this.scene.arena.label(x, y);
  }

  private pool(sides: number): string {
    const faces = this.faces.splice(0);
    return `${faces.length}d${sides}: ${faces.join('+')}`;
  }

  private status(fighter: Fighter, status: number): string {
    return status === ONGOING_DAMAGE ? `${fighter.ongoing} Ongoing Damage` : statusName(status);
  }

  private standings(): void {
    const shown = this.scene.fighters.filter(({ inPlay, hp, seat }) => inPlay || hp !== this.hpAtRoundStart[seat]);
    const lines = shown.map((fighter) => {
      const { hp, kit, seat, statuses, volatility } = fighter;
      if (hp === 0) return `${this.name(fighter)} fainted`;
      const change = hp - this.hpAtRoundStart[seat];
      const held = STATUSES.flatMap((_, i) =>
        (statuses >> i) & 1 ? [`${this.status(fighter, 1 << i)} (${volatility[i]})`] : [],
      );
      const changed = change === 0 ? '' : ` (${change > 0 ? '+' : ''}${change})`;
      return [`${this.name(fighter)} ${hp}/${kit.hp}${changed}`, ...held].join(', ');
    });
    this.log(`HP: ${lines.join('; ')}.`);
  }

  map(trainers: readonly Body[]): string[] {
    return drawMap(this.scene, trainers, (fighter) => this.name(fighter));
  }

  private draw(trainers: readonly Body[]): void {
    for (const row of this.map(trainers)) this.log(row, 'map');
  }
}
