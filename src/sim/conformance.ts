/** What every engine must do, as checks that any test framework can run. */
import {
  MAX_ACTIONS,
  MOST_VIEWS,
  NOBODY,
  NO_OPTION,
  Outcome,
  SITUATION_WORDS,
  restyled,
  type Battle,
  type Engine,
  type Seat,
  type Setup,
} from './battle.js';
import { SeededDice } from './dice.js';
import { reasonOf } from './errors.js';
import { Match } from './match.js';
import { Recorder, pointsOf } from './recorder.js';
import type { StyleName } from './styles/index.js';
import { insist, looking, nameOf, Tracer } from './tracer.js';

export interface Check {
  name: string;
  /** Throws at the first fault, naming the matchup and, where there is one, the battle. */
  run(): void;
}

export interface ConformanceOptions {
  seed?: number;
  /** For each setup, in the checks that follow every decision. */
  battles?: number;
  /** For each setup, in the checks that neither side is favoured. 0 leaves those out, for a field that favours one. */
  fairnessBattles?: number;
  styles?: readonly StyleName[];
}

/** Standard errors beyond which a gap is not put down to chance. A fair engine gets there once in 150,000 tries. */
const BEYOND_CHANCE = 4.5;

function naming<Result>(where: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${where}: ${reasonOf(cause)}`, { cause });
  }
}

function inStyle(setup: Setup, style: StyleName): Setup {
  return { ...setup, sides: [restyled(setup.sides[0], { style }), restyled(setup.sides[1], { style })] };
}

/** Keeps its own account of what a battle tells the recorder. */
class Ledger extends Recorder {
  readonly hp: number[];
  readonly down: boolean[];

  constructor(engine: Engine, seats: readonly Seat[]) {
    super(engine, seats);
    this.hp = seats.map(({ startHp }) => startHp);
    this.down = seats.map(() => false);
  }

  override hurt(seat: number, lost: number, source: number): void {
    insist(Number.isInteger(lost) && lost >= 0, `The recorder was told that seat ${seat} lost ${lost} HP.`);
    this.hp[seat] -= lost;
    super.hurt(seat, lost, source);
  }

  override healed(seat: number, gained: number): void {
    this.hp[seat] += gained;
    if (gained > 0) this.down[seat] = false;
    super.healed(seat, gained);
  }

  override fainted(seat: number, oneShot: boolean): void {
    insist(!this.down[seat], `The recorder was told twice that seat ${seat} fainted.`);
    this.down[seat] = true;
    super.fainted(seat, oneShot);
  }
}

const listed = new Int32Array(MAX_ACTIONS);
const estimates = new Float64Array(MAX_ACTIONS);

function viewOf(battle: Battle): string {
  const words = new Int32Array(MOST_VIEWS);
  const count = battle.view ? battle.view(words) : 0;
  const fits = Number.isInteger(count) && count >= 0 && count <= MOST_VIEWS;
  insist(fits, `view() returned ${count}, but must return how many numbers it wrote, up to ${MOST_VIEWS}.`);
  return words.subarray(0, count).join();
}

function askEverything({ dice, matchup }: Tracer, battle: Battle): void {
  const seat = battle.toAct();
  if (seat === NOBODY) return;
  const { rolls } = dice;
  const quietly = <Answer>(method: string, answer: Answer): Answer => {
    insist(dice.rolls === rolls, `${method}() rolled a die.`);
    return answer;
  };
  const usual = quietly('simple', battle.simple());
  const count = quietly('legal', battle.legal(listed));
  insist(count >= 1 && count <= MAX_ACTIONS, `legal() listed ${count} actions.`);
  const actions = [...listed.subarray(0, count)];
  estimates.fill(battle.estimate ? NaN : 0, 0, count);
  quietly('estimate', battle.estimate?.(listed, count, estimates));
  const worths = estimates.slice(0, count);
  for (const action of [...actions, usual]) {
    const option = quietly('optionOf', battle.optionOf(action));
    const known = option === NO_OPTION || option in matchup.seats[seat].options;
    insist(known, `optionOf(${action}) is ${option}, which is not one of seat ${seat}'s options.`);
    insist(quietly('describe', battle.describe(action)).length > 0, `describe(${action}) is empty.`);
    const intent: unknown = quietly('intent', battle.intent?.(action));
    const worded = intent === undefined || (typeof intent === 'string' && intent !== '');
    insist(worded, `intent(${action}) must be some words, or undefined.`);
    insist(battle.intent?.(action) === intent, `intent(${action}) changed when asked again.`);
  }
  insist(quietly('view', viewOf(battle)) === viewOf(battle), 'view() changed when asked again.');
  const again = listed.subarray(0, battle.legal(listed)).join();
  insist(again === actions.join(), 'legal() gave another list when asked again.');
  battle.estimate?.(listed, count, estimates);
  for (let i = 0; i < count; i++) {
    insist(Number.isFinite(worths[i]), `The estimate of "${battle.describe(actions[i])}" is ${worths[i]}.`);
    insist(estimates[i] === worths[i], `The estimate of ${actions[i]} changed when asked again.`);
  }
  insist(battle.simple() === usual, 'simple() gave another action when asked again.');
}

