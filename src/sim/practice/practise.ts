/** The practice of a matchup: from a setup to each practising side's lesson. The seed and the setup decide all of it. */
import { restyled, type Engine, type Habit, type Lesson, type Setup, type Side } from '../battle.js';
import { SeededDice } from '../dice.js';
import { matchupKey, Pulse } from '../jobs.js';
import { Match, type MatchOptions } from '../match.js';
import { pointsOf } from '../recorder.js';
import { Learner, MARGIN } from './learner.js';

export const USUAL_PRACTICE = 100_000;
/** The work of a battle of practice, with its share of the exams, against that of a battle of a long run. */
export const PRACTICE_WORK = 5;

/** The share of the practice in which `greedy` is not yet overruled, while the first values form. */
const WARM_UP = 0.05;
/** Practice that finds a way to stall ends once it has taken this many times the rounds that it began with. */
const MOST_DRAG = 4;
/** The lesson is tried with each of these margins, on this share of the practice's battles, within these bounds. */
const MARGINS = [0.01, 0.04];
const EXAM = { share: 0.1, least: 400, most: 10_000 };
/** Standard errors by which a lesson must beat `greedy` to be kept. */
const CLEAR_GAIN = 1.7;
/** Mixed policies circle round their balance, so their lesson is the mean of this many looks at the later half of practice. */
const LOOKS = 50;
/** What `greedy` may gain over a mixed lesson against the other side's, which is never quite in balance. */
const MIXED_SLACK = 0.05;
const MOST_HABITS = 3;

/** The battles that a side has yet to practise for. */
function practiceOf(side: Side): number {
  let battles = 0;
  for (const { members } of side.lesson ? [] : side.trainers)
    for (const { tactics } of members)
      if (tactics.style === 'learned') battles = Math.max(battles, tactics.practice ?? USUAL_PRACTICE);
  return battles;
}

export const practiceIn = ({ sides }: Setup): number => practiceOf(sides[0]) + practiceOf(sides[1]);

/** With one side about to practise afresh. Its members keep their `always` and `never`, and its foe any lesson. */
export function withPupil(setup: Setup, side: 0 | 1, practice: number): Setup {
  const { name, trainers } = restyled(setup.sides[side], { style: 'learned', practice });
  const [a, b] = setup.sides.with(side, { name, trainers });
  return { ...setup, sides: [a, b] };
}

export function withLessons(setup: Setup, lessons: readonly (Lesson | null | undefined)[]): Setup {
  const [a, b] = setup.sides.map((side, at) => (lessons[at] ? { ...side, lesson: lessons[at] } : side));
  return { ...setup, sides: [a, b] };
}

/** With `learned` sides that have nothing to practise and have learned nothing, and so play as `greedy` does. */
export function unpractised(setup: Setup): Setup {
  const blank = (side: Side): Lesson | null => (practiceOf(side) > 0 ? { battles: 0, habits: [] } : null);
  return practiceIn(setup) > 0 ? withLessons(setup, setup.sides.map(blank)) : setup;
}

/** One side's half-points in each battle of an exam, and how it departed from `greedy` there. */
interface Exam {
  points: Int8Array;
  habits: Habit[];
}

/** By how much one exam beat another on the same dice, and by how many standard errors when it is given some slack. */
function gainOver({ points }: Exam, other: Exam, slack = 0): { gain: number; errors: number } {
  let [sum, squares] = [0, 0];
  points.forEach((own, i) => {
    sum += own - other.points[i];
    squares += (own - other.points[i]) ** 2;
  });
  const error = Math.sqrt(1 + squares - (sum * sum) / points.length);
  return { gain: sum / 2 / points.length, errors: (sum + 2 * slack * points.length) / error };
}

class MeanWeights {
  private readonly sums: Float32Array;
  private looks = 0;

  constructor(private readonly weights: Float32Array) {
    this.sums = new Float32Array(weights.length);
  }

  look(): void {
    const { sums, weights } = this;
    for (let i = 0; i < sums.length; i++) sums[i] += weights[i];
    this.looks++;
  }

  /** Puts the means in the weights' place. */
  settle(): void {
    this.look();
    this.weights.set(this.sums.map((sum) => sum / this.looks));
  }
}

class Practice {
  private readonly battles: number[];

  constructor(
    private readonly engine: Engine,
    private readonly setup: Setup,
    private readonly seed: number,
    private readonly pulse: Int32Array,
  ) {
    this.battles = setup.sides.map(practiceOf);
  }

  lessons(): (Lesson | null)[] {
    const drafts = this.train();
    const [first, second] = drafts.map((own) => own?.[0]);
    const chosen =
      first?.policy?.mixed && second
        ? this.together([first, second])
        : drafts.map((own, side) => own && this.bestOf(own, side, drafts[1 - side]?.[0]));
    return chosen.map((lesson, side) =>
      drafts[side] ? (lesson ?? { battles: drafts[side][0].battles, habits: [] }) : null,
    );
  }

  private table(
    setup: Setup,
    purpose: string,
    practice: MatchOptions['practice'],
  ): [Match, (number: number) => number] {
    const { pulse } = this;
    const dice = new SeededDice(this.seed, `${purpose} ${matchupKey(setup)}`);
    const match = new Match(this.engine, setup, dice, {
      remember: true,
      practice,
      onThought: () => void pulse[Pulse.beats]++,
    });
    const play = (number: number): number => {
      dice.start((pulse[Pulse.battle] = number));
      match.play();
      return pointsOf(match.battle.outcome());
    };
    return [match, play];
  }

