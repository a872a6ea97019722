/** A build as a battle needs it, with every constant worked out. */
import { ATTRIBUTES, FEATURES, SOCIALS, TYPELESS, affectsTargets } from '../build.js';
import type { Build, Move, Target } from '../build.js';
import { abilityNamed } from '../catalog/abilities.js';
import type { MoveRule, Shield, Trait } from '../catalog/hooks.js';
import { itemNamed } from '../catalog/items.js';
import { AGGRESSIVE, ACTED } from '../catalog/marks.js';
import { RULE_NAMES, ruleOf } from '../catalog/moves/index.js';
import { DISABLED, ICE_BREAKERS, IMMUNE_TYPES, bitOf } from '../catalog/statuses.js';
import type { Climate } from '../catalog/weathers.js';
import type { Rules } from '../rules.js';
import { Aim, DEFENSE, IMMUNE, SPECIAL, SPECIAL_DEFENSE, STATS, STRENGTH, VITALITY, WILL } from './stats.js';

const AIMS: Record<Target, number> = {
  foe: Aim.foe,
  'random foe': Aim.randomFoe,
  'all foes': Aim.foes,
  area: Aim.area,
  user: Aim.user,
  battlefield: Aim.user,
  ally: Aim.ally,
  'user and allies': Aim.allies,
};

export const STRUGGLE = 'Struggle';

function struggleOf({ attributes, skills }: Build): Move {
  const special = attributes.special + skills.channel > attributes.strength + skills.brawl;
  return {
    name: STRUGGLE,
    type: TYPELESS,
    category: special ? 'special' : 'physical',
    power: 0,
    accuracy: { stats: ['dexterity'], skills: [special ? 'channel' : 'brawl'] },
    reducedAccuracy: 0,
    priority: 0,
    target: 'foe',
    effects: [],
  };
}

const rankBonus = ({ rank }: Build, rules: Rules): number => (rank === null ? 0 : rules.ranks[rank].bonus);
export const hpOf = (build: Build, rules: Rules): number =>
  build.baseHp + build.attributes.vitality + rankBonus(build, rules);
export const willOf = (build: Build, rules: Rules): number =>
  build.attributes.insight + rules.willBonus + rankBonus(build, rules);

/** The statuses that a build's types and ability keep off, as bits. */
const statusImmunityOf = ({ types, ability }: Build): number =>
  types.reduce(
    (bits, type) => bits | (IMMUNE_TYPES.get(type) ?? 0),
    (abilityNamed(ability).statusImmunity ?? 0) | (abilityNamed(ability).veil ?? 0),
  );

/** The bit of the status that a build starts with, or 0 if it has none or cannot have it. */
export const startStatusOf = (build: Build, { prevents }: Climate): number =>
  build.start.status === null ? 0 : bitOf(build.start.status) & ~(statusImmunityOf(build) | prevents);

const isSocial = (stat: number): boolean => stat >= ATTRIBUTES.length && stat < WILL;

export interface AddedEffect {
  /** A status's bit, or 0 for a change to a stat. */
  status: number;
  stat: number;
  change: number;
  chanceDice: number;
  onUser: boolean;
}

/** Keys of a move that an ordinary attack may have without needing more than the common steps. */
const ORDINARY = new Set([
  ...['name', 'type', 'category', 'power', 'accuracy', 'reducedAccuracy', 'priority', 'target', 'effects', 'damage'],
  ...['derived', 'ranged', 'highCritical', 'neverFail', 'lethal', 'hitsDefense', 'ignoresShield', 'sound', 'fist'],
]);

const RARE_KEYS = ['setDamage', 'successive', 'heal', 'weather', 'byWeight', 'binds', 'rule'];
/** Every key, so that all moves in a battle have one shape, which keeps V8's lookups in them quick. */
const NO_MOVE_KEYS = {
  ...Object.fromEntries([...ORDINARY, ...Object.keys(FEATURES), ...RARE_KEYS].map((key) => [key, undefined])),
};

const PLAIN_SHIELD: Shield = { takes: 'dice', stopsSupport: true, stopsSetDamage: true };

