/** A battle played by hand: actions in plain words, each with the dice that it rolls. */
import { action, Question, Verb } from '../../../src/rulesets/pointbuy/battle/actions.js';
import { STATUSES } from '../../../src/rulesets/pointbuy/catalog/statuses.js';
import { flood } from '../../../src/rulesets/pointbuy/grid/flood.js';
import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { MAX_ACTIONS, NOBODY, Outcome } from '../../../src/sim/battle.js';
import { Purpose, streamsOf } from '../../../src/sim/dice.js';
import { ScriptedDice } from '../../../src/sim/scripted-dice.js';
import { resolve } from '../../fixtures/pointbuy-sheets.js';

/** Thrown through the engine to stop it at a roll that the test has yet to make. */
class Pause extends Error {}

export class Table {
  log = [];
  private readonly matchup;
  private readonly script = [];
  private readonly actions = [];
  private battle;
  /** The kind of roll at which the battle has stopped. */
  private wanted;

  /** A side is a list of trainers, and a trainer is `{ items, ...sheets by name }`. Prices are not checked. */
  constructor(sides, { rules = {}, field = {}, maxRounds = 50, dice = [] } = {}) {
    const parsed = pointbuy.rules.parse(rules);
    const member = ([name, { tactics, ...sheet }]) => {
      const { build, problems } = resolve(sheet, { name, rules: parsed });
      if (!build) throw new Error(JSON.stringify(problems));
      return { name, build, tactics: { style: 'simple', always: [], never: [], ...tactics } };
    };
    const trainer = ({ items = [], ...sheets }) => ({ items, members: Object.entries(sheets).map(member) });
    this.matchup = pointbuy.engine.compile({
      ruleset: 'pointbuy',
      rules: parsed,
      field: pointbuy.field.parse(field),
      maxRounds,
      sides: sides.map((trainers, i) => ({ name: `Side ${i}`, trainers: trainers.map(trainer) })),
    });
    this.step(dice);
  }

  /** Who must decide; or `initiative` or `saves`, if those rolls are due; or the first side's outcome. */
  get next() {
    if (this.wanted) return this.wanted === 'save' ? 'saves' : this.wanted;
    const seat = this.battle.toAct();
    if (seat !== NOBODY) return this.matchup.seats[seat].name;
    return Object.keys(Outcome).find((key) => Outcome[key] === this.battle.outcome());
  }

  /** What can be chosen now, moving apart. */
  get options() {
    return [...this.legal().keys()].filter((words) => !/^(double )?move to/.test(words));
  }

  get simple() {
    return this.battle.describe(this.battle.simple());
  }

  hp = (name) => this.fighter(name).hp;
  left = (name) => this.fighter(name).initiative;
  at = (name) => this.battle.scene.arena.label(this.fighter(name).x, this.fighter(name).y);
  canMoveTo = (label) => this.walk(`move to ${label}`) !== undefined;

  /** Each status with its volatility. */
  statuses(name) {
    const { statuses, volatility } = this.fighter(name);
    return Object.fromEntries(STATUSES.flatMap((status, i) => ((statuses >> i) & 1 ? [[status, volatility[i]]] : [])));
  }

  /** The faces in seat order, then any toss for a tie. */
  initiative(...faces) {
    return this.expect('initiative').step(faces);
  }

  saves(...faces) {
    return this.expect('saves').step(faces);
  }

  /** As in `Red: Hit on Blue` or `Red: wait, then move to C1`. A Pokémon stays put unless told otherwise. */
  do(sentence, ...dice) {
    const [name, words] = sentence.split(/: (.*)/);
    const [first, then] = words.split(', then ');
    this.expect(name).actions.push(this.find(first));
    this.replay([...this.script, ...dice]);
    if (!this.wanted && this.battle.toAct() !== NOBODY && this.battle.scene.question === Question.afterwards) {
      this.actions.push(this.find(then ?? 'stay'));
    } else if (then) this.actions.push(this.find(then));
    return this.step(dice);
  }

  /** Everyone waits out the round. */
  rest() {
    while (!this.wanted) this.do(`${this.next}: wait`);
    return this;
  }

  /** By how much an attack's accuracy bonus beats the defense bonus, found by trying each defense face against a 4. */
  edge(sentence) {
    const [name, words] = sentence.split(': ');
    this.expect(name).actions.push(this.find(words));
    const hits = [1, 2, 3, 4, 5, 6, 7, 8].filter((face) => {
      this.replay([...this.script, 4, face]);
      return this.wanted === 'damage';
    });
    this.actions.pop();
    this.step([]);
    return hits.length - 4;
  }

