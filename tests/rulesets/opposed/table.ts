/** A battle played by hand: actions in plain words, each with the dice that it rolls. */
import { expect } from 'vitest';
import { opposed } from '../../../src/rulesets/opposed/index.js';
import { MAX_ACTIONS, NOBODY, Outcome } from '../../../src/sim/battle.js';
import { Recorder } from '../../../src/sim/recorder.js';
import { ScriptedDice } from '../../../src/sim/scripted-dice.js';

export function resolve(name, sheet, houseRules = {}) {
  const problems = [];
  const context = { rules: opposed.rules.parse(houseRules), report: (problem) => problems.push(problem) };
  const build = opposed.resolve(name, opposed.sheet.parse(sheet), context);
  return { build, problems, messages: problems.map(({ message }) => message) };
}

/** A Fire Pokémon with Tackle, 50 HP and 10 in every other stat, unless told otherwise. */
export const mon = (stats = {}, sheet = {}) => ({
  types: ['Fire'],
  level: 5,
  moves: ['Tackle'],
  stats: { hp: 50, atk: 10, def: 10, spa: 10, spd: 10, spe: 10, ...stats },
  ...sheet,
});

export class Table {
  log = [];
  /** Each as `name id`. */
  events = [];
  private readonly dice = new ScriptedDice();

  /** A side is `{ items, ...sheets by name }`. */
  constructor(a, b, rules = {}, maxRounds = 50) {
    const tactics = { style: 'greedy', always: [], never: [] };
    const member = ([name, sheet]) => ({ name, build: resolve(name, sheet, rules).build, tactics });
    const side = ({ items = [], ...sheets }) => ({
      name: 'Side',
      trainers: [{ items, members: Object.entries(sheets).map(member) }],
    });
    const { engine } = opposed;
    const setup = { ruleset: 'opposed', rules: opposed.rules.parse(rules), field: {}, maxRounds };
    const matchup = engine.compile({ ...setup, sides: [side(a), side(b)] });
    this.names = matchup.seats.map(({ name }) => name);
    const recorder = (this.recorder = new Recorder(engine, matchup.seats));
    recorder.event = (seat, event) => this.events.push(`${this.names[seat]} ${engine.events[event].id}`);
    this.battle = matchup.battle({ dice: this.dice, recorder, log: (text) => this.log.push(text) });
    this.battle.reset();
  }

  /** Who must decide, or the first side's outcome. */
  get next() {
    const seat = this.battle.toAct();
    return seat === NOBODY ? Object.keys(Outcome)[this.battle.outcome()] : this.names[seat];
  }

  get options() {
    return [...this.legal()].map((action) => this.battle.describe(action));
  }

  get favourite() {
    const actions = this.legal();
    const worths = new Float64Array(actions.length);
    this.battle.estimate(actions, actions.length, worths);
    return this.options[worths.indexOf(Math.max(...worths))];
  }

  hp = (name) => this.battle.hp(this.names.indexOf(name));

  take(words, ...faces) {
    expect(this.options).toContain(words);
    this.dice.add(...faces);
    this.battle.apply(this.legal()[this.options.indexOf(words)]);
    this.dice.assertSpent();
    return this;
  }

  /** The first move against a plain defence. */
  attack(attackFace, defenceFace) {
    return this.take(this.options[0]).take('defend', attackFace, defenceFace);
  }

  /** The first move against a counter with the defender's first. */
  counter(...faces) {
    return this.take(this.options[0]).take(this.options[1], ...faces);
  }

  miss() {
    return this.attack(2, 19);
  }

  private legal() {
    const out = new Int32Array(MAX_ACTIONS);
    return out.subarray(0, this.battle.legal(out));
  }
}