export class KitMove {
  readonly move: Move;
  readonly rule: MoveRule;
  readonly ruled: boolean;
  /** Its effect on a target's type cannot be worked out beforehand. */
  readonly shifty: boolean;
  /** Its rule, its keys or its user's ability have a say in its damage pool. */
  readonly meddled: boolean;
  readonly shield: Shield;
  /** Tells its shield from those of other rules. */
  readonly shieldKind: number;
  /** The marks that using it leaves on its user. */
  readonly stamp: number;
  readonly contact: boolean;
  readonly name: string;
  readonly type: string;
  readonly bit: number;
  readonly aim: number;
  readonly hostile: boolean;
  readonly damaging: boolean;
  readonly physical: boolean;
  readonly ranged: boolean;
  readonly lethal: boolean;
  /** The move's damage is not rolled. */
  readonly fixed: boolean;
  /** The move has none of the rarer features. */
  readonly ordinary: boolean;
  /** The move's worth hangs on more than the condition of its user and one foe. */
  readonly situational: boolean;
  /** The move heals its user and puts it to sleep. */
  readonly dozes: boolean;
  readonly priority: number;
  readonly accuracyStat: number;
  /** The other stats that the accuracy pool allows, one of which a change may make the best. */
  readonly spareStats: number[];
  readonly accuracyDice: number;
  readonly reducedAccuracy: number;
  /** The successes that its accuracy loses for each point of pain, and for each round of shields in a row. */
  readonly painPenalty: number;
  readonly streakPenalty: number;
  readonly criticalMargin: number;
  readonly damageStat: number;
  /** Power and STAB. */
  readonly damageDice: number;
  readonly defenseStat: number;
  readonly evadable: boolean;
  readonly clashable: boolean;
  readonly pinch: boolean;
  readonly breaksIce: boolean;
  readonly addedEffects: AddedEffect[];

  constructor(
    move: Move,
    readonly index: number,
    build: Build,
    stats: readonly number[],
    rules: Rules,
  ) {
    const { accuracy, category, type } = move;
    this.move = { ...NO_MOVE_KEYS, ...move };
    this.name = move.name;
    const rule = (this.rule = ruleOf(move));
    const ability = abilityNamed(build.ability);
    this.ruled = move.rule !== undefined;
    this.shifty = this.ruled || type === 'Ground' || ability.pierces !== undefined || ability.tinted === true;
    this.meddled =
      this.ruled || ability.dice !== undefined || move.byWeight !== undefined || move.ignoresDefense === true;
    this.shield = rule.shield ?? PLAIN_SHIELD;
    this.shieldKind = rule.shield ? 1 + RULE_NAMES.indexOf(move.rule ?? '') : 0;
    this.type = type;
    this.bit = 1 << index;
    const everywhere = move.target === 'battlefield';
    this.aim = everywhere && affectsTargets(move) ? Aim.area : AIMS[move.target];
    this.hostile = this.aim <= Aim.area;
    this.damaging = category !== 'support' && this.hostile;
    this.physical = category === 'physical';
    this.ranged = move.ranged ?? category === 'special';
    this.lethal = move.lethal === true;
    this.stamp = ACTED | (this.damaging ? AGGRESSIVE : 0);
    this.contact = this.damaging && this.physical && !this.ranged;
    this.fixed =
      move.setDamage !== undefined ||
      move.oneHitKnockout === true ||
      move.halvesHp === true ||
      rule.damage !== undefined;
    this.ordinary = this.damaging && Object.keys(move).every((key) => ORDINARY.has(key));
    this.situational =
      [move.shield, move.destinyBond, move.forcesSwitch, move.hazard, move.userFaints, rule.unforeseeable].includes(
        true,
      ) || rule.worth !== undefined;
    this.dozes =
      move.heal !== undefined &&
      move.effects.some(
        ({ status, on, chanceDice }) => status === 'sleep' && !chanceDice && (on === 'user' || this.aim === Aim.user),
      );
    this.priority = move.priority;
    const choices = accuracy.stats.map((stat) => STATS.indexOf(stat));
    this.accuracyStat = choices.reduce((a, b) => (stats[b] > stats[a] ? b : a));
    const social = isSocial(this.accuracyStat);
    this.spareStats = choices.filter((stat) => stat !== this.accuracyStat && isSocial(stat) === social);
    const skills = accuracy.skills.map((skill) => build.skills[skill] + rankBonus(build, rules));
    this.accuracyDice = Math.max(0, ...skills);
    this.reducedAccuracy = move.reducedAccuracy;
    this.painPenalty = rules.painOnVitality || (this.accuracyStat !== VITALITY && this.accuracyStat !== WILL) ? 1 : 0;
    this.streakPenalty = move.shield ? rules.moves.shieldPenalty : 0;
    this.criticalMargin = move.alwaysCritical
      ? 0
      : (move.highCritical ? rules.highCriticalMargin : rules.criticalMargin) - (ability.criticalMargin ?? 0);
    this.damageStat = move.damage ? STATS.indexOf(move.damage) : this.physical ? STRENGTH : SPECIAL;
    this.damageDice = move.power + (type !== TYPELESS && build.types.includes(type) ? rules.stabDice : 0);
    this.defenseStat = this.physical || move.hitsDefense ? DEFENSE : SPECIAL_DEFENSE;
    const answerable = this.hostile && !social && !everywhere;
    this.evadable = answerable && !move.neverFail;
    this.clashable = answerable && this.damaging && !this.fixed && !move.ignoresDefense && !rule.unclashable;
    this.pinch = ability.pinch === type;
    this.breaksIce = this.damaging && ICE_BREAKERS.includes(type);
    this.addedEffects = move.effects.map(({ status, stat, change, chanceDice, on }) => ({
      status: status ? bitOf(status) : 0,
      stat: stat ? STATS.indexOf(stat) : 0,
      change: change ?? 0,
      chanceDice: chanceDice ?? 0,
      onUser: on === 'user',
    }));
    this.accuracyDice += ability.accuracyDice?.(this) ?? 0;
  }
}

