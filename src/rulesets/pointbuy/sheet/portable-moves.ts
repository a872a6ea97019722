/** Which moves a portable sheet has, and what each is before points are spent on it. */
import type { Move } from '../../../dex/move.js';
import type { Path } from '../../../sim/ruleset.js';
import { findMove, warnIfCannotLearn } from '../../shared/lookup.js';
import { warningAt } from '../../shared/problems.js';
import type { Attack, Power } from '../build.js';
import { effectsOf, powerOf } from './move-effects.js';
import { namesOf } from './names.js';
import { barePower, readEffects, type Owner } from './resolve-moves.js';

interface MoveOrigin {
  move: Move;
  /** Where the sheet names it; none for a move that was chosen for it. */
  path?: Path;
}
export type AttackPick = MoveOrigin & { attack: Attack };
export type MovePick = AttackPick | (MoveOrigin & { power: Power });

/** The powers that help a Pokémon on its own, the best first. */
const CHOSEN_POWERS = ['recover', 'sharpen', 'detect', 'harden'];
const DRAWBACKS = ['blunt', 'confuses-user', 'delayed', 'exhausting', 'recoil'];

export const isAttack = (pick: MovePick): pick is AttackPick => 'attack' in pick;
const damages = ({ move }: MovePick): boolean => move.category !== 'Status';

function express(move: Move, { dex, rules, report }: Owner): MovePick | undefined {
  const power = namesOf(rules).powers.get(move.name);
  if (power) return { move, power: barePower(power.name, power.id, rules) };
  const effects = effectsOf(move);
  if (!effects) return undefined;
  const type = dex.types.get(move.type) ?? 'Normal';
  const bare = { accuracy: 0, dice: 1, range: rules.baseline.range, targets: 1 };
  return {
    move,
    attack: { name: move.name, slot: 'secondary', type, ...bare, ...readEffects(effects, [], { rules, report }) },
  };
}

/** Attacks by how well they would serve as the main one, the best first. */
export function ranked(picks: readonly MovePick[], types: readonly string[]): AttackPick[] {
  const merit = ({ move, attack }: AttackPick): number => {
    if (attack.effects.includes('sleeping-target-only')) return 0;
    if (move.category === 'Status') return 1;
    const stab = types.includes(attack.type) ? 1.5 : 1;
    const drawback = attack.effects.some((effect) => DRAWBACKS.includes(effect)) ? 0.5 : 1;
    return powerOf(move) * (move.accuracy ?? 100) * stab * drawback;
  };
  return picks.filter(isAttack).sort((a, b) => merit(b) - merit(a));
}

/** The order in which a sheet's moves are paid for, whatever order it lists them in: attacks by merit, then powers. */
export function byClaim(picks: readonly MovePick[], types: readonly string[]): MovePick[] {
  const byName = picks.toSorted((a, b) => (a.move.name < b.move.name ? -1 : 1));
  return [...ranked(byName, types), ...byName.filter((pick) => !isAttack(pick))];
}

export function statedMoves(names: readonly string[], owner: Owner): MovePick[] {
  const { dex, species, report } = owner;
  const picks: MovePick[] = [];
  names.forEach((name, index) => {
    const path = ['moves', index];
    const move = findMove(dex, name, path, report);
    if (!move) return;
    const pick = express(move, owner);
    if (!pick) {
      const message = `${move.name} cannot be expressed as a point-buy attack or power, and is left out.`;
      report(warningAt(path, message, 'To say what it does, write the sheet with attacks.'));
    } else if (picks.some((other) => other.move === move)) {
      report(warningAt(path, `${move.name} is listed twice, and is bought once.`));
    } else {
      if (species) warnIfCannotLearn(dex, species, move, path, report);
      picks.push({ ...pick, path });
    }
  });
  return picks;
}

/** Of what it has learned by its level: the best attack, the best of another type, a status attack and a power. */
export function chosenMoves(level: number, owner: Owner): MovePick[] {
  const { dex, species, types } = owner;
  const latestFirst = species ? dex.movesByLevel(species, level).reverse() : [];
  const known = latestFirst.flatMap((move) => express(move, owner) ?? []);
  const attacks = ranked(known, types).filter(({ attack }) => !attack.effects.includes('sleeping-target-only'));
  const best = attacks.find(damages);
  const powers = CHOSEN_POWERS.flatMap((id) => known.filter((pick) => !isAttack(pick) && pick.power.id === id));
  return [
    best ?? lastResort(owner),
    attacks.find((pick) => damages(pick) && pick.attack.type !== best?.attack.type),
    attacks.find((pick) => !damages(pick)),
    powers.at(0),
  ].filter((pick) => pick !== undefined);
}

/** A main attack for a Pokémon that has none, as the rulebook requires one. */
export function lastResort(owner: Owner): AttackPick {
  const move = owner.dex.moves.get('Struggle');
  const pick = move && express({ ...move, recoil: undefined }, owner);
  if (!pick || !isAttack(pick)) throw new Error('The dex has no Struggle.');
  const message = 'It has no move to be its main attack, so it gets Struggle, as a plain Normal attack.';
  owner.report(warningAt([], message));
  return pick;
}
