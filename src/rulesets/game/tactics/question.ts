/** An action between two repertoires: the key that its forecast is kept under, and the trials that make the forecast. */
import type { Book, Kit } from '../battle/book.js';
import { Fighter, type Post } from '../battle/fighter.js';
import { Scene } from '../battle/scene.js';
import { GAME_LIMITS, IN_UPKEEP } from '../game.js';
import { Effect, type Forecast } from './effect.js';
import { EvenDice, TRIALS } from './even-dice.js';
import type { Mentions } from './mentions.js';
import { Readings, UPKEEP, type Reads } from './reads.js';

/**
 * `close`: the two are taken to be in contact, for what the action could do in a later turn. `aside`: the other is not
 * the target, but stands by.
 */
export const Stance = { aimed: 0, close: 1, aside: 2 } as const;
export type Stance = (typeof Stance)[keyof typeof Stance];

/** Two 32-bit hashes of a list of integers. */
export class Key {
  key = 0;
  check = 0;

  add(value: number): void {
    const key = Math.imul(this.key ^ value, 0x9e3779b1);
    const check = Math.imul((this.check + value + 1) | 0, 0x85ebca6b);
    this.key = key ^ (key >>> 15);
    this.check = check ^ (check >>> 13);
  }
}

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);
let evenDice: EvenDice | undefined;

/** Stats that change are told apart to a thousandth. */
const FINE = 1000;

export class Question {
  /** The statuses that are read of the actor and of the other, and whether any other state is. */
  readonly ownStatuses: number;
  readonly otherStatuses: number;
  readonly varies: boolean;
  private readonly readings: Readings;
  private readonly own: Reads;
  private readonly others: Reads | undefined;
  private readonly opposed: boolean;
  private readonly base = new Key();

  constructor(
    private readonly book: Book,
    mentions: Mentions,
    private readonly action: number,
    private readonly stance: Stance,
    actor: Fighter,
    other: Fighter,
  ) {
    const kits = actor === other ? [actor.kit] : [actor.kit, other.kit];
    const alone = actor === other || (stance === Stance.aside && book.actions[action].aim === 'self');
    const readings = (this.readings = new Readings(book, mentions, kits, action, alone ? 0 : 1));
    const { roles, reached } = readings;
    if (stance === Stance.aside) {
      // The key speaks of two fighters, so for the sake of a third it must take no short cuts.
      if (readings.far > 0) readings.place();
      for (const reads of roles) reads.size = true;
    }
    const placed = readings.far > 0 || roles.some(({ position, moved }) => position || moved);
    if (stance === Stance.close && !placed) this.stance = Stance.aimed;
    this.own = roles[0];
    this.others = roles.at(1);
    this.opposed = actor.side !== other.side;
    this.varies =
      readings.round || readings.standing || readings.side || placed || roles.some((reads) => readsMore(reads));
    this.base.add(action * 32 + this.stance * 8 + kits.length * 2 + Number(this.opposed));
    this.base.add(reached.length);
    for (const each of reached) this.base.add(each);
    this.ownStatuses = this.own.statuses;
    this.otherStatuses = this.others?.statuses ?? 0;
  }

  /** Starts a key with all that is read of the kits, so that kits which differ only in other ways share forecasts. */
  noteKits(key: Key, actor: Kit, other: Kit): void {
    key.key = this.base.key;
    key.check = this.base.check;
    noteKit(key, actor, this.own);
    if (this.others !== undefined) noteKit(key, other, this.others);
  }

  /** Adds all that is read of the battle but statuses. */
  noteState(key: Key, scene: Scene, actor: Fighter, other: Fighter): void {
    const { readings, own, others } = this;
    const close = this.stance === Stance.close;
    noteFighter(key, actor, own, close);
    if (others !== undefined) noteFighter(key, other, others, close);
    if (readings.far > 0 && !close) key.add(Math.min(readings.far, scene.between(actor, other)));
    if (readings.side) key.add(actor.side);
    if (readings.round) key.add(scene.round);
    if (readings.standing) key.add(scene.standing[actor.side] * 1024 + scene.standing[1 - actor.side]);
  }

  /** Whether a forecast made on ample HP holds for these two. */
  suits({ actor: own, other: others }: Forecast, actor: Kit, other: Kit): boolean {
    return (
      (own.worst < actor.maxHp || !mayBeAmple(actor, this.own)) &&
      (others.worst < other.maxHp || !mayBeAmple(other, this.others ?? this.own))
    );
  }

