/** Tells a battle as its forum posts would, with every roll. */
import type { Log } from '../../sim/battle.js';
import type { Fighter, Roll } from './fighter.js';
import type { Blow, Kit } from './kit.js';

const term = (value: number): string => (value < 0 ? `− ${-value}` : `+ ${value}`);
const signed = (value: number): string => String(value).replace('-', '−');

export class Narrator {
  private readonly names: string[];
  /** By seat, its latest roll in words. */
  private readonly rolls: string[] = [];
  /** Criticals and fumbles, told once the rolls have been. */
  private notes: string[] = [];

  constructor(
    private readonly log: Log,
    kits: readonly Kit[],
    private readonly aimCountsToHit: boolean,
  ) {
    const shared = (kit: Kit): boolean => kits.some((other) => other !== kit && other.name === kit.name);
    this.names = kits.map((kit) => (shared(kit) ? `${kit.name} (${'AB'[kit.side]})` : kit.name));
  }

  /** `{0}` and `{1}` stand for the fighters' names; `{2}` for `extra`, which is a user's text. */
  say(text: string, first: Fighter, second = first, extra = ''): void {
    const words = [this.names[first.seat], this.names[second.seat], extra];
    this.log(text.replace(/\{(\d)\}/g, (_, at: string) => words[Number(at)]));
  }

  round(round: number): void {
    this.log(`Round ${round}`, 'heading');
  }

  rolled({ seat, bonus }: Roll, face: number): void {
    this.rolls[seat] = bonus === 0 ? `${face}` : `${face} ${term(bonus)} bonus`;
  }

  rolledNatural({ seat, kind, bonus }: Roll, critical: boolean): void {
    const now = term(bonus).replace(' ', '');
    this.notes.push(`${critical ? 'A critical' : 'A fumble'}: ${this.names[seat]}'s ${kind} rolls are now at ${now}.`);
  }

  uses(user: Fighter): void {
    this.say('{0} attacks with {2}.', user, user, user.kit.build.attacks[user.declared].name);
  }

  counters(user: Fighter, attack: number): void {
    this.say('{0} counters with {2}.', user, user, user.kit.build.attacks[attack].name);
  }

  /** Both rolls, with the aim that each adds to decide the matter, and what came of them. */
  compares(first: Fighter, firstAim: number, second: Fighter, secondAim: number, verdict: string): void {
    const total = ({ seat }: Fighter, aim: number): string =>
      this.rolls[seat] + (aim !== 0 && this.aimCountsToHit ? ` ${term(aim)} aim` : '');
    this.say(
      `{0} rolls ${total(first, firstAim)} against {1}'s ${total(second, secondAim)}: ${verdict}.`,
      first,
      second,
    );
    for (const note of this.notes) this.log(note);
    this.notes = [];
  }

  /** `full` is the damage before the target's item. */
  damage(target: Fighter, blow: Blow, margin: number, damage: number, multiplier: number, full: number): void {
    const factors = [
      blow.quarters === 4 ? '' : ` × ${blow.quarters / 4} for type`,
      blow.percent === 100 ? '' : ` × ${blow.percent / 100} for the held item`,
      multiplier === 1 ? '' : ` × ${multiplier} for the failed counter`,
    ].join('');
    const sum = `margin ${signed(margin)} ${term(blow.gap)} for stats`;
    const working = factors === '' ? sum : `(${sum})${factors}`;
    const spared = full === damage ? '' : ` less ${full - damage} for its ${target.kit.build.item}`;
    this.say(`{0} takes ${damage} damage, from ${working}${spared}, and has ${this.left(target, damage)}.`, target);
  }

  heldItem(holder: Fighter, change: number): void {
    const what = change > 0 ? `regains ${change} HP from` : `loses ${-change} HP to`;
    this.say(`{0} ${what} its ${holder.kit.build.item}, and has ${this.left(holder, 0)}.`, holder);
  }

  fatigue(user: Fighter, cost: number): void {
    this.say(`{0} loses ${cost} HP to fatigue, and has ${this.left(user, cost)}.`, user);
  }

  item(user: Fighter, item: number, target: Fighter): void {
    const { name, revives } = user.kit.bag[item];
    const result = `${revives ? 'comes back with' : 'now has'} ${this.left(target, 0)}`;
    this.say(`{0}'s trainer uses {2}, and {1} ${result}.`, user, target, name);
  }

  private left({ hp, kit }: Fighter, lost: number): string {
    return `${signed(hp - lost)} of ${kit.maxHp} HP`;
  }
}