function checkState({ matchup, setup }: Tracer, battle: Battle): void {
  const [seat, outcome, round] = [battle.toAct(), battle.outcome(), battle.round()];
  insist((seat === NOBODY) === (outcome !== Outcome.ongoing), `toAct() is ${seat} while outcome() is ${outcome}.`);
  insist(round <= setup.maxRounds, `It is round ${round}, past the limit of ${setup.maxRounds}.`);
  insist(outcome !== Outcome.timeout || round === setup.maxRounds, `It timed out early, in round ${round}.`);
  matchup.seats.forEach(({ name, maxHp }, each) => {
    const hp = battle.hp(each);
    insist(Number.isInteger(hp) && hp >= 0 && hp <= maxHp, `${name} has ${hp} of ${maxHp} HP.`);
  });
}

const BATTLE_CHECKS: Record<string, (trial: Tracer, number: number) => void> = {
  'every battle ends': (trial, number) =>
    void trial.trace(
      number,
      trial.fresh(),
      looking((now) => checkState(trial, now)),
    ),

  'the same seed gives the same battle': (trial, number) => {
    const twin = new Tracer(trial.engine, JSON.parse(JSON.stringify(trial.setup)) as Setup, trial.seed);
    trial.expectUsual(number, twin.trace(number), 'The same setup and seed gave another battle.');
  },

  'log on equals log off': (trial, number) => {
    let told = 0;
    trial.expectUsual(number, trial.trace(number, trial.fresh({ log: () => told++ })), 'The log changed the battle.');
    insist(told > 0, 'Nothing was written to the log.');
  },

  'recorder on equals recorder off': (trial, number) => {
    const recorder = new Recorder(trial.engine, trial.matchup.seats);
    trial.expectUsual(number, trial.trace(number, trial.fresh({ recorder })), 'The recorder changed the battle.');
  },

  'a copy plays on identically': (trial, number) => {
    const intoNew = trial.trace(number, trial.fresh(), (battle) => {
      const copy = trial.fresh();
      copy.copyFrom(battle);
      return copy;
    });
    trial.expectUsual(number, intoNew, 'A new copy played on differently.');
    let spare = trial.fresh();
    trial.trace(number + 1, spare);
    const intoUsed = trial.trace(number, trial.fresh(), (battle) => {
      const copy = spare;
      copy.copyFrom(battle);
      // This shows up state that the two share, and leaves state behind for the next copy to overwrite.
      trial.disturb((spare = battle));
      return copy;
    });
    trial.expectUsual(number, intoUsed, 'A copy made into a used battle played on differently.');
  },

  'reset equals new': (trial, number) => {
    const battle = trial.fresh();
    trial.trace(number + 1, battle);
    trial.expectUsual(number, trial.trace(number, battle), 'reset() kept something of a finished battle.');
    trial.disturb(battle);
    trial.expectUsual(number, trial.trace(number, battle), 'reset() kept something of an unfinished battle.');
  },

  'asking rolls nothing and changes nothing': (trial, number) => {
    const lines = trial.trace(
      number,
      trial.fresh(),
      looking((battle) => askEverything(trial, battle)),
    );
    trial.expectUsual(
      number,
      lines,
      'legal(), estimate(), simple(), optionOf(), describe(), view() or intent() changed the battle.',
    );
  },

  'a view shows no sealed choice': (trial, number) => {
    const copy = trial.fresh();
    if (!copy.view || !copy.conceal) return;
    const compare = looking((battle) => {
      if (battle.toAct() === NOBODY) return;
      copy.copyFrom(battle);
      copy.conceal?.();
      const same = copy.toAct() !== battle.toAct() || viewOf(copy) === viewOf(battle);
      insist(same, 'view() changes with conceal(), so it shows a sealed choice.');
    });
    trial.trace(number, trial.fresh(), compare);
  },

  'equal situations are weighed alike': (trial, number) => {
    const words = new Int32Array(SITUATION_WORDS);
    const compare = looking((battle) => {
      if (battle.toAct() === NOBODY || !battle.situation?.(words)) return;
      const count = battle.legal(listed);
      battle.estimate?.(listed, count, estimates);
      const weighed = Array.from(
        listed.subarray(0, count),
        (action, i) => `${action}: ${estimates[i].toFixed(9)}`,
      ).join();
      const situation = `${battle.toAct()} ${words.join()}`;
      const before = trial.situations.get(situation) ?? weighed;
      insist(before === weighed, `situation() is as it was before, but the estimates are ${weighed}, not ${before}.`);
      trial.situations.set(situation, weighed);
    });
    trial.trace(number, trial.fresh(), compare);
  },

  'the recorder agrees with the battle': (trial, number) => {
    const { seats } = trial.matchup;
    const ledger = new Ledger(trial.engine, seats);
    const audit = looking((battle) =>
      seats.forEach(({ name }, seat) => {
        const [hp, down] = [battle.hp(seat), ledger.down[seat]];
        insist(hp === ledger.hp[seat], `${name} has ${hp} HP, but ${ledger.hp[seat]} by what the recorder was told.`);
        if (battle.toAct() !== NOBODY) return;
        insist(down === (hp === 0), `${name} ended on ${hp} HP, and was ${down ? '' : 'not '}recorded as fainted.`);
      }),
    );
    trial.trace(number, trial.fresh({ recorder: ledger }), audit);
  },
};

