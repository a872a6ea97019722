import type { Member, Option } from '../../../sim/battle.js';
import { nameKey } from '../../../sim/names.js';
import type { Build } from '../build.js';
import { Reaction, type TraitPlay } from '../catalog/hooks.js';
import { statusNamed } from '../catalog/statuses.js';
import type { Book } from './book.js';
import { Move, gather } from './move.js';
import { TYPES, typeIndex, typeMask } from './types.js';

const INTERCEPT = 'Intercept';
export const SWITCH = 'Switch';

/** The most moves that an action has room to number. */
const MOST_MOVES = 1024;

type TraitHookList<Key extends keyof TraitPlay> = NonNullable<TraitPlay[Key]>[];

/** Where a member stands in its side. */
export interface Position {
  seat: number;
  side: 0 | 1;
  /** Its trainer's number within the side. */
  trainer: number;
  /** Whether anyone else can be in play between two others. */
  canIntercept: boolean;
  hasBench: boolean;
  /** The kinds of item that its trainer has. */
  items: readonly string[];
}

/** All about a member that never changes in a battle. */
export class Kit {
  readonly name: string;
  readonly build: Build;
  readonly die: number;
  readonly hp: number;
  readonly defense: number;
  readonly save: number;
  readonly agility: number;
  readonly move: number;
  readonly ways: number;
  readonly types: number;
  readonly chart: number[];
  readonly startStatus: number;

  /** Its attacks, its powers, and then whatever it can copy. */
  readonly moves: Move[];
  /** The moves that its tactics allow. A copying power is here only as the moves that it copies. */
  readonly usable: Move[];
  /** Its own attacks among those, with any that it must always use first. */
  readonly attacks: Move[];
  /** Its encounter attacks, as bits by option. */
  readonly encounterAttacks: number;
  /** The boons that it can give itself on any turn that it has no better use for. */
  readonly idleBoons: number;
  readonly protectsAtWill: boolean;
  /** The ranges of those attacks, without repeats. */
  readonly ranges: number[];
  /** What its turns cost when it uses its main attack. */
  readonly turnCost: number;
  readonly shortestRange: number;
  readonly longestRange: number;
  /** The range of its first attack, if it deals damage and nothing but Disable can bar it; otherwise 0. */
  readonly plainRange: number;
  /** Whether it has a move whose worth depends on what happens before its next turn. */
  readonly looksAhead: boolean;
  readonly options: Option[];
  readonly reactions: number;
  /** Added to the volatility of a status that its traits inflict. */
  readonly traitAccuracy: number;

  readonly armor: number;
  readonly prevents: number;
  /** Types of attack from which it cannot get Ongoing Damage. */
  readonly preventsOngoing: number;
  /** What it starts each round with, or -1 if it rolls. */
  readonly initiative: number;
  readonly oneTurnARound: boolean;
  readonly adjacentMove: number;
  readonly barsAdjacentEncounters: boolean;
  readonly bonusDice: TraitHookList<'bonusDice'>;
  readonly dieSteps: TraitHookList<'dieSteps'>;
  readonly accuracy: TraitHookList<'accuracy'>;
  readonly aura: TraitHookList<'aura'>;
  readonly afterAttacking: TraitHookList<'afterAttacking'>;
  readonly afterAttacked: TraitHookList<'afterAttacked'>;
  readonly afterHit: TraitHookList<'afterHit'>;
  readonly afterDamaged: TraitHookList<'afterDamaged'>;
  readonly afterInflicted: TraitHookList<'afterInflicted'>;
  readonly deterrent: TraitHookList<'deterrent'>;
  /** How many of its hooks bear on its own attacks. */
  readonly attackHooks: number;
  /** How many of its hooks an attack on it can set off. */
  readonly triggers: number;

  private readonly never: string[];
  private readonly reactionOptions = new Map<number, number>();

