/** Held items, berries and a shop's medicines. The rulebook's own lists are lost, so they work as in the games. */
import { Stat } from '../build.js';
import { MAJOR, POISONED, Status } from './statuses.js';

export const NO_STAT = -1;

export class Item {
  name = '';
  /** A berry may be held or given, and a medicine only given. */
  kind: 'gear' | 'berry' | 'medicine' = 'gear';
  /** The statuses that it cures, once. */
  cures = 0;
  /** It can cut Rest short. */
  endsRest = false;
  /** What it restores: so much HP, and this share of the maximum. */
  heals = 0;
  healsShare = 0;
  /** It is for one that has fainted. */
  revives = false;
  /** The stat that it raises by a stage. */
  raises = NO_STAT;
  /** The share of its HP at or under which its holder eats it. */
  ripeAt = 0;
  /** The stat that a Choice item multiplies, at the price of holding its bearer to one move. */
  boosts = NO_STAT;
}

export const NO_ITEM = new Item();

const ANY_STATUS = MAJOR | Status.confusion;
const pinch = (raises: number): Partial<Item> => ({ raises, ripeAt: 1 / 4 });
const FLAVOURED: Partial<Item> = { healsShare: 1 / 8, ripeAt: 1 / 2 };

const BY_KIND: Record<Item['kind'], Record<string, Partial<Item>>> = {
  berry: {
    'Chesto Berry': { cures: Status.sleep, endsRest: true },
    'Lum Berry': { cures: ANY_STATUS, endsRest: true },
    'Cheri Berry': { cures: Status.paralysis },
    'Pecha Berry': { cures: POISONED },
    'Rawst Berry': { cures: Status.burn },
    'Aspear Berry': { cures: Status.freeze },
    'Persim Berry': { cures: Status.confusion },
    'Oran Berry': { heals: 10, ripeAt: 1 / 2 },
    'Sitrus Berry': { healsShare: 1 / 4, ripeAt: 1 / 2 },
    'Figy Berry': FLAVOURED,
    'Wiki Berry': FLAVOURED,
    'Mago Berry': FLAVOURED,
    'Aguav Berry': FLAVOURED,
    'Iapapa Berry': FLAVOURED,
    'Liechi Berry': pinch(Stat.attack),
    'Ganlon Berry': pinch(Stat.defense),
    'Salac Berry': pinch(Stat.speed),
    'Petaya Berry': pinch(Stat.spAttack),
    'Apicot Berry': pinch(Stat.spDefense),
  },
  gear: {
    'Choice Band': { boosts: Stat.attack },
    'Choice Specs': { boosts: Stat.spAttack },
    'Choice Scarf': { boosts: Stat.speed },
  },
  medicine: {
    Potion: { heals: 20 },
    'Super Potion': { heals: 50 },
    'Hyper Potion': { heals: 200 },
    'Max Potion': { healsShare: 1 },
    'Full Restore': { healsShare: 1, cures: ANY_STATUS },
    Antidote: { cures: POISONED },
    'Burn Heal': { cures: Status.burn },
    'Ice Heal': { cures: Status.freeze },
    Awakening: { cures: Status.sleep },
    'Paralyze Heal': { cures: Status.paralysis },
    'Full Heal': { cures: ANY_STATUS },
    Revive: { revives: true, healsShare: 1 / 2 },
    'Max Revive': { revives: true, healsShare: 1 },
    'X Attack': { raises: Stat.attack },
    'X Defense': { raises: Stat.defense },
    'X Sp. Atk': { raises: Stat.spAttack },
    'X Sp. Def': { raises: Stat.spDefense },
    'X Speed': { raises: Stat.speed },
    'X Accuracy': { raises: Stat.accuracy },
  },
};

const ALL = Object.entries(BY_KIND).flatMap(([kind, entries]) =>
  Object.entries(entries).map(([name, entry]): Item => Object.assign(new Item(), entry, { name, kind })),
);
const byName = (items: Item[]): ReadonlyMap<string, Item> => new Map(items.map((item) => [item.name, item]));

/** Those that a Pokémon can hold. */
export const ITEMS = byName(ALL.filter(({ kind }) => kind !== 'medicine'));
/** Those that a trainer can give. A berry that raises a stat works only when it is held. */
export const BAG_ITEMS = byName(
  ALL.filter(({ kind, raises }) => kind === 'medicine' || (kind === 'berry' && raises === NO_STAT)),
);
