/** Tells a battle in the game's own words. It stands between the battle and its dice, so as to show every face. */
import type { LineKind, Log } from '../../../sim/battle.js';
import type { Dice } from '../../../sim/dice.js';
import { NO_KIND, type Game } from '../game.js';
import type { Fighter } from './fighter.js';

const MOST_FACES = 40;
const shown = (value: number): string => String(Math.round(value * 100) / 100);
const plural = (count: number, noun: string): string => `${shown(count)} ${noun}${count === 1 ? '' : 's'}`;

export class Narrator implements Dice {
  /** Rolled since the last line. */
  private faces: number[] = [];
  /** Each blow under way, as it was rolled. */
  private readonly blows: { amount: number; dice: string }[] = [];
  /** A roll whose result is not yet told. */
  private pending: string | undefined;

  constructor(
    private readonly game: Game,
    private readonly log: Log,
    private readonly dice: Dice,
  ) {}

  roll(sides: number, stream: number): number {
    const face = this.dice.roll(sides, stream);
    this.faces.push(face);
    return face;
  }

  forget(): void {
    this.faces = [];
  }

  say(text: string, kind?: LineKind): void {
    if (this.pending !== undefined) this.log(`${this.pending}.`);
    this.pending = undefined;
    this.log(text, kind);
  }

  acts(actor: Fighter, action: number, targets: readonly Fighter[]): void {
    const aim = targets[0] === actor && targets.length === 1 ? '' : ` on ${targets.map(({ name }) => name).join(', ')}`;
    this.forget();
    this.say(`${actor.name}: ${this.game.abilities[action].name}${aim}.`);
  }

  follows(actor: Fighter, action: number): void {
    this.detail(`${actor.name} follows with ${this.game.abilities[action].name}`);
  }

  fires(holder: Fighter, trigger: number): void {
    this.detail(`${this.game.abilities[trigger].name}, for ${holder.name}`);
  }

  initiative(fighter: Fighter): void {
    this.say(`${fighter.name}: initiative ${shown(fighter.initiative)}${this.rolls()}.`);
  }

  skips(fighter: Fighter): void {
    const status = this.game.statuses.find(({ skip }, index) => skip && (fighter.statuses >> index) & 1);
    this.say(`${fighter.name} loses a turn to ${status?.name}.`);
  }

  rolled(roll: number, against: number): void {
    this.pending = `${shown(roll)} against ${shown(against)}${this.rolls()}`;
  }

  judged(critical: boolean, hit: boolean): void {
    const roll = this.pending;
    const result = critical ? 'critical' : hit ? 'hit' : 'miss';
    this.pending = undefined;
    this.detail(roll === undefined ? `A ${result}` : `${roll}: a ${result}`);
  }

  checked(label: number, holds: number | boolean): void {
    if (this.faces.length > 0) this.detail(`Is ${this.game.labels[label]}? ${holds ? 'Yes' : 'No'}`);
  }

  named(label: number, value: number): void {
    this.detail(`${this.game.labels[label]}: ${shown(value)}`);
  }

  changed(fighter: Fighter, label: number, value: number): void {
    this.detail(`${fighter.name} now has ${this.game.labels[label]} ${shown(value)}`);
  }

  /** Damage has been rolled, and triggers may yet change it. */
  hold(amount: number): void {
    this.blows.push({ amount, dice: this.rolls() });
  }

  damaged(target: Fighter, blow: number, lost: number, kind: number): void {
    const { amount = blow, dice = '' } = this.blows.pop() ?? {};
    if (target.hp === 0) return;
    const sort = kind === NO_KIND ? '' : `${this.game.words[kind]} `;
    const changed = Math.max(0, Math.floor(amount)) === blow ? '' : ` instead of ${shown(amount)}`;
    this.detail(`${target.name} takes ${blow} ${sort}damage${changed}${dice}, leaving ${target.hp - lost} HP`);
  }

  healed(target: Fighter, gained: number): void {
    if (gained > 0) this.detail(`${target.name} regains ${gained}${this.rolls()}, to ${target.hp} HP`);
    this.forget();
  }

  thinned(fighter: Fighter, gone: number): void {
    const { out, model } = this.game.terms;
    if (fighter.models === 0) this.detail(`${fighter.name} is ${out}`);
    else this.detail(`${fighter.name} loses ${plural(gone, model)}, leaving ${fighter.models}`);
  }

  afflicted(target: Fighter, status: number, turns: number): void {
    const span = turns === Infinity || turns < 1 ? '' : ` for ${plural(Math.floor(turns), 'turn')}`;
    this.detail(`${target.name} gains ${this.game.statuses[status].name}${span}`);
  }

  cured(target: Fighter, status: number): void {
    this.detail(`${this.game.statuses[status].name} ends for ${target.name}`);
  }

  endures(target: Fighter, status: number): void {
    if (this.faces.length > 0) this.detail(`${target.name} fails to save against ${this.game.statuses[status].name}`);
  }

  moved(fighter: Fighter, step: number, nearest: number): void {
    const where = nearest === 0 ? 'into contact' : `to ${nearest} from the nearest foe`;
    this.say(`${fighter.name} ${step > 0 ? 'advances' : 'falls back'} ${Math.abs(step)}${this.rolls()}, ${where}.`);
  }

  scored(sides: readonly string[], scores: readonly number[]): void {
    this.say(
      `The last round is over: ${sides.map((name, side) => `${name} scores ${shown(scores[side])}`).join(', ')}.`,
    );
  }

  private detail(text: string): void {
    this.say(`${text}${this.rolls()}.`);
  }

  private rolls(): string {
    const { faces } = this;
    this.forget();
    const more = faces.length > MOST_FACES ? ` and ${faces.length - MOST_FACES} more` : '';
    return faces.length === 0 ? '' : ` (rolled ${faces.slice(0, MOST_FACES).join(' ')}${more})`;
  }
}
