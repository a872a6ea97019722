/** Battles as a campaign sees them: from the side of one Pokémon. */
import { NOBODY, Outcome, type Battle, type Setup } from '../../../sim/battle.js';
import type { World } from '../../../sim/campaign.js';
import type { Dice } from '../../../sim/dice.js';
import type { Match } from '../../../sim/match.js';

/** What a `Decide` returns to end the battle where it stands. */
export const STOP = null;

/** Makes a decision for side 0. `usual` asks its tactics. */
type Decide = (usual: () => number) => number | typeof STOP;

/** One setup, and how its last battle went for the Pokémon at `seat`. */
export class Bout<Played extends Battle = Battle> {
  readonly battle: Played;
  readonly match: Match;

  constructor(
    private readonly world: World,
    setup: Setup,
    readonly seat = 0,
    remember = true,
  ) {
    this.match = world.match(setup, remember);
    this.battle = this.match.battle as Played;
  }

  /** `begun` is called before the first decision. */
  play(decide?: Decide, begun?: () => void): this {
    const { battle } = this;
    const { players, matchup } = this.match;
    this.world.beat();
    battle.reset();
    begun?.();
    for (let seat = battle.toAct(); seat !== NOBODY; seat = battle.toAct()) {
      const own = matchup.seats[seat].side === 0;
      const action =
        own && decide ? decide(() => players[seat].choose(battle, seat)) : players[seat].choose(battle, seat);
      if (action === STOP) break;
      battle.apply(action);
    }
    return this;
  }

  won(): boolean {
    return this.battle.outcome() === Outcome.win;
  }

  fainted(): boolean {
    return this.battle.hp(this.seat) === 0;
  }

  /** A player writes one post a round. */
  posts(): number {
    return Math.max(1, this.battle.round());
  }

  /** How many of the other side's seats pass a test. */
  countFoes(test: (seat: number) => boolean): number {
    return this.match.matchup.seats.filter(({ side }, seat) => side === 1 && test(seat)).length;
  }

  /** The foes that it defeated. */
  knockouts(this: Bout<Battle & { victorOver(seat: number): number }>): number {
    return this.countFoes((foe) => this.battle.victorOver(foe) === this.seat);
  }
}

/** Foes of which each battle meets one, all equally likely. */
export class Foes<Played extends Battle = Battle> {
  private readonly bouts: Bout<Played>[] = [];

  constructor(
    private readonly world: World,
    private readonly setups: readonly Setup[],
    private readonly seat = 0,
    private readonly remember = true,
  ) {}

  draw(): Bout<Played> {
    const at = this.world.dice.roll(this.setups.length, Stream.foe) - 1;
    return (this.bouts[at] ??= new Bout(this.world, this.setups[at], this.seat, this.remember));
  }
}

/** The streams of the dice outside battle. A change to one kind of roll leaves the others as they were. */
export const Stream = { event: 0, foe: 1, ball: 2, clock: 3, find: 4, training: 5, retraining: 6 } as const;

const FINE = 1_000_000;

export function happens(dice: Dice, chance: number, stream: number): boolean {
  return dice.roll(FINE, stream) <= Math.round(chance * FINE);
}

/** What a player's posts are about, and how often. `story` has no setups. */
export type MixPlan<Kind extends string = string> = { kind: Kind; weight: number; setups: Setup[] }[];

/** Draws what happens next: its kind, and its battle if it is one, still to be played. */
export function mixer<Kind extends string, Played extends Battle = Battle>(
  mix: MixPlan<Kind>,
  seat: number,
  world: World,
): () => [Kind, Bout<Played> | undefined] {
  const foes = mix.map(({ setups }) => (setups.length > 0 ? new Foes<Played>(world, setups, seat) : undefined));
  const total = mix.reduce((sum, { weight }) => sum + weight, 0);
  return () => {
    let at = 0;
    for (let lot = world.dice.roll(total, Stream.event); lot > mix[at].weight; at++) lot -= mix[at].weight;
    return [mix[at].kind, foes[at]?.draw()];
  };
}
