/** What of two fighters an action can read, found by following its steps into the triggers that those two have. */
import type { Book, Kit } from '../battle/book.js';
import { IN_UPKEEP, type Moment } from '../game.js';
import type { Mention, Mentions } from './mentions.js';

/** In place of an action: all that befalls a fighter in a round when nobody acts. */
export const UPKEEP = -1;

/** About one fighter. */
export class Reads {
  hp = false;
  models = false;
  lost = false;
  moved = false;
  took = false;
  position = false;
  /** A bit for each status. */
  statuses = 0;
  /** Stats that can change, and triggers with uses. */
  readonly slots: number[] = [];
  readonly counted: number[] = [];
  /** Stats that cannot change, and upgrades. */
  readonly fixed: number[] = [];
  readonly upgrades: number[] = [];
  /** Whether its full HP and models are read, and whether it can lose HP. */
  size = false;
  harmed = false;
}

const include = (list: number[], item: number): boolean => !list.includes(item) && list.push(item) > 0;

/** A role is an index into `kits`: 0 for the actor, and 1 for the other fighter if there is one. */
export class Readings {
  readonly roles: Reads[];
  /** Each trigger or further action that may come into it, with the roles of its holder and its target. */
  readonly reached: number[] = [];
  round = false;
  standing = false;
  side = false;
  /** The distance from which all are alike. */
  far = 0;

  constructor(
    private readonly book: Book,
    private readonly mentions: Mentions,
    private readonly kits: readonly Kit[],
    action: number,
    target: number,
  ) {
    this.roles = kits.map(() => new Reads());
    if (action === UPKEEP) {
      for (const moment of IN_UPKEEP) this.fire(moment, 0, 0);
      this.follow(mentions.saves, 0, 0);
      this.roles[0].statuses = -1;
    } else {
      this.follow(mentions.abilities[action], 0, target);
      if (target !== 0) this.fire('afterAttacked', target, 0);
      this.roles[0].took = false;
    }
  }

  private fire(moment: Moment, holder: number, target: number): void {
    const triggers = this.mentions.triggers[moment];
    if (triggers) for (const trigger of triggers) this.reach(trigger, holder, target);
  }

  private reach(ability: number, holder: number, target: number): void {
    if (this.kits[holder].able[ability] && include(this.reached, 4 * ability + 2 * holder + target))
      this.follow(this.mentions.abilities[ability], holder, target);
  }

  private follow(mentions: readonly Mention[], self: number, target: number): void {
    for (const mention of mentions) {
      if (mention.who !== 'anyone') this.note(mention, self, mention.who === 'self' ? self : target);
      else for (let role = 0; role < this.roles.length; role++) this.note(mention, self, role);
    }
  }

  private note({ what, index }: Mention, self: number, role: number): unknown {
    const reads = this.roles[role];
    switch (what) {
      case 'stat':
        return include(this.book.changing.includes(index) ? reads.slots : reads.fixed, index);
      case 'status':
        return (reads.statuses |= 1 << index);
      case 'upgrade':
        return include(reads.upgrades, index);
      case 'uses':
        return include(reads.counted, index);
      case 'test':
        this.fire('attacking', self, role);
        return this.fire('attacked', role, self);
      case 'damage':
        return this.harm(self, role);
      case 'use':
        return this.reach(index, self, role);
      case 'heal':
      case 'end':
        return (reads.models = reads.harmed = true);
      case 'hp':
      case 'models':
        return (reads[what] = reads.size = true);
      case 'maxHp':
      case 'maxModels':
      case 'modelHp':
        return (reads.size = true);
      case 'lost':
      case 'moved':
        return (reads[what] = true);
      case 'took':
        // Where all act at once, the last action is no guide to the next.
        return (reads.took = this.book.game.order !== 'together');
      case 'advance':
        for (let foe = 0; foe < this.roles.length; foe++) this.fire('foeLeaves', foe, role);
        return this.place();
      case 'position':
      case 'nearest':
        return this.place();
      case 'distance':
        return (this.far = Math.max(this.far, index));
      case 'allies':
      case 'foes':
        return (this.standing = true);
      case 'round':
      case 'side':
        return (this[what] = true);
    }
  }

  private harm(source: number, victim: number): void {
    this.roles[victim].harmed = true;
    this.follow(this.mentions.resistance, victim, victim);
    this.fire('dealing', source, victim);
    this.fire('kill', source, victim);
    this.fire('taking', victim, source);
    this.fire('down', victim, source);
    this.fire('hurt', victim, source);
  }

  place(): void {
    for (const reads of this.roles) reads.position = true;
  }
}
