/** `rules.limits` on a point-buy build: whether it keeps to them, and where its sheet does not. */
import { breaches, limitsOf, mostOf } from '../../../sim/limits.js';
import type { Path } from '../../../sim/ruleset.js';
import type { Report } from '../../shared/lookup.js';
import type { Build } from '../build.js';
import type { Rules } from '../rules.js';
import { TYPING_IDS } from './bill.js';
import { counts } from './counts.js';
import { isShove, nameOf, RECOVER } from './names.js';

export function breachCount(build: Build, rules: Rules): number {
  const limits = limitsOf(rules);
  return limits ? breaches(counts(build, rules), limits).length : 0;
}

/** How many steps of a purchase it may have. */
export function roomFor(id: string, build: Build, rules: Rules): number {
  const limits = limitsOf(rules);
  return limits ? mostOf(id, counts(build, rules), limits) : Infinity;
}

/** A purchase as one line of a sheet has it. */
interface Entry {
  id: string;
  steps: number;
  path: Path;
  /** The move that it is bought for, or "It". */
  owner: string;
  /** So many steps of it, as the sheet would show them. */
  text: (steps: number) => string;
}

const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

function entriesOf(build: Build, rules: Rules): Entry[] {
  const { baseline } = rules;
  const entries: Entry[] = [];
  const add = (id: string, steps: number, path: Path, text: Entry['text'], owner = 'It'): void => {
    if (steps > 0) entries.push({ id, steps, path, owner, text });
  };
  // Of several that are counted together, the line to blame is the first one too many.
  const each = (id: string, paths: Path[], one: string, many?: string): void =>
    paths.forEach((path, at) => add(id, at + 1, path, (steps) => counted(steps, one, many)));
  const reach = (move: Build['attacks' | 'powers'][number], path: Path, range: number): void => {
    const { name, dice, targets } = move;
    add('damage', dice - 1, [...path, 'damage'], (steps) => `${steps + 1}d${rules.damageDie}`, name);
    add('range', move.range - range, [...path, 'range'], (steps) => `Range ${range + steps}`, name);
    add('targets', targets - 1, [...path, 'targets'], (steps) => counted(steps + 1, 'target'), name);
  };

  add('hp', build.hp - baseline.hp, ['hp'], (steps) => `${baseline.hp + steps} HP`);
  add('defense', build.defense, ['defense'], (steps) => `Defense +${steps}`);
  add('save', build.save, ['save'], (steps) => `Save +${steps}`);
  add('agility', build.agility, ['agility'], (steps) => `Agility +${steps}`);
  add('move', build.move - baseline.move, ['move'], (steps) => `Move ${baseline.move + steps}`);
  for (const list of ['traits', 'moveTypes'] as const)
    build[list].forEach((id, at) => add(id, 1, [list, at], () => nameOf(list, id, rules)));
  build.attacks.forEach((attack, at) => {
    const path = ['attacks', at];
    add('accuracy', attack.accuracy, [...path, 'accuracy'], (steps) => `Accuracy +${steps} before STAB`, attack.name);
    reach(attack, path, baseline.range);
    attack.effects.forEach((id, index) => {
      const text = (steps: number): string => nameOf('effects', id, rules) + (isShove(id) ? ` ${steps}` : '');
      add(id, isShove(id) ? attack.squares : 1, [...path, 'effects', index], text, attack.name);
    });
  });
  build.powers.forEach((power, at) => {
    const family = nameOf('powers', power.id, rules);
    add(power.id, 1, ['powers', at], () => (power.name === family ? family : `${power.name} (a form of ${family})`));
    if (power.id === RECOVER) reach(power, ['powers', at], baseline.healingRange);
  });
  for (const slot of ['secondary', 'encounter']) {
    const paths = build.attacks.flatMap((attack, at) => (attack.slot === slot ? [['attacks', at]] : []));
    each(slot, paths, `${slot} attack`);
  }
  const once = build.powers.flatMap(({ encounter }, at) => (encounter ? [['powers', at]] : []));
  each('encounter-power', once, 'encounter power');
  for (const [multiplier, id] of TYPING_IDS) {
    const paths = Object.entries(build.chart).flatMap(([type, own]) => (own === multiplier ? [['chart', type]] : []));
    const kind = id.replace('typing-', '').replace('-', ' ');
    each(id, paths, kind, kind.replace(/y$/, 'ie').replace(/ss$/, 'sse') + 's');
  }
  return entries;
}

const TOGETHER = /^(secondary|encounter|encounter-power|typing-.*)$/;

export function checkLimits(build: Build, rules: Rules, report: Report): void {
  const limits = limitsOf(rules);
  if (!limits) return;
  const held = counts(build, rules);
  const broken = breaches(held, limits);
  const entries = broken.length > 0 ? entriesOf(build, rules) : [];
  const over = (id: string, most: number): Entry[] => {
    const all = entries.filter((entry) => entry.id === id && entry.steps > most);
    return TOGETHER.test(id) ? [{ ...all[0], steps: held.get(id) ?? 0 }] : all;
  };
  const has = ({ owner, text, steps }: Entry): string => `${owner} has ${text(steps)}`;
  const illegal = ({ path }: Entry, message: string, hint: string): void =>
    report({ severity: 'illegal', path, message, hint });
  for (const breach of broken) {
    if (breach.kind === 'apart') {
      const [[first], [second]] = [over(breach.id, 0), over(breach.other, 0)];
      const whose = first.owner === 'It' || first.owner === second.owner ? '' : `${first.owner}'s `;
      const message = `${has(second)}, which may not go with ${whose}${first.text(first.steps)}.`;
      illegal(second, message, `Remove one: rules.limits.apart has [${breach.id}, ${breach.other}].`);
      continue;
    }
    const { kind, id, most } = breach;
    for (const entry of over(id, most)) {
      const hint = `rules.limits.max allows ${counted(most, 'step')} of "${id}", and it has bought ${entry.steps}.`;
      if (kind === 'banned' || most === 0)
        illegal(entry, `${has(entry)}, but "${id}" is banned.`, `Remove it, or change rules.limits.${kind}.`);
      else illegal(entry, `${has(entry)}, and the limit is ${entry.text(most)}.`, hint);
    }
  }
}