  /** For each side that practises, its lesson under each margin. When both do, they take turns, so that each meets the other's best. */
  private train(): (Lesson[] | undefined)[] {
    const { battles } = this;
    const sealed = this.engine.compile(this.setup).battle({ dice: new SeededDice(0, '') }).conceal !== undefined;
    const mixed = sealed && battles.every((count) => count > 0);
    const learners = battles.map((count) => (count > 0 ? new Learner(mixed) : undefined));
    const [match, play] = this.table(this.setup, 'practice', { learners });
    const [most, played] = [Math.max(...battles), [0, 0]];
    const warmUp = Math.ceil(WARM_UP * most);
    let [rounds, mostRounds] = [0, Infinity];
    const means = learners.map((learner) => (mixed && learner ? new MeanWeights(learner.weights) : undefined));
    const lookEvery = Math.ceil(most / 2 / LOOKS);
    for (let number = 0; number < most && rounds < mostRounds; number++) {
      if (number === warmUp) mostRounds = (MOST_DRAG * rounds) / WARM_UP;
      learners.forEach((learner, side) => {
        if (!learner || number >= battles[side]) return;
        learner.margin = number < warmUp ? 1 : MARGIN;
        learner.studying = true;
        const score = play(2 * number + side) / 2;
        learner.review(side === 0 ? score : 1 - score);
        learner.studying = false;
        played[side]++;
        rounds += match.battle.round() + 1;
      });
      if (2 * number >= most && number % lookEvery === 0) for (const mean of means) mean?.look();
    }
    for (const mean of means) mean?.settle();
    return learners.map((learner, side) => {
      const weights = learner?.packed();
      return weights === undefined
        ? undefined
        : MARGINS.map((margin) => ({ battles: played[side], habits: [], policy: { weights, margin, mixed } }));
    });
  }

  private exam(side: number, own: Lesson | undefined, other: Lesson | undefined): Exam {
    const length = Math.max(EXAM.least, Math.min(EXAM.most, Math.ceil(EXAM.share * this.battles[side])));
    const found = new Map<string, Habit & { gain: number }>();
    const onDeparture = (seat: number, does: string, instead: string, gain: number): void => {
      const { name: member, side: its } = match.matchup.seats[seat];
      if (its !== side) return;
      const key = JSON.stringify([seat, does, instead]);
      const habit = found.get(key) ?? { member, does, instead, perBattle: 0, gain: 0 };
      found.set(key, habit);
      habit.perBattle++;
      habit.gain += gain;
    };
    const lessons = side === 0 ? [own, other] : [other, own];
    const [match, play] = this.table(withLessons(this.setup, lessons), 'exam', { onDeparture });
    const points = Int8Array.from({ length }, (_, number) => (side === 0 ? play(number) : 2 - play(number)));
    const habits = [...found.values()].sort((a, b) => b.gain - a.gain).slice(0, MOST_HABITS);
    return {
      points,
      habits: habits.map(({ member, does, instead, perBattle }) => ({
        member,
        does,
        instead,
        perBattle: perBattle / length,
      })),
    };
  }

  /**
   * The draft that most clearly beats `greedy` on fresh dice, if any does. Against a side that has practised too, good
   * play may only hold its own, so there it is enough to do no worse, and to beat `greedy` against that side unpractised.
   */
  private bestOf(drafts: readonly Lesson[], side: number, rival: Lesson | undefined): Lesson | undefined {
    const usual = this.exam(side, undefined, rival);
    const tried = drafts.map((draft) => {
      const exam = this.exam(side, draft, rival);
      return { lesson: { ...draft, habits: exam.habits }, ...gainOver(exam, usual) };
    });
    const [best] = tried.sort((a, b) => b.gain - a.gain);
    if (best.errors >= CLEAR_GAIN) return best.lesson;
    if (!rival || best.errors <= -CLEAR_GAIN) return undefined;
    const alone = gainOver(this.exam(side, best.lesson, undefined), this.exam(side, undefined, undefined));
    return alone.errors >= CLEAR_GAIN ? best.lesson : undefined;
  }

  /**
   * Mixed lessons answer each other: a side that went back to `greedy` alone could be counted on. So both are kept if
   * either beats `greedy`, unless one is far worse than `greedy` against the other.
   */
  private together(drafts: readonly Lesson[]): (Lesson | undefined)[] {
    const tried = drafts.map((draft, side) => {
      const [usual, exam] = [undefined, draft].map((own) => this.exam(side, own, drafts[1 - side]));
      const alone = gainOver(this.exam(side, draft, undefined), this.exam(side, undefined, undefined));
      return {
        lesson: { ...draft, habits: exam.habits },
        gains: Math.max(gainOver(exam, usual).errors, alone.errors) >= CLEAR_GAIN,
        holds: gainOver(exam, usual, MIXED_SLACK).errors > -CLEAR_GAIN,
      };
    });
    const worthwhile = tried.some(({ gains, holds }) => gains && holds);
    return tried.map(({ lesson, holds }) => (worthwhile && holds ? lesson : undefined));
  }
}

/** A lesson for each side that had practice to do. */
export function practise(
  engine: Engine,
  setup: Setup,
  seed: number,
  pulse: Int32Array = new Int32Array(Pulse.length),
): (Lesson | null)[] {
  return new Practice(engine, setup, seed, pulse).lessons();
}
