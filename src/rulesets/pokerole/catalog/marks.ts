/** What the catalog's entries leave on a Pokémon or on a side of the field, as bits. */
const bit = (place: number): number => 1 << place;

// Noted of every Pokémon. A rule that reads one names it in `watches`.
/** A move has damaged it this round. */
export const WOUNDED = bit(0);
/** It has used a move this round. */
export const ACTED = bit(1);
/** Its first round in play is over. */
export const SETTLED = bit(2);
/** Its last move was not accurate enough. */
export const MISSED = bit(3);
/** Its last move was an attack. */
export const AGGRESSIVE = bit(4);
export const NOTED = WOUNDED | ACTED | SETTLED | MISSED | AGGRESSIVE;

export const DRAWING = bit(5);
export const ENDURING = bit(6);
export const ROOSTING = bit(7);
export const HELPED_AIM = bit(8);
export const HELPED_BLOW = bit(9);
export const TWICE_CHARGED = bit(10);
export const SILENCED = bit(11);
export const GROUNDED = bit(12);
export const CURSED = bit(13);
export const FOCUSED = bit(14);
export const EXPOSED = bit(15);
/** An ability that works once a battle has done so. */
export const ABILITY_SPENT = bit(16);
export const UNRAISABLE = bit(17);

// These have an entry in `conditions.ts`.
export const TAUNTED = bit(18);
export const ENCORED = bit(19);
export const SEEDED = bit(20);
export const DROWSY = bit(21);
export const PERISHING = bit(22);
export const BOUND = bit(23);
export const MENDING = bit(24);
export const ROOTED = bit(25);
export const NAPPING = bit(26);
export const FLOATING = bit(27);
export const WISHING = bit(28);
export const TICKING = bit(29) - TAUNTED;

export const MARKS_OF_A_ROUND = WOUNDED | ACTED | DRAWING | ENDURING;
export const KEPT_ON_THE_BENCH = SILENCED | GROUNDED | CURSED | ABILITY_SPENT | UNRAISABLE;

// On a side. What covers the whole field lies on both.
export const ROCKS = bit(0);
export const SPIKES = bit(1);
export const TOXIC_SPIKES = bit(2);
export const WEB = bit(3);
export const TAILWIND = bit(4);
export const AURORA = bit(5);
export const PHYSICAL_BARRIER = bit(6);
export const SPECIAL_BARRIER = bit(7);
export const SAFEGUARD = bit(8);
export const MIST = bit(9);
export const TRICK_ROOM = bit(10);
export const GRAVITY = bit(11);
export const ELECTRIC_TERRAIN = bit(12);
export const PSYCHIC_TERRAIN = bit(13);
export const MISTY_TERRAIN = bit(14);
export const GRASSY_TERRAIN = bit(15);
/** The side that planted a Grassy Terrain, which alone is healed by it. */
export const MEADOW = bit(16);
export const MUD_SPORT = bit(17);
export const WATER_SPORT = bit(18);
export const LAID_KINDS = 19;

export const HAZARDS = ROCKS | SPIKES | TOXIC_SPIKES | WEB;
export const BARRIERS = PHYSICAL_BARRIER | SPECIAL_BARRIER | AURORA;
export const TERRAINS = ELECTRIC_TERRAIN | PSYCHIC_TERRAIN | MISTY_TERRAIN | GRASSY_TERRAIN | MEADOW;

/** In a ward, beside the bits of statuses: no stat can be lowered. */
export const STAT_WARD = bit(15);
/** Nor can a berry be eaten. */
export const BERRY_WARD = bit(14);
