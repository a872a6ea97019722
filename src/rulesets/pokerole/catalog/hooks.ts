/**
 * What an entry of the catalog may say. Hooks that return a value must not roll or change anything, as tactics call
 * them too, and may read only what `tactics/portrait.ts` fingerprints, unless the entry is `unforeseeable`.
 */
import type { Fighter } from '../battle/fighter.js';
import type { KitMove } from '../battle/kit.js';
import type { Scene } from '../battle/scene.js';
import type { Build, Move } from '../build.js';
import type { WeatherName } from './weathers.js';

type Own<Result> = (scene: Scene, self: Fighter) => Result;
type Between<Result> = (scene: Scene, self: Fighter, other: Fighter, move: KitMove) => Result;

export interface Shield {
  /** What it takes from the next hit. */
  takes: 'dice' | 'damage' | 'nothing';
  stopsSupport?: boolean;
  stopsSetDamage?: boolean;
  /** It softens only these attacks. */
  only?: (move: KitMove) => boolean;
  punishes?: Between<void>;
}

export interface MoveRule {
  /** Keys that hold whether the move comes from the data or from the dex. */
  keys?: Partial<Move>;
  /** Keys for the dex alone, where its formulas have nothing to go on. */
  guess?: Partial<Move>;
  /** For a user of some types it is a plain move with these keys. */
  instead?: (types: readonly string[]) => Partial<Move> | undefined;
  /** What is not played of it. */
  lacks?: string;
  /** The noted marks that its hooks read. */
  watches?: number;
  unforeseeable?: boolean;
  usable?: Own<boolean>;
  fails?: (scene: Scene, user: Fighter, target: Fighter) => boolean;
  costsWill?: boolean;
  type?: (scene: Scene) => string | undefined;
  reducedAccuracy?: (scene: Scene) => number | undefined;
  unevadable?: (scene: Scene) => boolean;
  unclashable?: boolean;
  /** The actions that charging takes. */
  charges?: (scene: Scene) => number;
  /** While it charges its user is out of range, but for these moves. */
  hides?: readonly string[];
  struckCharging?: Between<void>;
  /** Added to the damage pool. */
  dice?: Between<number>;
  /** Damage that is not rolled. */
  damage?: (user: Fighter, target: Fighter) => number;
  /** Added to the target's count of weaknesses. */
  weakness?: (target: Fighter) => number;
  /** No immunity stops it. */
  pierces?: boolean;
  passesBarriers?: boolean;
  /** Nothing at all is taken from its damage. */
  unstoppable?: boolean;
  /** How much of its damage is lethal, if not all. */
  lethal?: number;
  /** It leaves its target 1 HP. */
  spares?: boolean;
  /** The HP of its heal, if not the usual. */
  heals?: (scene: Scene, target: Fighter) => number | undefined;
  /** The rounds that its own sleep lasts, counting this one. */
  naps?: number;
  shield?: Shield;
  /** It marks its user as `DRAWING`. */
  draws?: boolean;
  /** Whoever replaces its user may act at once. */
  relays?: boolean;
  handsOver?: (leaver: Fighter, newcomer: Fighter) => void;
  /** For each target that it reaches, before any damage and after. */
  before?: Between<void>;
  lands?: Between<void>;
  misses?: Own<void>;
  /** What `lands` is worth to `greedy`, in the shares of `lossOf`. */
  worth?: (scene: Scene, user: Fighter, target: Fighter, foe: Fighter) => number;
  /** The same for the harm of `misses`. */
  risk?: (user: Fighter) => number;
}