  /** Plays the action on fixed dice. `ample` gives so much HP as never runs out, wherever HP is not read. */
  play({ key, check }: Key, real: Scene, actor: Fighter, other: Fighter, ample: boolean): Forecast {
    const { book, action, readings } = this;
    const own = readings.side ? actor.side : 0;
    const posts = this.cast(actor.kit, other.kit, own, ample);
    const dice = (evenDice ??= new EvenDice());
    const scene = new Scene(book, posts, { dice });
    const { fighters, standing } = scene;
    const before = posts.map((post, at) => this.likeness(post, at === 0 ? actor : other, at));
    if (this.stance === Stance.close)
      for (const each of before) each.position = each.side === own ? book.field.distance : 0;
    else if (readings.far > 0 && !this.own.position) {
      const gap = Math.min(readings.far, real.between(actor, other));
      before[0].position = this.opposed ? book.field.distance - gap : gap;
    }
    const target = fighters[this.stance !== Stance.aside ? fighters.length - 1 : fighters.length === 3 ? 2 : 0];
    const effects = readings.roles.map(() => new Effect());
    let victory = 0;
    let trials = 0;
    do {
      for (let at = 0; at < fighters.length; at++) fighters[at].copyFrom(before[at]);
      standing[own] = readings.standing ? real.standing[actor.side] : 1;
      standing[1 - own] = readings.standing ? real.standing[1 - actor.side] : 1;
      scene.round = readings.round ? real.round : 1;
      scene.conceded = 0;
      dice.start(trials++);
      if (action === UPKEEP) {
        for (const moment of IN_UPKEEP) scene.mark(scene.on[moment], target);
        scene.wearOff(target);
      } else scene.act((fighters[0].took = action), fighters[0], target);
      for (let at = 0; at < effects.length; at++) effects[at].add(before[at], fighters[at], book);
      victory += ((scene.conceded >> (1 - own)) & 1) - ((scene.conceded >> own) & 1);
    } while (trials < TRIALS && dice.wereRolled());
    const means = effects.map((effect) => effect.average(trials));
    return { actor: means[0], other: means[means.length - 1], victory: victory / trials, key, check };
  }

  private cast(actor: Kit, other: Kit, own: number, ample: boolean): Post[] {
    const post = (seat: number, kit: Kit, reads: Reads, opposed: boolean): Post => ({
      name: 'An action',
      kit: ample && mayBeAmple(kit, reads) ? { ...kit, maxHp: AMPLE, modelHp: AMPLE } : kit,
      seat,
      side: opposed === (own === 0) ? 1 : 0,
      options: [],
    });
    const { others } = this;
    const posts = [post(0, actor, this.own, false)];
    if (others === undefined) return posts;
    posts.push(post(1, other, others, this.opposed));
    const { aim } = this.book.actions[this.action];
    // One who stands by needs a target beside it, for which a double of itself will do.
    if (this.stance === Stance.aside && aim !== 'self') posts.push(post(2, other, others, aim === 'foe'));
    return posts;
  }

  /** A fighter with only as much of its state as the steps read. */
  private likeness(post: Post, fighter: Fighter, at: number): Fighter {
    const reads = this.readings.roles[Math.min(at, 1)];
    const { kit } = post;
    const like = new Fighter(post, at, this.book);
    like.reset();
    like.statuses = fighter.statuses & reads.statuses;
    for (let status = 0; status < like.lasts.length; status++) like.lasts[status] = -1;
    if (reads.hp) {
      like.hp = fighter.hp;
      like.models = Math.min(kit.models, Math.ceil(fighter.hp / kit.modelHp));
    } else if (reads.models && fighter.models < kit.models) {
      like.hp = fighter.models * kit.modelHp;
      like.models = fighter.models;
    }
    if (reads.lost) like.lost = fighter.lost;
    if (reads.moved && this.stance !== Stance.close) like.moved = fighter.moved;
    if (reads.took) like.took = fighter.took;
    if (reads.position) like.position = fighter.position;
    for (const slot of reads.slots) like.stats[slot] = Math.round(fighter.stats[slot] * FINE) / FINE;
    for (const trigger of reads.counted) like.used[trigger] = fighter.used[trigger];
    return like;
  }
}

const AMPLE = GAME_LIMITS.value;

/** Whether its full HP matters only if it runs out. */
const mayBeAmple = ({ models }: Kit, { size }: Reads): boolean => models === 1 && !size;

const readsMore = ({ hp, models, lost, took, slots, counted }: Reads): boolean =>
  hp || models || lost || took || slots.length + counted.length > 0;

function noteKit(key: Key, kit: Kit, reads: Reads): void {
  for (const slot of reads.fixed) {
    double[0] = kit.stats[slot];
    key.add(halves[0]);
    key.add(halves[1]);
  }
  for (const upgrade of reads.upgrades) key.add(kit.has[upgrade]);
  const sized = (reads.size || reads.harmed) && !mayBeAmple(kit, reads);
  key.add(sized ? kit.models : 0);
  if (!sized) return;
  key.add(kit.maxHp);
  key.add(kit.modelHp);
}

function noteFighter(key: Key, fighter: Fighter, reads: Reads, close: boolean): void {
  const { slots, counted } = reads;
  if (reads.hp || reads.models) key.add(reads.hp ? fighter.hp : fighter.models);
  if (reads.lost) key.add(fighter.lost);
  if (reads.took) key.add(fighter.took);
  if (reads.moved && !close) key.add(fighter.moved);
  if (reads.position && !close) key.add(fighter.position);
  for (let i = 0; i < slots.length; i++) key.add(Math.round(fighter.stats[slots[i]] * FINE));
  for (let i = 0; i < counted.length; i++) key.add(fighter.used[counted[i]]);
}