/** Side 0's wins less its losses over some battles, and the variance of that. */
type Lead = [lead: number, variance: number];

function leadOf(engine: Engine, setup: Setup, dice: SeededDice, battles: number): Lead {
  const match = new Match(engine, setup, dice);
  let [lead, decided] = [0, 0];
  for (let number = 0; number < battles; number++) {
    dice.start(number);
    naming(`battle ${number + 1}`, () => match.play());
    const gain = pointsOf(match.battle.outcome()) - 1;
    lead += gain;
    decided += gain * gain;
  }
  return [lead, decided];
}

function expectEven([lead, variance]: Lead): void {
  const errors = Math.abs(lead) / Math.sqrt(Math.max(1, variance));
  const gap = `won ${Math.abs(lead)} more battles than the other, which is ${errors.toFixed(1)} standard errors`;
  insist(errors <= BEYOND_CHANCE, `Whoever is listed ${lead > 0 ? 'first' : 'second'} ${gap}.`);
}

/** Each plays two arrangements of a setup's sides, in which the first place should win as often as it loses. */
const FAIRNESS_CHECKS: Record<string, (lead: (a: 0 | 1, b: 0 | 1) => Lead, battles: number) => Lead> = {
  'a mirror match is even': (lead) => {
    const both = [lead(0, 0), lead(1, 1)];
    both.forEach(expectEven);
    return [both[0][0] + both[1][0], both[0][1] + both[1][1]];
  },
  'swapping sides changes nothing beyond chance': (lead, battles) => {
    const [[there, decided], [back, decidedBack]] = [lead(0, 1), lead(1, 0)];
    return [there + back, decided + decidedBack - (there - back) ** 2 / (2 * battles)];
  },
};

/** Every check under every style. Nothing is played until one is run. */
export function conformanceChecks(
  engine: Engine,
  setups: readonly Setup[],
  { seed = 1, battles = 5, fairnessBattles = 200, styles = ['random', 'simple', 'greedy'] }: ConformanceOptions = {},
): Check[] {
  insist(setups.length > 0, 'There are no setups to check.');
  return styles.flatMap((style) => {
    const styled = setups.map((setup) => inStyle(setup, style));
    const exact = Object.entries(BATTLE_CHECKS).map(([name, check]) => ({
      name: `${name} (${style})`,
      run(): void {
        for (const setup of styled) {
          const trial = naming(nameOf(setup), () => new Tracer(engine, setup, seed));
          for (let number = 0; number < battles; number++)
            naming(`${nameOf(setup)}, battle ${number + 1}`, () => check(trial, number));
        }
      },
    }));
    const fair = Object.entries(FAIRNESS_CHECKS).map(([name, measure]) => ({
      name: `${name} (${style})`,
      run(): void {
        const total: Lead = [0, 0];
        styled.forEach((setup, i) =>
          naming(nameOf(setup), () => {
            const play = (a: 0 | 1, b: 0 | 1): Lead => {
              const dice = new SeededDice(seed, `${i}: ${a} vs ${b}`);
              return leadOf(engine, { ...setup, sides: [setup.sides[a], setup.sides[b]] }, dice, fairnessBattles);
            };
            const lead = measure(play, fairnessBattles);
            expectEven(lead);
            total[0] += lead[0];
            total[1] += lead[1];
          }),
        );
        naming('All matchups together', () => expectEven(total));
      },
    }));
    return fairnessBattles > 0 ? [...exact, ...fair] : exact;
  });
}
