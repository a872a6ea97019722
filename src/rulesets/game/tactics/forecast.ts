/**
 * What an action can be expected to do, found by playing its steps on fixed dice, triggers and all. A forecast depends
 * only on what those steps read, so it is kept for every battle and matchup in which they would read the same.
 */
import { kept, type Book } from '../battle/book.js';
import type { Fighter } from '../battle/fighter.js';
import type { Scene } from '../battle/scene.js';
import type { Forecast } from './effect.js';
import { mentionsOf, type Mentions } from './mentions.js';
import { Key, Question, type Stance } from './question.js';

const MOST_FORECASTS = 100_000;
const MOST_PAIRS = 1000;
const STANCES = 3;

/** Where a question stands among those about one pair. */
const placeOf = (action: number, stance: Stance): number => (action + 1) * STANCES + stance;

const blanks = (count: number): undefined[] => new Array<undefined>(count).fill(undefined);

/** The forecasts of one book. */
export class Almanac {
  readonly mentions: Mentions;
  private readonly known = new Map<number, Forecast>();
  private readonly pairs = new Map<number, (Question | undefined)[]>();

  constructor(private readonly book: Book) {
    this.mentions = mentionsOf(book.game);
  }

  questionOf(action: number, actor: Fighter, other: Fighter, stance: Stance): Question {
    const { book } = this;
    const relation = actor === other ? 0 : actor.side === other.side ? 1 : 2;
    // Cantor's pairing gives each pair of repertoires a number of its own.
    const sum = actor.kit.repertoire + other.kit.repertoire;
    const pair = (sum * (sum + 1)) / 2 + other.kit.repertoire;
    const questions = kept(this.pairs, 3 * pair + relation, MOST_PAIRS, () => blanks(placeOf(book.actions.length, 0)));
    return (questions[placeOf(action, stance)] ??= new Question(book, this.mentions, action, stance, actor, other));
  }

  /** Kits of any HP share a forecast, unless it would put one of them out. */
  answer(question: Question, key: Key, scene: Scene, actor: Fighter, other: Fighter): Forecast {
    const shared = this.find(key) ?? this.keep(question.play(key, scene, actor, other, true));
    if (question.suits(shared, actor.kit, other.kit)) return shared;
    key.add(actor.kit.maxHp);
    key.add(other.kit.maxHp);
    return this.find(key) ?? this.keep(question.play(key, scene, actor, other, false));
  }

  private find({ key, check }: Key): Forecast | undefined {
    const forecast = this.known.get(key >> 2);
    return forecast?.check === check ? forecast : undefined;
  }

  private keep(forecast: Forecast): Forecast {
    if (this.known.size >= MOST_FORECASTS) this.known.clear();
    this.known.set(forecast.key >> 2, forecast);
    return forecast;
  }
}

/** A question about two fighters, with its last answer and the state in which that was given. */
class Enquiry {
  readonly kits = new Key();
  readonly ownMask: number;
  readonly otherMask: number;
  readonly varies: boolean;
  answer: Forecast | undefined = undefined;
  ownStatuses = 0;
  otherStatuses = 0;
  key = 0;
  check = 0;

  constructor(
    readonly question: Question,
    actor: Fighter,
    other: Fighter,
  ) {
    question.noteKits(this.kits, actor.kit, other.kit);
    this.ownMask = question.ownStatuses;
    this.otherMask = question.otherStatuses;
    this.varies = question.varies;
  }
}

/** The forecasts of one scene. */
export class Forecaster {
  private readonly key = new Key();
  private readonly count: number;
  /** By actor and other, and then by action and stance. */
  private readonly pairs: ((Enquiry | undefined)[] | undefined)[];

  constructor(
    private readonly scene: Scene,
    private readonly almanac: Almanac,
  ) {
    this.count = scene.fighters.length;
    this.pairs = blanks(this.count * this.count);
  }

  of(action: number, actor: Fighter, other: Fighter, stance: Stance): Forecast {
    const enquiry =
      this.pairs[actor.index * this.count + other.index]?.[placeOf(action, stance)] ??
      this.open(action, actor, other, stance);
    const { answer } = enquiry;
    const changed =
      ((actor.statuses & enquiry.ownMask) ^ enquiry.ownStatuses) |
      ((other.statuses & enquiry.otherMask) ^ enquiry.otherStatuses);
    return answer === undefined || changed !== 0 || enquiry.varies ? this.ask(enquiry, actor, other, changed) : answer;
  }

  private open(action: number, actor: Fighter, other: Fighter, stance: Stance): Enquiry {
    const pair = actor.index * this.count + other.index;
    const enquiries = (this.pairs[pair] ??= blanks(placeOf(this.scene.book.actions.length, 0)));
    const question = this.almanac.questionOf(action, actor, other, stance);
    return (enquiries[placeOf(action, stance)] = new Enquiry(question, actor, other));
  }

  private ask(enquiry: Enquiry, actor: Fighter, other: Fighter, changed: number): Forecast {
    const { scene, key } = this;
    const { question, kits, answer } = enquiry;
    key.key = kits.key;
    key.check = kits.check;
    if (enquiry.varies) question.noteState(key, scene, actor, other);
    if (answer !== undefined && changed === 0 && enquiry.key === key.key && enquiry.check === key.check) return answer;
    enquiry.key = key.key;
    enquiry.check = key.check;
    key.add((enquiry.ownStatuses = actor.statuses & enquiry.ownMask));
    key.add((enquiry.otherStatuses = other.statuses & enquiry.otherMask));
    return (enquiry.answer = this.almanac.answer(question, key, scene, actor, other));
  }
}