export class Kit {
  readonly hp: number;
  readonly startHp: number;
  readonly will: number;
  readonly stats: number[];
  /** The attribute that Special Defense follows. */
  readonly specialDefenseFrom: number;
  /** Struggle is the last. */
  readonly moves: KitMove[];
  /** Each move's place in order of power and then of name, which settles ties whatever the order on the sheet. */
  readonly precedence: number[];
  readonly ability: Trait;
  readonly item: Trait | undefined;
  readonly weight: number;
  /** Its type or ability keeps it off the ground. */
  readonly floats: boolean;
  /** Its ability has a say in damage pools, or in damage taken. */
  readonly meddles: boolean;
  /** Something of its own makes stats, wards or the weather follow what else is in play. */
  readonly stirs: boolean;
  readonly watches: number;
  readonly unforeseeable: boolean;
  readonly actsOnEntry: boolean;
  readonly takesCriticals: boolean;
  /** The build has a move that disables. */
  readonly disables: boolean;
  /** Its ability or a move may draw others' moves to it. */
  readonly draws: boolean;
  /** A move's worth may hang on how those on a bench are, and not only on whether there are any. */
  readonly mindsBenches: boolean;
  /** The damage that it deals or takes may hang on somebody's HP, beyond pain and a pinch. */
  readonly heedsHp: boolean;
  readonly statusImmunity: number;
  readonly targets: number;
  readonly alert: number;
  readonly evasion: number;
  readonly clash: number;
  readonly athletic: number;
  readonly dynamaxHp: number;
  // Sets of moves, as bits.
  readonly all: number;
  readonly clashers: number;
  readonly iceBreakers: number;
  readonly heals: number;
  readonly costly: number;
  readonly supports: number;
  readonly sounds: number;
  readonly conditional: number;
  readonly situational: number;
  /** Those that may cost their user something, or go on into later actions. */
  readonly risky: number;
  readonly shields: number;
  readonly dozers: number;
  readonly chargers: number;
  readonly early: number;
  readonly late: number;

