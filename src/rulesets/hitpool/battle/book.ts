import { power } from '../../../sim/math.js';
import type { Rules } from '../rules.js';

/** A set of faces of the d20 is an integer with the bit `1 << face` for each. */
export const ALL_FACES = 0x1ffffe;

export function facesOf(faces: readonly number[]): number {
  return faces.reduce((bits, face) => bits | (1 << face), 0);
}

/** Rounds half up, allowing for a half that floating point has left just short. */
export function rounded(value: number): number {
  return (value + 0.500001) | 0;
}

/** The first none, one, two and so on of a list of faces. */
function prefixes(faces: readonly number[]): number[] {
  return Array.from({ length: 21 }, (_, count) => facesOf(faces.slice(0, count)));
}

type FaceSets<Group> = { [Key in keyof Group as Key extends `${infer Name}Faces` ? Name : never]: number };

/** The rules, with lists of faces and named readings made quick to test. */
export class Book {
  readonly landing: number;
  readonly critical: number;
  readonly glance: number;
  readonly oneHitKo: number;
  readonly added: number[];
  readonly removed: number[];
  readonly focus: number[];
  /** Each list of faces under `rules.statuses` and `rules.abilities`, by its name there. */
  readonly faces: FaceSets<Rules['statuses'] & Rules['abilities']>;
  /** By `Grade`. */
  readonly grades: number[];
  /** By how many levels the attacker leads. */
  readonly leads: number[];
  readonly perType: boolean;
  readonly oneStage: boolean;
  readonly confusionFades: boolean;

  constructor({ pools, statuses, abilities, damage, stages }: Rules) {
    this.critical = facesOf(pools.critical);
    this.glance = facesOf(pools.glance);
    this.landing = facesOf(pools.hit) | this.critical | this.glance;
    this.oneHitKo = facesOf(pools.oneHitKo);
    this.added = prefixes(pools.accuracyUp);
    this.removed = prefixes(pools.accuracyDown);
    this.focus = prefixes(pools.focus);
    const lists = Object.entries({ ...statuses, ...abilities }).filter(([name]) => name.endsWith('Faces'));
    const sets = lists.map(([name, faces]) => [name.replace('Faces', ''), facesOf(faces as number[])]);
    this.faces = Object.fromEntries(sets) as Book['faces'];
    this.grades = [1, damage.critical, damage.glance];
    this.leads = Array.from({ length: 101 }, (_, lead) =>
      power(damage.levelFactor, Math.floor(lead / damage.levelGap)),
    );
    this.perType = damage.typeSteps === 'per-type';
    this.oneStage = stages.perUse === 'one';
    this.confusionFades = statuses.confusionEnds === 'games';
  }
}

const books = new WeakMap<Rules, Book>();

export function bookOf(rules: Rules): Book {
  let book = books.get(rules);
  if (!book) books.set(rules, (book = new Book(rules)));
  return book;
}
