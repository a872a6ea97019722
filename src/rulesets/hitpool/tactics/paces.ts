/** The paces of a team fight's pairings. The same few recur from turn to turn, so they are kept once read. */
import type { Cast } from '../battle/cast.js';
import type { Fighter } from '../battle/fighter.js';
import { Scene } from '../battle/scene.js';
import type { Build } from '../build.js';
import { FIRST_DECLARED, declaredOn } from '../catalog/declared-volatile.js';
import { NO_ITEM } from '../catalog/items.js';
import { MAJOR, Status, Volatile } from '../catalog/statuses.js';
import { Pace } from './race.js';
import type { Runner } from './runner.js';

/** The statuses that change what an attack does, and the stages that do: all but Speed. */
const STATUSES = MAJOR | Status.confusion | Status.foresight | Status.miracleEye | Status.infatuation | Status.torment;
const STAGES = 0xffffff;
const VOLATILES = Volatile.chosen | Volatile.grounded | -FIRST_DECLARED;
const STATES = 256 * (STATUSES + 1);
const MOST_STANCES = 1000;
const MOST_BUILDS = 300;
/** Stances are numbered this far apart, so that a weather can be added to the number. */
const STANCE_STEP = 8;
const ROW_BITS = 14;

/** A row has the attacker's stance, the victim's plus the weather, and what a `Pace` says of attacks. */
export const Column = {
  attacker: 0,
  victim: 1,
  rate: 2,
  sweep: 3,
  sweepsAllies: 4,
  backlash: 5,
  blow: 6,
  chance: 7,
  hidesIn: 8,
} as const;
const COLUMNS = 9;

/** One table serves the whole thread; a newer pairing simply takes an older one's row. */
export const PACES = new Float64Array(COLUMNS << ROW_BITS);
const pace = new Pace();
let numbered = 0;

/** A stance numbers a Pokémon together with all that changes its attacks, or those on it, but its HP. */
class Stances {
  private readonly fresh = (numbered += STANCE_STEP);
  private readonly known = new Map<number | string, number>();
  /** The last question and its answer, which spare most look-ups. */
  private lastState = 0;
  private lastStages = 0;
  private last = this.fresh;

  constructor(private readonly countsPp: boolean) {}

  of(fighter: Fighter): number {
    const { kit, item } = fighter;
    const volatiles = fighter.volatiles & VOLATILES;
    const chosen = (volatiles & Volatile.chosen) !== 0 ? fighter.chosenMove + 1 : 0;
    const state = ((fighter.status & STATUSES) << 8) | (2 * chosen + (item === kit.item ? 0 : 1));
    const stages = fighter.stages & STAGES;
    const asBuilt = fighter.types === kit.types && fighter.ability === kit.ability;
    if (!asBuilt || (item !== kit.item && item !== NO_ITEM) || volatiles > Volatile.chosen || this.exhausted(fighter))
      return this.numberOf(spellOut(fighter, state));
    if ((state | stages) === 0) return this.fresh;
    if (state !== this.lastState || stages !== this.lastStages) {
      this.lastState = state;
      this.lastStages = stages;
      this.last = this.numberOf(stages * STATES + state);
    }
    return this.last;
  }

  private exhausted(fighter: Fighter): boolean {
    return this.countsPp && movesLeft(fighter).includes(false);
  }

  private numberOf(key: number | string): number {
    const { known } = this;
    let stance = known.get(key);
    if (stance !== undefined) return stance;
    if (known.size === MOST_STANCES) known.clear();
    known.set(key, (stance = numbered += STANCE_STEP));
    return stance;
  }
}

const movesLeft = ({ kit, spent }: Fighter): boolean[] => kit.moves.map(({ spec }, at) => spent[at] < spec.pp);

/** A stance too rare to have been given bits of its own. */
function spellOut(fighter: Fighter, state: number): string {
  const { stages, types, ability, item, volatiles } = fighter;
  const counts = declaredOn(fighter).map(({ count }) => count(fighter));
  return [
    state,
    stages & STAGES,
    types,
    ability.name,
    item.name,
    volatiles & VOLATILES,
    counts,
    movesLeft(fighter),
  ].join();
}

const texts = new WeakMap<object, string>();
const byBuild = new Map<string, Stances>();

function textOf(json: object): string {
  let text = texts.get(json);
  if (text === undefined) texts.set(json, (text = JSON.stringify(json)));
  return text;
}

/** Equal builds under equal rules share their stances, so paces last from matchup to matchup and from job to job. */
function stancesOf({ pair, rules }: Cast, build: Build): Stances {
  const key = `${pair}${textOf(build)}${textOf(rules)}`;
  let stances = byBuild.get(key);
  if (stances !== undefined) return stances;
  if (byBuild.size === MOST_BUILDS) byBuild.clear();
  byBuild.set(key, (stances = new Stances(rules.pp)));
  return stances;
}

export class Paces {
  /** The matchup as it begins. Paces are read on it, so that none depends on the battle that first asked. */
  readonly model: Scene;
  private readonly stances: Stances[];

  constructor(cast: Cast) {
    this.model = new Scene(cast, { dice: { roll: () => 1 } });
    this.model.reset();
    this.model.round = 1;
    this.stances = cast.roles.map(({ build }) => stancesOf(cast, build));
  }

  stanceOf(fighter: Fighter): number {
    return this.stances[fighter.seat].of(fighter);
  }

  /** Where a pairing's row of `PACES` starts. It holds only until the next call. */
  find(weather: number, user: Runner, foe: Runner): number {
    const own = user.stance;
    const theirs = foe.stance + weather;
    const row = COLUMNS * ((Math.imul(own, 0x9e3779b1) + Math.imul(theirs, 0x85ebca6b)) >>> (32 - ROW_BITS));
    if (PACES[row + Column.attacker] !== own || PACES[row + Column.victim] !== theirs)
      this.read(row, weather, user, foe);
    return row;
  }

  private read(row: number, weather: number, user: Runner, foe: Runner): void {
    const { model } = this;
    const attacker = this.pose(user.fighter);
    const victim = this.pose(foe.fighter);
    model.weather = weather;
    // Only the abilities of these two count.
    for (let at = 0; at < model.slots.length; at++) model.slots[at].fighter = at === 0 ? attacker : victim;
    pace.read(model, attacker, victim);
    PACES[row + Column.attacker] = user.stance;
    PACES[row + Column.victim] = foe.stance + weather;
    PACES[row + Column.rate] = pace.rate;
    PACES[row + Column.sweep] = pace.sweep;
    PACES[row + Column.sweepsAllies] = Number(pace.sweepsAllies);
    PACES[row + Column.backlash] = pace.backlash;
    PACES[row + Column.blow] = pace.blow;
    PACES[row + Column.chance] = pace.chance;
    PACES[row + Column.hidesIn] = pace.hidesIn;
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
    for (let at = 0; at < model.counts.length; at++) model.counts[at] = fighter.counts[at];
    for (let at = 0; at < model.spent.length; at++) model.spent[at] = fighter.spent[at];
    return model;
  }
}
