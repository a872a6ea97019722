/** Species by the names that people give their formes: "Alolan Raichu", "Gastrodon-East", "CharizardMega Charizard X". */
import { nameKey } from '../sim/names.js';
import type { Species } from './data.js';
import { dexOf, LATEST_GENERATION } from './dex.js';

export interface Naming {
  species: Species;
  /** The name could mean another, or has words that mean nothing here. */
  guessed: boolean;
}

const SYNONYMS = new Map(
  Object.entries({
    alolan: 'alola',
    galarian: 'galar',
    hisuian: 'hisui',
    paldean: 'paldea',
    gigantamax: 'gmax',
    female: 'f',
    male: 'm',
  }),
);
const FILLERS = new Set(
  'form forme mode cloak size style breed rider mask plumage pattern flower trim sea face family of the type sword shield'.split(
    ' ',
  ),
);
const LONGEST = 80;

function wordsOf(text: string): string[] {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu}|\d\d)|(?=[♀♂])/gu, ' ').replace(/['’]/g, '');
  return spaced.split(/[^\p{L}\p{M}\p{N}♀♂]+/u).flatMap((word) => SYNONYMS.get(nameKey(word)) ?? (nameKey(word) || []));
}

const telling = (words: readonly string[]): string[] => words.filter((word) => !FILLERS.has(word));

/** The longest run of the words that names a species, and the words that are left without it. */
function splitOff(words: readonly string[]): [base: Species, rest: string[]] | undefined {
  const { species } = dexOf(LATEST_GENERATION);
  for (let length = Math.min(3, words.length); length > 0; length--) {
    for (let at = 0; at + length <= words.length; at++) {
      const own = words.slice(at, at + length);
      const base = species.get(own.join(''));
      if (base?.name === base?.baseSpecies && base) return [base, telling(words.filter((word) => !own.includes(word)))];
    }
  }
  return undefined;
}

/** In the latest dex. Nothing if no species is in the name at all. */
export function speciesNamed(text: string): Naming | undefined {
  const { species } = dexOf(LATEST_GENERATION);
  const exact = species.get(text);
  // Showdown's "Urshifu-*" stands for a forme that is not revealed.
  if (exact) return { species: exact, guessed: text.includes('*') };
  const [base, rest] = (text.length <= LONGEST && splitOff(wordsOf(text))) || [];
  if (!base || !rest) return undefined;
  const formes = species.all
    .filter((each) => each.baseSpecies === base.name)
    .map((each) => ({ each, words: telling(wordsOf(each.name.slice(base.name.length))) }));
  const usual = [...(base.looks ?? []).flatMap(wordsOf), 'normal', 'standard', 'base', 'm', 'f'];
  // The forme that explains most of the words, if it needs none that are missing.
  const [fitting] = formes
    .filter(({ words }) => words.every((word) => rest.includes(word)))
    .sort((a, b) => b.words.length - a.words.length);
  const unexplained = rest.filter((word) => !fitting.words.includes(word) && !usual.includes(word));
  if (unexplained.length === 0) return { species: fitting.each, guessed: false };
  const begun = formes.find(({ words }) =>
    [...fitting.words, ...unexplained].every((word) => words.some((own) => own === word || own[0] === word)),
  );
  return { species: (begun ?? fitting).each, guessed: true };
}
