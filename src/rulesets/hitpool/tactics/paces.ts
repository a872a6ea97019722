/** The paces of a team fight's pairings. The same few recur from turn to turn, so each is read once. */
import type { Cast } from '../battle/cast.js';
import type { Fighter } from '../battle/fighter.js';
import { Scene } from '../battle/scene.js';
import { FIRST_DECLARED, declaredOn } from '../catalog/declared-volatile.js';
import { NO_ITEM } from '../catalog/items.js';
import { MAJOR, Status, Volatile } from '../catalog/statuses.js';
import { Pace } from './race.js';

const MOST_STANCES = 1 << 16;
const MOST_PACES = 20_000;
/** The statuses that change what an attack does, and the stages that do: all but Speed. */
const STATUSES = MAJOR | Status.confusion | Status.foresight | Status.miracleEye | Status.infatuation | Status.torment;
const STAGES = 0xffffff;
const VOLATILES = Volatile.chosen | Volatile.grounded | -FIRST_DECLARED;

/** A stance numbers a Pokémon together with all that changes its attacks, or those on it, but its HP. */
export class Paces {
  /** The matchup as it begins. Paces are read on it, so that none depends on the battle that first asked. */
  readonly model: Scene;
  private readonly stances: Map<number | string, number>[];
  private numbered = 0;
  private readonly known = new Map<number, Pace>();
  /** By seat, and by pair of seats: the last question and its answer, which spare most look-ups. */
  private readonly lastStances: { key: number | string; stance: number }[];
  private readonly lastPaces: { own: number; theirs: number; weather: number; pace: Pace }[];

  constructor(cast: Cast) {
    const pace = new Pace();
    this.model = new Scene(cast, { dice: { roll: () => 1 } });
    this.model.reset();
    this.model.round = 1;
    this.stances = cast.roles.map(() => new Map<number | string, number>());
    this.lastStances = cast.roles.map(() => ({ key: -1, stance: 0 }));
    this.lastPaces = Array.from({ length: cast.roles.length ** 2 }, () => ({ own: -1, theirs: 0, weather: 0, pace }));
  }

  /** Bounds the memory used. No stance may be kept across a call. */
  tidy(): void {
    if (this.known.size < MOST_PACES && this.numbered < MOST_STANCES / 2) return;
    for (const map of [this.known, ...this.stances]) map.clear();
    for (const last of this.lastStances) last.key = -1;
    for (const last of this.lastPaces) last.own = -1;
    this.numbered = 0;
  }

  stanceOf(fighter: Fighter): number {
    const key = this.keyOf(fighter);
    const last = this.lastStances[fighter.seat];
    if (last.key === key) return last.stance;
    const stances = this.stances[fighter.seat];
    let stance = stances.get(key);
    if (stance === undefined) stances.set(key, (stance = this.numbered++));
    last.key = key;
    return (last.stance = stance);
  }

  /** Only what it says of attacks holds. `own` and `theirs` are the stances of the two. */
  of(weather: number, user: Fighter, own: number, foe: Fighter, theirs: number): Pace {
    const last = this.lastPaces[user.seat * this.stances.length + foe.seat];
    if (last.own !== own || last.theirs !== theirs || last.weather !== weather) {
      last.own = own;
      last.theirs = theirs;
      last.weather = weather;
      last.pace = this.lookUp((own * 8 + weather) * MOST_STANCES + theirs, weather, user, foe);
    }
    return last.pace;
  }

  private keyOf(fighter: Fighter): number | string {
    const { kit, item, types, ability, spent } = fighter;
    const volatiles = fighter.volatiles & VOLATILES;
    const chosen = (volatiles & Volatile.chosen) !== 0 ? fighter.chosenMove + 1 : 0;
    const held = 2 * chosen + (item === kit.item ? 0 : 1);
    const key = ((fighter.status & STATUSES) * 2 ** 24 + (fighter.stages & STAGES)) * 256 + held;
    const exhausted = this.model.rules.pp && kit.moves.some(({ spec }, at) => spent[at] >= spec.pp);
    const usual = types === kit.types && ability === kit.ability && (item === kit.item || item === NO_ITEM);
    if (usual && !exhausted && (volatiles & ~Volatile.chosen) === 0) return key;
    const counts = declaredOn(fighter).map(({ count }) => count(fighter));
    const left = exhausted ? kit.moves.map(({ spec }, at) => spent[at] < spec.pp) : [];
    return [key, types, ability.name, item.name, volatiles, ...counts, ...left].join();
  }

  private lookUp(key: number, weather: number, user: Fighter, foe: Fighter): Pace {
    const { model } = this;
    let pace = this.known.get(key);
    if (pace !== undefined) return pace;
    this.known.set(key, (pace = new Pace()));
    const attacker = this.pose(user);
    const victim = this.pose(foe);
    model.weather = weather;
    // Only the abilities of these two count.
    model.slots.forEach((slot, at) => (slot.fighter = at === 0 ? attacker : victim));
    pace.read(model, attacker, victim);
    return pace;
  }

  private pose(fighter: Fighter): Fighter {
    const model = this.model.fighters[fighter.seat];
    model.status = fighter.status & STATUSES;
    model.stages = fighter.stages & STAGES;
    model.volatiles = fighter.volatiles & VOLATILES;
    model.chosenMove = fighter.chosenMove;
    model.types = fighter.types;
    model.ability = fighter.ability;
    model.item = fighter.item;
    fighter.counts.forEach((count, at) => (model.counts[at] = count));
    fighter.spent.forEach((uses, at) => (model.spent[at] = uses));
    return model;
  }
}
