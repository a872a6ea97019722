/** The judgements behind `greedy`. None is a rule of the game. */

/** The turns counted for a knockout that will never come. */
export const NEVER = 300;
/** The variance of the turns that a knockout takes, for each turn of the mean, that does not come from misses. */
export const LEAST_SPREAD = 0.12;
/** What a healer adds to that variance, for each turn of the foe's that a heal undoes. */
export const HEALING_DOUBT = 6;
/** What each turn still needed costs, so that a fight already won is finished. */
export const HASTE = 0.002;
export const WON = 1;
export const LOST = -1 - NEVER * HASTE;
/** The variance left in any race, however short. */
export const LEAST_DOUBT = 0.1;
/** The most turns of the foe's that one heal is taken to undo. */
export const MOST_TURNS_HEALED = 4;
/** What a Yawn, a delayed attack and a Wish count for while they are on their way. */
export const COMING_SLEEP = 0.9;
export const COMING_ATTACK = 0.9;
export const COMING_WISH = 0.8;
/** The turns until the end of the present round. */
export const REST_OF_ROUND = 0.5;
/** The share of its HP that still counts for a foe within one blow of fainting. */
export const LAST_BLOW_HP = 0.05;
/** The least that an attack keeps of its damage as its user's stages fall, and of its rate against draining. */
export const LEAST_WEAKENED = 0.5;
export const LEAST_AGAINST_DRAIN = 0.25;
/** The shares of their present HP at which two are seen, for an attack that is kept to and whose power may follow HP. */
export const HP_TO_COME = [0.9, 0.6, 0.3];
/** The more landings a knockout takes beside this many, the more of it a rampage's user spends confused. */
export const RAMPAGE_LANDINGS = 4;
/** What a berry is worth against a foe whose status move it would undo: the turns that the move takes to land. */
export const BERRY_TURNS = 2;
/** Of two attacks that are as good as each other, the heavier blow sets the pace, and then the higher rate. */
export const TIE_BY_BLOW = 1e-6;
export const TIE_BY_RATE = 1e-9;

/** The knockouts that a team fight's forecast looks ahead, and what its end counts for beside the HP of the moment. */
export const KNOCKOUTS_AHEAD = 5;
export const TRUST = 0.6;
/** The most that one HP of a Pokémon that will faint can count for, beside one of a survivor's. */
export const MOST_STAKE = 4;
/** The share of a blow that a knockout wastes. */
export const WASTED_BLOW = 0.5;
/** An attack whose damage gains less than this share of the best one's is not weighed further; or, for a Choice, this. */
export const WORTH_A_LOOK = 0.8;
export const WORTH_A_CHOICE = 0.6;
/** The most that a status is taken to gain, as a share of what knocking its victim out would. */
export const MOST_FROM_STATUS = 0.4;
/** What a side effect is sketched at, as a share of the HP that the hit leaves. */
export const SIDE_EFFECT_SHARE = 0.15;
/** The share of a charged attack's damage that is taken to be gain, until it is weighed further. */
export const CHARGED_SHARE = 0.6;
/** A switch is not weighed to one that trades with the foes in play less well than this, beside the one that leaves. */
export const WORTH_A_SWITCH = 0.75;
/** Nor in place of a move that gains more than this share of a Pokémon's HP. */
export const MOST_FROM_SWITCH = 0.25;
/** The foes that an attack on several is taken to hit. */
export const SWEPT = 2;
/** Bad poison is forecast at what it will take this many turns on. */
export const TOXIC_TURNS = 3;
/** The lead that a switch or a rotation must gain, beyond the turn that it takes: the foe may answer it. */
export const SWITCH_MARGIN = 0.025;
export const ROTATION_MARGIN = 0.005;
/** The rounds without a knockout after which a team fight is taken to be going in circles. */
export const PATIENCE = 40;
/** One that then deals less than this share of what a reserve would makes way for it. */
export const FEEBLE = 0.25;
/** The worth of full HP to one that has won. */
export const KEPT_HP = 0.1;
/** Too little to outweigh any real gain. */
export const SLIGHT = 1e-4;
/** Settles ties between moves, since one that went to the dice could not be remembered. */
export const TIE_BREAK = 2e-7;
/** A last Pokémon that stands this well goes on fighting, and revives nobody. */
export const NEARLY_WON = 0.8;
/** The chance of living through a charge when the damage expected meanwhile is enough for a knockout. */
export const CHARGE_SURVIVAL = 0.3;
/** A heal that restores less than this share of maximum HP, and spills the rest, can wait. */
export const WORTHWHILE_HEAL = 0.4;
