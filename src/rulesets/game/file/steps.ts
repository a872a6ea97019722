/** The steps of one action or trigger. */
import { nameKey } from '../../../sim/names.js';
import type { Path } from '../../../sim/ruleset.js';
import { MOMENT_VALUES, MOMENTS, NO_KIND, partsOf, type Expr, type Step, type Test, type Who } from '../game.js';
import type { Formulas } from './formulas.js';
import type { Fault, NameList } from './names.js';
import type { Formula, WrittenAbility, WrittenStep, WrittenSteps } from './schema.js';
import { call, constant, plainScope, type Local, type Placed, type Scope } from './scope.js';

/** What the steps of a whole game share. */
export interface StepContext {
  formulas: Formulas;
  fault: Fault;
  labels: string[];
  tallies: NameList;
  /** By status: how long it lasts unless a step says. */
  durations: (Placed | undefined)[];
  actions: WrittenAbility[];
}

/** Where a key was written, which for one that is inherited is in another entry. */
export type PathOf = (key: string) => Path;

/** Keys that mean nothing without another. */
const COMPANIONS: [keyof WrittenStep, keyof WrittenStep][] = [
  ...(['against', 'hitIf', 'criticalIf', 'hit', 'miss'] as const).map((key): [typeof key, 'roll'] => [key, 'roll']),
  ['critical', 'criticalIf'],
  ['else', 'if'],
  ['kind', 'damage'],
  ['spill', 'damage'],
  ['turns', 'apply'],
  ['within', 'to'],
];

/** Whom a step affects, if it or one that holds it says `to`. */
type To = Who | undefined;

