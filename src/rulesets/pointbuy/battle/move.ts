import type { Attack, Power } from '../build.js';
import type { EffectPlay, Flag, PowerPlay } from '../catalog/hooks.js';
import { AttackTerms } from './attack-terms.js';
import type { Book } from './book.js';
import { typeIndex } from './types.js';

/** The hooks of one name among some purchases. */
export function gather<Play, Key extends keyof Play>(plays: readonly Play[], key: Key): NonNullable<Play[Key]>[] {
  const hooks: NonNullable<Play[Key]>[] = [];
  for (const play of plays) {
    const hook = play[key];
    if (hook !== undefined && hook !== null) hooks.push(hook);
  }
  return hooks;
}

type EffectHookList<Key extends keyof EffectPlay> = NonNullable<EffectPlay[Key]>[];

/** Where a move that Assist or Mimic copies comes from. */
export interface Loan {
  /** The copying power. */
  via: Move;
  seat: number;
  /** The copied move's place among its owner's moves. */
  index: number;
}

/** An attack or a power, compiled. */
export class Move {
  readonly name: string;
  /** The seat's option that it counts as, and that Disable and "once a battle" apply to. */
  readonly option: number;
  readonly encounter: boolean;
  /** Absent for an attack. */
  readonly power: PowerPlay | undefined;
  readonly type: number;
  readonly accuracy: number;
  /** 0 with No Damage. */
  readonly dice: number;
  readonly range: number;
  readonly targets: number;
  readonly blunt: boolean;
  readonly delayed: boolean;
  readonly exhausting: boolean;
  readonly sleepingTargetOnly: boolean;
  readonly swipes: boolean;
  readonly priority: number;
  readonly burden: number;
  /** Squares away from the user, or towards it if negative. */
  readonly shove: number;
  readonly statusList: number[];
  readonly statuses: number;
  readonly diceAgainst: EffectHookList<'diceAgainst'>;
  readonly onHit: EffectHookList<'onHit'>;
  readonly afterDamage: EffectHookList<'afterDamage'>;
  readonly afterUse: EffectHookList<'afterUse'>;
  readonly hitWorth: EffectHookList<'hitWorth'>;
  readonly useWorth: EffectHookList<'useWorth'>;
  /** How many things it does besides plain damage: on a hit, and hit or miss. */
  readonly hitExtras: number;
  readonly useExtras: number;
  /** 1 if its dice roll to hit one by one. A number is cheaper to test than a boolean. */
  readonly partRolls: number;
  readonly terms = new AttackTerms();

  constructor(
    readonly index: number,
    readonly bought: Attack | Power,
    book: Book,
    readonly loan?: Loan,
  ) {
    const attack = 'slot' in bought ? bought : undefined;
    // Leech heals before Recoil hurts, and the order on a sheet makes no difference.
    const effects = attack?.effects.toSorted().map((id) => book.effect(id)) ?? [];
    const has = (flag: Flag): boolean => effects.some((effect) => effect.flag === flag);
    this.name = bought.name;
    this.option = loan?.via.option ?? index;
    this.encounter = loan?.via.encounter ?? ('slot' in bought ? bought.slot === 'encounter' : bought.encounter);
    this.power = 'slot' in bought ? undefined : book.power(bought.id, bought.name);
    this.type = attack ? typeIndex(attack.type) : 0;
    this.accuracy = attack?.accuracy ?? 0;
    this.dice = has('noDamage') ? 0 : bought.dice;
    this.range = bought.range;
    this.targets = bought.targets;
    this.blunt = has('blunt');
    this.delayed = has('delayed');
    this.exhausting = has('exhausting');
    this.sleepingTargetOnly = has('sleepingTargetOnly');
    this.swipes = has('swipes');
    this.priority = gather(effects, 'priority').reduce((sum, priority) => sum + priority, 0);
    this.burden = gather(effects, 'burden').reduce((product, burden) => product * burden, 1);
    this.shove = (gather(effects, 'shove').at(0) ?? 0) * (attack?.squares ?? 0) || 0;
    this.statusList = gather(effects, 'status');
    this.statuses = this.statusList.reduce((all, status) => all | status, 0);
    this.diceAgainst = gather(effects, 'diceAgainst');
    this.onHit = gather(effects, 'onHit');
    this.afterDamage = gather(effects, 'afterDamage');
    this.afterUse = gather(effects, 'afterUse');
    this.hitWorth = gather(effects, 'hitWorth');
    this.useWorth = gather(effects, 'useWorth');
    this.partRolls = Number(this.swipes);
    this.useExtras = this.afterUse.length;
    this.hitExtras =
      this.statusList.length + this.onHit.length + this.afterDamage.length + Math.abs(this.shove) + Number(this.blunt);
  }
}