/** An ability or a held item. */
export interface Trait {
  lacks?: string;
  /** Alters the holder's moves for the whole battle. Only an ability can. */
  alters?: (move: Move, build: Build) => Move;
  /** At half HP or less, moves of this type gain dice, and their damage feels no pain. */
  pinch?: string;
  /** In force while the holder is in play. */
  weather?: WeatherName;
  statusImmunity?: number;
  /** Statuses, and `STAT_WARD`, that are kept from the holder and its allies. */
  veil?: number;
  /** The same for the holder alone, while `when` holds. */
  ward?: number;
  /** Stats that are higher while `when` holds. */
  raises?: readonly (readonly [stat: number, by: number])[];
  when?: Own<boolean>;
  typeImmunity?: string;
  /** Follows a move that its `typeImmunity` has stopped. */
  absorbs?: Own<void>;
  /** Single-target moves of that type come to the holder. */
  draws?: boolean;
  /** Moves that do not affect the holder. */
  repels?: (move: KitMove) => boolean;
  /** The holder's moves that no immunity stops. */
  pierces?: (move: KitMove, target: Fighter) => boolean;
  /** The holder's moves pass shields, barriers and decoys. */
  infiltrates?: boolean;
  /** A resistance to the holder's moves counts one less. */
  tinted?: boolean;
  floats?: boolean;
  weight?: number;
  initiative?: number;
  accuracyDice?: (move: KitMove) => number;
  /** Added to the holder's damage pools, and taken from those rolled against it. */
  dice?: Between<number>;
  guard?: Between<number>;
  /** Taken from the damage of a move that hits the holder. */
  cut?: Between<number>;
  /** The damage that the holder really takes from a move. */
  endures?: (scene: Scene, holder: Fighter, damage: number) => number;
  criticalDice?: number;
  criticalMargin?: number;
  noCriticals?: boolean;
  noRecoil?: boolean;
  /** Attacks roll no chance dice against the holder. */
  noChances?: boolean;
  noSupport?: boolean;
  /** Statuses whose damage the holder does not take. */
  painless?: number;
  /** The terrain that it lays as it enters. */
  terrain?: number;
  /** No storm hurts it, or this one does not. */
  weatherproof?: true | WeatherName;
  itemproof?: boolean;
  hazardproof?: boolean;
  /** Stats that others cannot lower, or that nothing can. */
  keepsStats?: boolean;
  keeps?: number;
  /** Others cannot raise its stats. */
  refusesHelp?: boolean;
  reflectsFalls?: boolean;
  contrary?: boolean;
  intimidates?: boolean;
  fearless?: boolean;
  /** Foes have half their Will. */
  presses?: boolean;
  /** Foes cannot eat berries. */
  unnerves?: boolean;
  /** Only a species that can still evolve has any use of it. */
  forTheYoung?: boolean;
  berry?: boolean;
  /** What a berry does for whoever eats it. */
  eaten?: Own<void>;
  /** Foes that cannot leave. */
  traps?: (scene: Scene, foe: Fighter) => boolean;
  slippery?: boolean;
  barrierRounds?: number;
  enters?: Own<void>;
  leaves?: Own<void>;
  endOfRound?: Own<void>;
  /** After the holder's attack has hit, and after one has hit the holder. `damage` is what was dealt. */
  hits?: (scene: Scene, holder: Fighter, target: Fighter, move: KitMove, damage: number) => void;
  struck?: (scene: Scene, holder: Fighter, attacker: Fighter, move: KitMove, damage: number) => void;
  /** Once for each move of the holder's that has landed. */
  follows?: (scene: Scene, holder: Fighter, move: KitMove) => void;
  lowered?: (scene: Scene, holder: Fighter, source: Fighter) => void;
  afflicted?: (scene: Scene, holder: Fighter, source: Fighter, status: number) => void;
  /** After the holder has lost HP or gained a status. */
  ails?: Own<void>;
}

/** Gives entries the same keys in the same order, which keeps V8's lookups in them quick. */
export function alike<Entry extends object>(table: Record<string, Entry>): { all: Map<string, Entry>; blank: Entry } {
  const keys = [...new Set(Object.values(table).flatMap((entry) => Object.keys(entry)))] as (keyof Entry)[];
  const filled = (entry: Partial<Entry>): Entry => ({
    ...(Object.fromEntries(keys.map((key) => [key, entry[key]])) as Entry),
  });
  return { all: new Map(Object.entries(table).map(([name, entry]) => [name, filled(entry)])), blank: filled({}) };
}

/** One entry for several names. */
export const each = <Entry>(names: readonly string[], entry: Entry): Record<string, Entry> =>
  Object.fromEntries(names.map((name) => [name, entry]));