/** A `kind` that is worked out. Any other text is a word, whatever its signs. */
export const KIND_FORMULA = /^(if ?\(|(self|target)\.)/i;

const local = (index: number): Expr => ({ is: 'local', index });

export class StepReader {
  /** How many locals there are so far. */
  count = MOMENT_VALUES;
  private openRolls = 0;
  private readonly locals = new Map<string, Local>();
  /** The rolls with effects beside them, and no `hit`, `miss` or `critical`. */
  private readonly bareRolls = new Map<Test, Path>();

  constructor(
    private readonly context: StepContext,
    private readonly given: readonly Placed[],
    private readonly ability: WrittenAbility,
  ) {
    const values: readonly string[] = ability.on ? MOMENTS[ability.on] : [];
    values.forEach((name, index) => {
      this.locals.set(name, { name, value: name === 'kind' ? context.formulas.word(local(index)) : local(index) });
    });
    if (!values.includes('roll')) return;
    this.nameMargin(0);
    this.openRolls = 1;
  }

  scope(path: Path): Scope {
    return { ...plainScope(path), aimed: true, locals: this.locals, given: this.given };
  }

  /** All that an action or trigger does. */
  steps(written: WrittenStep, at: PathOf): Step[] {
    const steps = this.step(written, at, undefined);
    for (const [test, path] of this.bareRolls) {
      const reads = (tree: unknown): number =>
        [...partsOf(tree)].filter((part) => part.is === 'local' && [0, 1, 2].includes(part.index - test.local)).length;
      if (reads(steps) === reads(test))
        this.context.fault(path, 'Nothing depends on this roll.', 'Put what it does on a hit under "hit".', true);
    }
    return steps;
  }

  private step(step: WrittenStep, at: PathOf, to: To): Step[] {
    for (const [key, other] of COMPANIONS) {
      if (step[key] !== undefined && step[other] === undefined)
        this.context.fault(
          at(key),
          `"${key}" means nothing without "${other}" beside it.`,
          'Check the indentation.',
          true,
        );
    }
    const later = Object.keys(step.let ?? {});
    const read = (key: 'if' | 'repeat' | 'within'): Expr | undefined =>
      step[key] === undefined ? undefined : this.context.formulas.read(step[key], { ...this.scope(at(key)), later });
    const [within, test, times] = [read('within'), read('if'), read('repeat')];
    const affected = step.to === undefined ? to : step.to === 'self' ? 'self' : 'target';
    let steps = this.effects(step, at, affected);
    if (times) steps = [{ is: 'repeat', times, steps }];
    if (test) {
      const otherwise = this.list(step.else, at('else'), affected);
      steps = [{ is: 'if', test, label: this.label(String(step.if)), then: steps, else: otherwise }];
    }
    return step.to === 'foes' || step.to === 'allies'
      ? [{ is: 'each', foes: step.to === 'foes', within, steps }]
      : steps;
  }

  private list(written: WrittenSteps | undefined, path: Path, to: To): Step[] {
    if (!Array.isArray(written)) return written ? this.step(written, (key) => [...path, key], to) : [];
    return written.flatMap((step, index) => this.step(step, (key) => [...path, index, key], to));
  }

  private read(formula: Formula, path: Path): Expr {
    return this.context.formulas.read(formula, this.scope(path));
  }

  private label(text: string): number {
    const { labels } = this.context;
    return labels.includes(text) ? labels.indexOf(text) : labels.push(text) - 1;
  }

  /** The local of this name, which is new unless it has been named before. */
  private declare(name: string, afresh = false): number {
    const known = afresh ? undefined : this.locals.get(nameKey(name))?.value;
    const index = known?.is === 'local' ? known.index : this.count++;
    this.locals.set(nameKey(name), { name, value: local(index) });
    return index;
  }

  private assign(name: string, value: Expr): Step {
    const index = this.declare(name);
    const { formulas } = this.context;
    const named = formulas.words.has(value) ? formulas.word(local(index)) : local(index);
    this.locals.set(nameKey(name), { name, value: named, faces: value.is === 'dice' });
    return { is: 'let', index, value, label: this.label(name) };
  }

  private nameMargin(roll: number): void {
    this.locals.set('margin', { name: 'margin', value: call('-', local(roll), local(roll + 1)) });
  }

  private effects(step: WrittenStep, at: PathOf, to: To): Step[] {
    const who = to ?? 'target';
    const { fault, formulas, tallies, durations } = this.context;
    const { statuses, actions } = formulas.vocabulary;
    const steps: Step[] = [];
    for (const [name, formula] of Object.entries(step.let ?? {}))
      steps.push(this.assign(name, formulas.readAny(formula, this.scope([...at('let'), name]))));
    if (step.roll !== undefined) steps.push(this.test(step, step.roll, at, to));
    if (step.damage !== undefined) {
      const [amount, kind] = [this.read(step.damage, at('damage')), this.kind(step.kind, at('kind'))];
      steps.push({ is: 'damage', who, amount, kind, spill: step.spill ?? true, dealt: this.declare('dealt') });
    }
    const revives = this.ability.on === 'down' || this.ability.target === 'fallen';
    if (step.heal !== undefined) steps.push({ is: 'heal', who, amount: this.read(step.heal, at('heal')), revives });
    for (const key of ['set', 'add'] as const) {
      for (const [name, formula] of Object.entries(step[key] ?? {}))
        steps.push(...this.change(name, formula, key === 'set', [...at(key), name], to));
    }
    for (const index of statuses.needAll(step.apply, at('apply'), fault)) {
      const usual = durations[index];
      const turns =
        step.turns === undefined
          ? usual && formulas.writeOut(usual, { ...plainScope(usual.path), self: who })
          : this.read(step.turns, at('turns'));
      steps.push({ is: 'apply', who, index, turns });
    }
    for (const index of statuses.needAll(step.remove, at('remove'), fault)) steps.push({ is: 'remove', who, index });
    if (step.advance !== undefined)
      steps.push({ is: 'advance', who: to ?? 'self', by: this.read(step.advance, at('advance')) });
    for (const index of actions.needAll(step.use, at('use'), fault)) steps.push(this.use(index, to));
    steps.push(...this.list(step.do, at('do'), to));
    if (step.tally !== undefined) steps.push({ is: 'tally', index: tallies.add(step.tally) });
    if (step.end) steps.push({ is: 'end', who: to ?? 'self', how: step.end });
    return steps;
  }

  /** An action keeps its own sort of target when another uses it. */
  private use(index: number, to: To): Step {
    const { target = 'foe', targets } = this.context.actions[index] ?? {};
    // Where the user of it has several targets already, it is taken once for each.
    const spreads = targets === 'all' && target !== 'fallen' && to !== 'target' && this.ability.targets === undefined;
    if (spreads && target !== 'self')
      return { is: 'each', foes: target === 'foe', steps: [{ is: 'use', who: 'target', index }] };
    const amongFriends = to !== undefined || (this.ability.target ?? 'foe') !== 'foe';
    const own = target === 'self' || (target !== 'foe' && !amongFriends);
    return { is: 'use', who: own ? 'self' : (to ?? 'target'), index };
  }

  private test(step: WrittenStep, written: Formula, at: PathOf, to: To): Step {
    if (step.against === undefined && step.hitIf === undefined)
      this.context.fault(
        at('roll'),
        'A roll needs "against" beside it.',
        'Add the number or roll that it must reach.',
        true,
      );
    const [roll, against] = [this.read(written, at('roll')), this.read(step.against ?? 0, at('against'))];
    const names = ['roll', 'against', 'natural', 'margin'];
    const outer = names.flatMap((name) => this.locals.get(name) ?? []);
    const [first] = names.slice(0, 3).map((name) => this.declare(name, true));
    this.nameMargin(first);
    const hitIf = this.read(step.hitIf ?? 'roll >= against', at('hitIf'));
    const criticalIf = step.criticalIf === undefined ? undefined : this.read(step.criticalIf, at('criticalIf'));
    this.openRolls++;
    const [hit, miss] = [this.list(step.hit, at('hit'), to), this.list(step.miss, at('miss'), to)];
    const critical = step.critical && this.list(step.critical, at('critical'), to);
    // A roll within another gives the names back.
    if (--this.openRolls > 0) for (const each of outer) this.locals.set(nameKey(each.name), each);
    const test: Test = { is: 'test', local: first, roll, against, hitIf, criticalIf, hit, miss, critical };
    if (!(step.hit ?? step.miss ?? step.critical) && (step.damage ?? step.heal ?? step.apply ?? step.do) !== undefined)
      this.bareRolls.set(test, at('roll'));
    return test;
  }

  /** A word, or a stat, `with` or formula that gives one. */
  private kind(written: string | undefined, path: Path): Expr {
    if (written === undefined) return constant(NO_KIND);
    const { formulas } = this.context;
    const { words, statNames, stats } = formulas.vocabulary;
    const given = this.given.find(({ name }) => nameKey(name) === nameKey(written));
    if (given) formulas.used.add(given);
    const [name, scope] = [String(given?.formula ?? written), this.scope(path)];
    if (KIND_FORMULA.test(name)) return formulas.ofKind(true, formulas.readAny(name, scope), scope);
    const stat = statNames.find(name);
    if (stat !== undefined && stats[stat].kind === 'word') return formulas.stat(stats[stat], 'self', scope);
    return constant(words.add(name));
  }

  private change(written: string, formula: Formula, afresh: boolean, path: Path, to: To): Step[] {
    const { fault, formulas } = this.context;
    const { stats, statNames } = formulas.vocabulary;
    const [, owner, name] = /^(?:(target|self)\.)?(.*)$/is.exec(written) ?? ['', '', written];
    const changed = (old: Expr, scope: Scope): Expr => {
      const value = formulas.readAny(formula, scope);
      if (afresh) return formulas.ofKind(formulas.words.has(old), value, scope);
      return call('+', ...[old, value].map((each) => formulas.ofKind(false, each, scope)));
    };
    const known = owner ? undefined : this.locals.get(nameKey(name))?.value;
    if (known?.is === 'local') return [this.assign(name, changed(known, this.scope(path)))];
    const slot = changeable(name, path, formulas, fault);
    const who = owner?.toLowerCase() === 'target' ? 'target' : 'self';
    if (slot === undefined) return [];
    if (!owner && to === 'target')
      fault(path, `With "to", "${name}" could be either's.`, `Write target.${name} or self.${name}.`);
    const stat = stats[statNames.add(name)];
    const scope: Scope = { ...this.scope(path), setting: { stat, who } };
    const value = changed(formulas.stat(stat, who, scope), afresh ? scope : this.scope(path));
    return [{ is: 'set', who, slot, value, label: this.label(name), afresh }];
  }
}

/** The slot of a stat that a rule may change or spend. */
export function changeable(name: string, path: Path, { vocabulary }: Formulas, fault: Fault): number | undefined {
  const index = vocabulary.statNames.need(name, path, fault);
  if (index === undefined) return undefined;
  const { slot, kind } = vocabulary.stats[index];
  if (index < 2) fault(path, `"${name}" cannot be changed this way.`, 'Use "damage" or "heal".');
  else if (kind === 'dice') fault(path, `"${name}" holds dice, which cannot change.`, 'Let a status add to it.');
  else return slot;
  return undefined;
}