  constructor(
    { name, build, tactics }: Member<Build>,
    readonly place: Position,
    private readonly book: Book,
  ) {
    this.name = name;
    this.build = build;
    this.die = build.die;
    this.hp = build.hp;
    this.defense = build.defense;
    this.save = build.save;
    this.agility = build.agility;
    this.move = build.move;
    this.ways = build.moveTypes.reduce((ways, id) => ways | book.way(id), 0);
    this.types = typeMask(build.types);
    this.chart = TYPES.map((type) => build.chart[type] ?? 1);
    this.startStatus = statusNamed(build.start.status);
    this.never = tactics.never.map(nameKey);

    this.moves = [...build.attacks, ...build.powers].map((bought, index) => new Move(index, bought, book));
    this.options = this.moves.map(({ name, power }) => ({ name, kind: power ? 'power' : 'attack' }));
    this.usable = this.moves.filter((move) => this.allows(move.name) && move.power?.copies === undefined);
    const always = tactics.always.map(nameKey);
    const forced = (move: Move): number => (always.length > 0 && always.includes(nameKey(move.name)) ? 1 : 0);
    this.attacks = this.usable.filter((move) => !move.power).sort((a, b) => forced(b) - forced(a));
    this.encounterAttacks = this.attacks.reduce((all, move) => all | (move.encounter ? 1 << move.option : 0), 0);
    this.idleBoons = this.usable.reduce((all, { encounter, power }) => all | (encounter ? 0 : (power?.grants ?? 0)), 0);
    this.protectsAtWill = (this.idleBoons & book.kinds.protects) !== 0;
    this.ranges = [...new Set(this.attacks.map(({ range }) => range))].sort((a, b) => a - b);
    const main = this.attacks.find(({ bought }) => 'slot' in bought && bought.slot === 'main');
    this.turnCost = Math.max(1, book.rules.turnCost - (main?.priority ?? 0));
    this.shortestRange = this.ranges.at(0) ?? 1;
    this.longestRange = this.ranges.at(-1) ?? 1;
    const first = this.attacks.at(0);
    const plain =
      first &&
      first.dice > 0 &&
      !(first.encounter || first.delayed || first.sleepingTargetOnly || book.rules.flyEscapesMelee);
    this.looksAhead = this.moves.some(({ power, delayed }) => power !== undefined || delayed);
    this.plainRange = plain ? first.range : 0;
    this.traitAccuracy = book.rules.traitVolatility === 'main-attack' ? this.mainAccuracy() : 0;

    const traits = build.traits.toSorted().map((id) => book.trait(id));
    this.reactions = this.learnReactions(build.traits);
    if (place.hasBench) this.options.push({ name: SWITCH, kind: 'action' });
    for (const item of place.items) this.options.push({ name: item, kind: 'item' });
    this.armor = gather(traits, 'armor').reduce((sum, armor) => sum + armor, 0);
    this.prevents = gather(traits, 'prevents').reduce((all, status) => all | status, 0);
    this.preventsOngoing = typeMask(gather(traits, 'preventsOngoingFrom'));
    this.initiative = gather(traits, 'initiative').at(0) ?? -1;
    this.oneTurnARound = traits.some((trait) => trait.oneTurnARound);
    this.adjacentMove = gather(traits, 'adjacentMove').at(0) ?? -1;
    this.barsAdjacentEncounters = traits.some((trait) => trait.barsAdjacentEncounters);
    this.bonusDice = gather(traits, 'bonusDice');
    this.dieSteps = gather(traits, 'dieSteps');
    this.accuracy = gather(traits, 'accuracy');
    this.aura = gather(traits, 'aura');
    this.afterAttacking = gather(traits, 'afterAttacking');
    this.afterAttacked = gather(traits, 'afterAttacked');
    this.afterHit = gather(traits, 'afterHit');
    this.afterDamaged = gather(traits, 'afterDamaged');
    this.afterInflicted = gather(traits, 'afterInflicted');
    this.deterrent = gather(traits, 'deterrent');
    this.attackHooks = this.accuracy.length + this.bonusDice.length + this.dieSteps.length + this.afterAttacking.length;
    this.triggers = this.afterAttacked.length + this.afterHit.length + this.afterDamaged.length;
  }

  allows(option: string): boolean {
    return this.never.length === 0 || !this.never.includes(nameKey(option));
  }

  optionOfReaction(reaction: number): number {
    return this.reactionOptions.get(reaction) ?? -1;
  }

  /** The option that a trainer's order counts as. */
  optionNamed(name: string): number {
    return this.options.findLastIndex((option) => option.name === name);
  }

  /** Adds the moves that its Assist or Mimic could copy from the other members. */
  borrow(kits: readonly Kit[]): void {
    const { place, book } = this;
    for (const via of this.moves.filter((move) => move.power?.copies && this.allows(move.name))) {
      for (const owner of kits) {
        const ally = owner.place.side === place.side;
        if (via.power?.copies === 'ally' ? !ally || owner.place.trainer === place.trainer : ally) continue;
        for (const { index, bought, power, encounter, loan } of owner.moves) {
          if (loan || power?.copies || (encounter && !book.rules.copiesEncounterMoves)) continue;
          if (this.moves.length === MOST_MOVES) throw new RangeError(`${this.name} could copy too many moves.`);
          const copy = new Move(this.moves.length, bought, book, { via, seat: owner.place.seat, index });
          this.moves.push(copy);
          this.usable.push(copy);
        }
      }
    }
  }

  private mainAccuracy(): number {
    const main = this.build.attacks.find(({ slot }) => slot === 'main');
    return main ? main.accuracy + ((this.types >> typeIndex(main.type)) & 1) * this.book.rules.stab : 0;
  }

  private learnReactions(traits: readonly string[]): number {
    let reactions = 0;
    const learn = (reaction: number, name: string): void => {
      this.reactionOptions.set(reaction, this.options.push({ name, kind: 'reaction' }) - 1);
      if (this.allows(name)) reactions |= reaction;
    };
    for (const id of traits) {
      const { reaction } = this.book.trait(id);
      if (reaction !== undefined) learn(reaction, this.book.catalog.traits.get(id)?.name ?? id);
    }
    if (this.place.canIntercept) learn(Reaction.intercept, INTERCEPT);
    return reactions;
  }
}