  /** What the trainer to act would know of the orders so far: whom the battle asks next once they are concealed. */
  afterConcealing(words) {
    this.battle.conceal();
    this.battle.apply(this.find(words));
    const { next } = this;
    this.step([]);
    return next;
  }

  private expect(next) {
    if (this.next !== next) throw new Error(`Next is ${this.next}, not ${next}.\n${this.log.join('\n')}`);
    return this;
  }

  private step(faces) {
    this.script.push(...faces);
    this.replay(this.script).assertSpent();
    if (![undefined, 'initiative', 'save'].includes(this.wanted)) {
      throw new Error(`A roll too many (${this.wanted}).\n${this.log.join('\n')}`);
    }
    return this;
  }

  /** The engine runs on from an action into the next round's rolls, so each step plays the battle again from the start. */
  private replay(script) {
    const dice = new ScriptedDice(...script);
    let rolled = 0;
    const roll = (sides, stream) => {
      if (rolled++ < script.length) return dice.roll(sides);
      const uses = (purpose) => this.matchup.seats.some((_, seat) => streamsOf(seat) + Purpose[purpose] === stream);
      throw new Pause(Object.keys(Purpose).find(uses));
    };
    this.log = [];
    this.wanted = undefined;
    this.battle = this.matchup.battle({ dice: { roll }, log: (text, kind) => kind !== 'map' && this.log.push(text) });
    try {
      this.battle.reset();
      for (const chosen of this.actions) this.battle.apply(chosen);
    } catch (error) {
      if (!(error instanceof Pause)) throw error;
      this.wanted = error.message;
    }
    return dice;
  }

  private fighter(name) {
    return this.battle.scene.fighters.find(({ kit }) => kit.name === name);
  }

  private legal() {
    const out = new Int32Array(MAX_ACTIONS);
    return new Map([...out.subarray(0, this.battle.legal(out))].map((one) => [this.battle.describe(one), one]));
  }

  private find(words) {
    const found = /^(double )?move to/.test(words) ? this.walk(words) : this.legal().get(words);
    if (found === undefined) throw new Error(`${this.next} cannot "${words}", only: ${this.options.join('; ')}.`);
    return found;
  }

  /** Any square within reach, where `legal` has only a shortlist. */
  private walk(words) {
    const { arena, allowance, question, fighters, decider, inPlay, rules } = this.battle.scene;
    const double = words.startsWith('double');
    if (question !== Question.turn && (double || question !== Question.afterwards)) return undefined;
    const square = [...arena.xs.keys()].find((i) => words.endsWith(` ${arena.label(arena.xs[i], arena.ys[i])}`));
    const mover = fighters[decider];
    flood.search(mover.gait, mover, inPlay, allowance * (double ? rules.doubleMove : 1));
    if (!flood.includes(mover.gait, square)) return undefined;
    return action(double ? Verb.doubleMove : Verb.move, 0, square);
  }
}

/** A Dragon with a d8, 20 HP, no bonuses and Hit, a bare Normal attack. An attack's keys go to Hit; `also` is a second. */
export function mon({ effects, damage, range, targets, type = 'Normal', accuracy, also, ...sheet } = {}) {
  const hit = { name: 'Hit', slot: 'main', type, accuracy, effects, damage, range, targets };
  const more = also ? [{ name: 'Other', slot: 'secondary', type: 'Normal', ...also }] : [];
  return { types: ['Dragon'], die: 8, attacks: [hit, ...more], ...sheet };
}

/** Red, with Pink if given, against Blue, with Cyan. Unless a map is given, Red is at E1 and Blue at F1. */
export function fight(red = {}, blue = {}, { pink, cyan, map = '....AB....', field, ...options } = {}) {
  const side = (sheets) => Object.entries(sheets).flatMap(([name, keys]) => (keys ? [{ [name]: mon(keys) }] : []));
  const sides = [side({ Red: red, Pink: pink }), side({ Blue: blue, Cyan: cyan })];
  return new Table(sides, { field: { map, ...field }, ...options });
}

/** A fight of two in which Red has one turn and then Blue has one. */
export const duel = (red, blue, options) => fight(red, blue, options).initiative(2, 1);

/** Red's Hit lands, with these dice to follow. */
export const landed = (table, ...dice) => table.do('Red: Hit on Blue', 8, 1, ...dice);

/** Blue's Hit lands. */
export const answered = (table, ...dice) => table.do('Blue: Hit on Red', 8, 1, ...dice);
