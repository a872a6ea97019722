/** An engine around a game that is one function. */
import { NOBODY, NO_OPTION, Outcome, membersOf } from '../../sim/battle.js';
import type { Battle, Engine, Setup, Table } from '../../sim/battle.js';
import type { Game, GameDice, GameResult, Play, TeamGame } from './definition.js';

const OUTCOMES = new Map<unknown, Outcome>([
  ['a', Outcome.win],
  ['b', Outcome.loss],
  ['draw', Outcome.draw],
  ['timeout', Outcome.timeout],
]);
const MOST_STREAMS = 256;

const isCount = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < 2 ** 31;

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The whole battle is played in `reset`, so nobody is ever asked anything. */
class GameBattle implements Battle {
  private result: Outcome = Outcome.draw;
  private rounds = 1;
  private readonly dice: GameDice;
  private readonly sheets: unknown[];
  private readonly firstOfB: number;
  private readonly rules: unknown;

  constructor(
    private readonly game: Game | TeamGame,
    private readonly setup: Setup,
    private readonly table: Table,
  ) {
    // A battle that changed a sheet would leak into the next, and then the workers would matter.
    const sides = setup.sides.map((side) => frozen(membersOf([side]).map(({ build }) => structuredClone(build))));
    this.sheets = game.teams ? sides : sides.flat();
    this.firstOfB = sides[0].length;
    this.rules = frozen(structuredClone(setup.rules));
    this.dice = {
      roll(sides, stream = 0) {
        if (!isCount(sides) || sides < 1) throw new RangeError(`A die cannot have ${sides} sides.`);
        if (!isCount(stream) || stream >= MOST_STREAMS)
          throw new RangeError(`A stream is a whole number below ${MOST_STREAMS}.`);
        return table.dice.roll(sides, stream);
      },
    };
  }

  reset(): void {
    const { maxRounds } = this.setup;
    const result: Partial<GameResult> | undefined = (this.game as { play: Play<unknown, unknown> }).play(
      this.sheets[0],
      this.sheets[1],
      this.rules,
      this.dice,
      { maxRounds, log: this.table.log },
    );
    const outcome = OUTCOMES.get(result?.winner);
    if (outcome === undefined)
      throw new TypeError(
        `The game's winner is ${JSON.stringify(result?.winner)}; it must be "a", "b", "draw" or "timeout".`,
      );
    if (!isCount(result.rounds) || result.rounds < 1)
      throw new TypeError(`The game's rounds is ${result.rounds}; it must be a whole number from 1.`);
    this.result = result.rounds > maxRounds ? Outcome.timeout : outcome;
    this.rounds = Math.min(result.rounds, maxRounds);
    for (const id in result.events) this.count(id, result.events[id]);
  }

  private count(id: string, counts: readonly [number, number]): void {
    const event = this.game.events?.indexOf(id) ?? -1;
    if (event < 0)
      throw new TypeError(`The game counts the event "${id}" but does not declare it. Add it to its "events".`);
    if (!isCount(counts[0]) || !isCount(counts[1]))
      throw new TypeError(`The event "${id}" needs two whole counts, [a, b].`);
    this.table.recorder?.event(0, event, counts[0]);
    this.table.recorder?.event(this.firstOfB, event, counts[1]);
  }

  copyFrom(other: this): void {
    this.result = other.result;
    this.rounds = other.rounds;
  }

  toAct = (): number => NOBODY;
  legal = (): number => 0;
  apply = (): void => undefined;
  estimate = (): void => undefined;
  simple = (): number => 0;
  optionOf = (): number => NO_OPTION;
  describe = (): string => 'nothing';
  outcome = (): Outcome => this.result;
  round = (): number => this.rounds;
  hp = (): number => 1;
}

export const hpKeyOf = ({ hpKey = 'hp' }: Game | TeamGame): string => hpKey;

export function gameEngine(game: Game | TeamGame): Engine {
  // An audit chooses how much extra HP to try by how much there is.
  const hpOf = (build: unknown): number =>
    (game.prices && Math.ceil(Number((build as Record<string, unknown>)[hpKeyOf(game)]))) || 1;
  return {
    events: (game.events ?? []).map((id) => ({ id, label: id })),
    statuses: [],
    outcomesOnly: true,
    compile: (setup) => ({
      seats: ([0, 1] as const).flatMap((side) =>
        membersOf([setup.sides[side]]).map(({ name, build }) => ({
          name: game.teams ? name : setup.sides[side].name,
          side,
          maxHp: Math.max(1, hpOf(build)),
          startHp: 1,
          options: [],
        })),
      ),
      battle: (table) => new GameBattle(game, setup, table),
    }),
  };
}
