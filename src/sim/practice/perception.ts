/** What a practised player notices at a decision. It knows no game, and sees no sealed choice. */
import { MOST_VIEWS, SITUATION_WORDS, type Battle, type Seat } from '../battle.js';
import { actions } from '../styles/orders.js';

/** A table of weights has 2 to this power. Two features may share a weight, which only adds a little noise. */
export const TABLE_BITS = 20;

/** The contexts that every game has. */
const OWN_CONTEXTS = 8;
/** In a team fight the first contexts are also paired with an action's kind, since squares and targets seldom recur. */
const BY_KIND = 3;
export const MOST_CONTEXTS = OWN_CONTEXTS + MOST_VIEWS;
export const MOST_FEATURES = MOST_CONTEXTS + BY_KIND;

const words = new Int32Array(Math.max(MOST_VIEWS, SITUATION_WORDS));

export function blend(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 16) ^ Math.imul(word, 0x2c1b3c6d), 0x85ebca6b);
  return mixed ^ (mixed >>> 13);
}

export const slotOf = (hash: number): number => Math.imul(hash, 0xc2b2ae35) >>> (32 - TABLE_BITS);

/**
 * A context is one way of looking at the battle, from coarse to fine, as a hash. A feature is a context and an action.
 * Coarse ones learn quickly, and fine ones learn the exceptions.
 */
export class Perception {
  readonly contexts = new Int32Array(MOST_CONTEXTS);
  contextCount = 0;
  /** Each listed action's slots in a table of weights, `width` at a time. */
  features = new Int32Array(16 * MOST_FEATURES);
  width = 0;
  private readonly maxHp = [0, 0];
  private readonly teams: boolean;
  private round = 0;
  // By side: its last two actions, its last of an earlier round, and its decisions in this round.
  private readonly last = [0, 0];
  private readonly beforeLast = [0, 0];
  private readonly settled = [0, 0];
  private readonly decisions = [0, 0];

  constructor(private readonly seats: readonly Seat[]) {
    for (const { side, maxHp } of seats) this.maxHp[side] += maxHp;
    this.teams = seats.length > 2;
  }

  begin(): void {
    this.round = 0;
    for (const side of [0, 1]) this.last[side] = this.beforeLast[side] = this.settled[side] = this.decisions[side] = 0;
  }

  /** Told of every action, before it is applied. */
  see(battle: Battle, seat: number, action: number): void {
    const { side } = this.seats[seat];
    this.keepTime(battle);
    this.beforeLast[side] = this.last[side];
    this.last[side] = blend(seat + 1, action);
    this.decisions[side]++;
  }

  /** Takes in a decision whose actions have just been listed. `advice` stands for what `greedy` would do. */
  look(battle: Battle, seat: number, count: number, advice: number): void {
    this.keepTime(battle);
    this.readContexts(battle, seat, count, advice);
    const { contexts, contextCount, teams } = this;
    const width = (this.width = contextCount + (teams ? BY_KIND : 0));
    if (this.features.length < count * width) this.features = new Int32Array(2 * count * width);
    const { features } = this;
    const simple = teams ? battle.simple() : 0;
    for (let i = 0, at = 0; i < count; i++) {
      const action = actions[i];
      for (let c = 0; c < contextCount; c++) features[at++] = slotOf(blend(contexts[c], action));
      if (!teams) continue;
      const kind = 4 * battle.optionOf(action) + (action === simple ? 1 : 0) + (action === advice ? 2 : 0);
      for (let c = 0; c < BY_KIND; c++) features[at++] = slotOf(blend(~contexts[c], kind));
    }
  }

  private keepTime(battle: Battle): void {
    const round = battle.round();
    if (round === this.round) return;
    this.round = round;
    this.settled[0] = this.last[0];
    this.settled[1] = this.last[1];
    this.decisions[0] = this.decisions[1] = 0;
  }

  private readContexts(battle: Battle, seat: number, count: number, advice: number): void {
    const { contexts, seats, maxHp, decisions } = this;
    const { side } = seats[seat];
    let [own, foe, exact, standing] = [0, 0, 0, 0];
    for (let other = 0; other < seats.length; other++) {
      const hp = battle.hp(other);
      if (seats[other].side === side) own += hp;
      else foe += hp;
      exact = blend(exact, hp);
      if (this.teams) standing = blend(standing, Math.ceil((2 * hp) / seats[other].maxHp));
    }
    const [ownShare, foeShare] = [own / maxHp[side], foe / maxHp[1 - side]];
    const health = (levels: number): number => Math.ceil(levels * ownShare) * 256 + Math.ceil(levels * foeShare);
    let menu = seat;
    for (let i = 0; i < count; i++) menu = blend(menu, actions[i] + 1);
    // Where choices can be sealed, nothing is noticed of what the other side has done in this round.
    const open = battle.conceal === undefined;
    const foeLast = open ? this.last[1 - side] : this.settled[1 - side];
    const stage = Math.min(decisions[side], 7) * 8 + (open ? Math.min(decisions[1 - side], 7) : 0);
    const advised = blend(menu, advice);
    const lately = blend(this.last[side], foeLast);

    contexts[0] = blend(standing, battle.optionOf(advice));
    contexts[1] = blend(blend(standing, health(4)), battle.optionOf(advice));
    contexts[2] = blend(stage, Math.min(this.round, 4));
    contexts[3] = blend(advised, stage);
    contexts[4] = health(14);
    contexts[5] = blend(advised, lately);
    contexts[6] = blend(advised, exact);
    contexts[7] = blend(blend(blend(advised, exact), blend(lately, this.beforeLast[side])), this.round);
    let views = battle.view?.(words) ?? 0;
    if (views === 0 && open && battle.situationNumber) views = Number((words[0] = battle.situationNumber()) >= 0);
    else if (views === 0 && open && battle.situation?.(words)) {
      for (let i = 1; i < SITUATION_WORDS; i++) words[0] = blend(words[0], words[i]);
      views = 1;
    }
    for (let i = 0; i < views; i++) contexts[OWN_CONTEXTS + i] = words[i];
    this.contextCount = OWN_CONTEXTS + views;
    for (let c = 0; c < this.contextCount; c++) contexts[c] = blend(contexts[c], seat * MOST_CONTEXTS + c + 1);
  }
}