  constructor(
    readonly build: Build,
    rules: Rules,
  ) {
    const { attributes, social, skills } = build;
    const bonus = rankBonus(build, rules);
    this.hp = hpOf(build, rules);
    this.startHp = Math.min(this.hp, build.start.hp ?? this.hp);
    this.will = willOf(build, rules);
    this.stats = [
      ...ATTRIBUTES.map((name) => attributes[name]),
      ...SOCIALS.map((name) => social[name]),
      ...[this.will, attributes.vitality + bonus, attributes[rules.specialDefense] + bonus, 0, 0],
    ];
    this.specialDefenseFrom = STATS.indexOf(rules.specialDefense);
    const ability = (this.ability = abilityNamed(build.ability));
    const own = build.moves.map((written) => {
      const other = ruleOf(written).instead?.(build.types);
      const move = other ? { ...written, ...other, rule: undefined } : written;
      return ability.alters?.(move, build) ?? move;
    });
    this.moves = [...own, struggleOf(build)].map((move, at) => new KitMove(move, at, build, this.stats, rules));
    const ranked = this.moves.toSorted((a, b) => a.damageDice - b.damageDice || (a.name < b.name ? 1 : -1));
    this.precedence = this.moves.map((move) => ranked.indexOf(move));
    this.item = itemNamed(build.item);
    this.weight = build.weight * (ability.weight ?? 1);
    this.floats = build.types.includes('Flying') || ability.floats === true;
    this.meddles = [ability.dice, ability.guard, ability.cut].some(Boolean);
    this.actsOnEntry = [ability.weather, ability.intimidates, ability.enters].some(Boolean);
    const { weather, intimidates, raises, ward, veil, presses, unnerves } = ability;
    this.stirs = [weather, intimidates, raises, ward, veil, presses, unnerves, this.item?.raises].some(Boolean);
    this.watches = this.moves.reduce((marks, { rule }) => marks | (rule.watches ?? 0), 0);
    this.unforeseeable = this.moves.some(({ rule }) => rule.unforeseeable);
    this.takesCriticals = !this.ability.noCriticals;
    this.disables = this.moves.some(({ addedEffects }) => addedEffects.some(({ status }) => status === DISABLED));
    this.draws = ability.draws === true || this.moves.some(({ rule }) => rule.draws);
    this.mindsBenches = this.moves.some(({ move, rule }) => move.hazard || rule.worth);
    this.heedsHp =
      this.meddles ||
      (this.item?.dice ?? this.item?.cut) !== undefined ||
      this.moves.some(({ damaging, fixed, ruled }) => damaging && (fixed || ruled));
    this.statusImmunity = statusImmunityOf(build);
    this.targets = build.rank === null ? Infinity : rules.ranks[build.rank].targets;
    this.alert = skills.alert + bonus + (this.item?.initiative ?? 0);
    this.evasion = skills.evasion + bonus;
    this.clash = skills.clash + bonus;
    this.athletic = skills.athletic + bonus;
    this.dynamaxHp = build.dynamax === 'gigantamax' ? rules.dynamax.gigantamaxHp : rules.dynamax.hp;
    const those = (test: (move: KitMove) => boolean): number =>
      this.moves.reduce((bits, move) => bits | (test(move) ? move.bit : 0), 0);
    this.all = those(() => true);
    this.clashers = those(({ damaging, index }) => damaging && index < build.moves.length);
    this.iceBreakers = those(({ breaksIce }) => breaksIce);
    this.heals = those(({ move }) => move.heal !== undefined);
    this.costly = those(({ rule }) => rule.costsWill === true);
    this.supports = those(({ damaging }) => !damaging);
    this.sounds = those(({ move }) => move.sound === true);
    this.conditional = those(({ rule }) => rule.usable !== undefined);
    this.situational = those(({ situational }) => situational);
    this.risky = those(({ move, rule }) => move.userFaints === true || (rule.risk ?? move.successive) !== undefined);
    this.dozers = those(({ dozes }) => dozes);
    this.shields = those(({ move }) => move.shield === true);
    this.chargers = those(({ move }) => move.charge === true);
    this.early = those(({ priority }) => priority > 0);
    this.late = those(({ priority }) => priority < 0);
  }

  /** The build's weak types less its resistant ones, or `IMMUNE`. */
  weaknessTo(type: string): number {
    const weakness = this.build.chart[type] as number | null | undefined;
    return weakness === null || this.ability.typeImmunity === type ? IMMUNE : (weakness ?? 0);
  }
}

const kits = new WeakMap<Build, { rules: Rules; kit: Kit }>();

export function kitOf(build: Build, rules: Rules): Kit {
  const known = kits.get(build);
  if (known?.rules === rules) return known.kit;
  const kit = new Kit(build, rules);
  kits.set(build, { rules, kit });
  return kit;
}
