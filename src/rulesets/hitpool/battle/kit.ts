/** A build's moves, ability and item, joined to their logic. Nothing here changes in a battle. */
import { Aim, MoveFlag, Stat, TYPELESS, Weather, typeBits } from '../build.js';
import type { Build, Effect, Element, MoveSpec } from '../build.js';
import { ABILITIES, NO_ABILITY, type Ability } from '../catalog/abilities.js';
import { ITEMS, NO_ITEM, type Item } from '../catalog/items.js';
import { NO_LOGIC, type MoveLogic } from '../catalog/move-logic.js';
import { MOVE_LOGIC } from '../catalog/moves.js';

const STRUGGLE: MoveSpec = {
  name: 'Struggle',
  element: TYPELESS,
  flags: MoveFlag.attack | MoveFlag.physical,
  aim: Aim.foe,
  power: 50,
  fixedDamage: 0,
  accuracy: 100,
  pp: 1,
  priority: 0,
  hits: [1, 1],
  drain: 0,
  recoil: 0,
  heal: 0,
  weather: Weather.clear,
  effect: { chance: 100, status: 0, boosts: [], selfBoosts: [] },
  sideEffects: [],
  logic: 'Struggle',
};

const PLAIN_FLAGS = MoveFlag.attack | MoveFlag.physical | MoveFlag.neverMisses | MoveFlag.sound;
const DIRECT_FLAGS = PLAIN_FLAGS | MoveFlag.thaws | MoveFlag.ignoresStages | MoveFlag.charges;
const SWITCHING_FLAGS = MoveFlag.pivots | MoveFlag.dragsOut;

function stagesLost({ effect }: MoveSpec, stat: number): number {
  return effect.selfBoosts.reduce((lost, [which, stages]) => (which === stat && stages < 0 ? lost - stages : lost), 0);
}

export class Move {
  readonly name: string;
  readonly element: Element;
  readonly flags: number;
  readonly aim: number;
  readonly power: number;
  readonly sideEffects: readonly Effect[];
  readonly logic: MoveLogic;
  /** It is an attack that, side effects apart, does nothing but deal its power once. */
  readonly plain: boolean;
  /** It is an attack that, an unlikely side effect apart, gains its user nothing but the damage and any drain. */
  readonly blunt: boolean;
  /** It is blunt, and costs its user nothing but a turn's charging or recoil. */
  readonly direct: boolean;
  /** The statuses that it inflicts, if it does nothing else. */
  readonly onlyInflicts: number;
  /** The stages that each use takes from the stat that it attacks with, and on average from its user's two defences. */
  readonly weakens: number;
  readonly exposes: number;
  /** It raises a stage of its target's. */
  readonly boostsTarget: boolean;
  /** It is a status move that raises a stage. */
  readonly raises: boolean;
  /** From 0 to 2, by its name and not its place in the list, and higher for an attack. It settles `greedy`'s ties. */
  readonly precedence: number;

  constructor(
    readonly spec: MoveSpec,
    readonly index: number,
  ) {
    const { effect, flags } = spec;
    const boosts = effect.boosts.length + effect.selfBoosts.length;
    this.name = spec.name;
    this.element = spec.element;
    this.flags = flags;
    this.aim = spec.aim;
    this.power = spec.power;
    this.sideEffects = spec.sideEffects;
    this.logic = MOVE_LOGIC.get(spec.logic ?? '') ?? NO_LOGIC;
    const extras = boosts + effect.status + spec.drain + spec.recoil + spec.heal + spec.fixedDamage + spec.weather;
    const attack = (flags & MoveFlag.attack) !== 0;
    this.plain = attack && this.logic.plain && (flags & ~PLAIN_FLAGS) === 0 && extras === 0 && spec.hits[1] === 1;
    const gains = effect.status + effect.boosts.length + spec.heal + spec.weather + (flags & SWITCHING_FLAGS);
    this.blunt =
      attack &&
      spec.aim <= Aim.around &&
      gains === 0 &&
      this.logic.onLand === undefined &&
      this.logic.onCharge === undefined &&
      this.logic.hidesIn === 0 &&
      effect.selfBoosts.every(([, stages]) => stages < 0) &&
      spec.sideEffects.every(({ chance }) => chance < 50);
    const { roll, onUse, turns } = this.logic;
    this.direct = this.blunt && (flags & ~DIRECT_FLAGS) === 0 && boosts === 0 && turns === 1 && !roll && !onUse;
    this.weakens = stagesLost(spec, (flags & MoveFlag.physical) !== 0 ? Stat.attack : Stat.spAttack);
    this.exposes = (stagesLost(spec, Stat.defense) + stagesLost(spec, Stat.spDefense)) / 2;
    this.boostsTarget = effect.boosts.some(([, stages]) => stages > 0);
    this.raises = !attack && (this.logic.raises || this.boostsTarget);
    let hash = 0;
    for (let i = 0; i < spec.name.length; i++) hash = (31 * hash + spec.name.charCodeAt(i)) % 101;
    this.precedence = (attack ? 1 : 0) + hash / 101;
    this.onlyInflicts = attack || boosts > 0 ? 0 : effect.status;
  }
}

export class Kit {
  /** Its own, then Struggle. */
  readonly moves: readonly Move[];
  /** The index of Struggle, which is also the number of its own moves. */
  readonly struggle: number;
  readonly types: number;
  readonly ability: Ability;
  readonly item: Item;
  /** The largest share of its HP that one of its moves restores. */
  readonly heal: number;
  /** The statuses that its status moves give. */
  readonly inflicts: number;
  /** The hiding places that its attacks reach into. */
  readonly reaches: number;
  /** Whether one of its moves looks at what has happened before. */
  readonly looksBack: boolean;

  constructor(build: Build) {
    this.moves = [...build.moves, STRUGGLE].map((spec, index) => new Move(spec, index));
    this.struggle = build.moves.length;
    this.types = typeBits(build.types);
    this.ability = ABILITIES.get(build.ability ?? '') ?? NO_ABILITY;
    this.item = ITEMS.get(build.item ?? '') ?? NO_ITEM;
    this.heal = Math.max(0, ...build.moves.map(({ heal }) => heal));
    this.inflicts = this.moves.reduce((statuses, { onlyInflicts }) => statuses | onlyInflicts, 0);
    this.reaches = this.moves.reduce((places, { logic }) => places | logic.reaches, 0);
    this.looksBack = this.moves.some(({ logic }) => logic.looksBack);
  }
}

const kits = new WeakMap<Build, Kit>();

export function kitOf(build: Build): Kit {
  let kit = kits.get(build);
  if (!kit) kits.set(build, (kit = new Kit(build)));
  return kit;
}
