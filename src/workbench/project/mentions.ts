/** Where a scenario's text names a build or a team. Names match as they do when it is loaded. */
import { isPair, isScalar, visit } from 'yaml';
import { nameKey } from '../../sim/names.js';
import { cut, documentOf, inline } from './splice.js';

interface Mention {
  /** The scenario's key that it is under. */
  section: string;
  from: number;
  to: number;
  /** The names that its text holds: one, or those of a matchup. */
  names: string[];
}

export const VERSUS = /\s+vs\.?\s+/i;

export const isSameName = (a: string, b: string): boolean =>
  a === b || (nameKey(a) !== '' && nameKey(a) === nameKey(b));

function mentionsOf(text: string, name: string): Mention[] {
  const mentions: Mention[] = [];
  visit(documentOf(text), {
    Scalar(place, { source = '', range }, ancestors) {
      const keys = ancestors.flatMap((each) => (isPair(each) && isScalar(each.key) ? [each.key.source ?? ''] : []));
      const [section = '', ...within] = keys[0] === 'variants' ? keys.slice(2) : keys;
      const declared = within.length === 1 && (section === 'builds' || section === 'teams');
      const enlisted = within.length === 3 && section === 'builds' && within[1] === 'army';
      const cited = ['teams', 'matchups', 'checks'].includes(section) && !within.includes('items');
      if (!range || !(place === 'key' ? declared || enlisted : cited)) return;
      const names = place === 'key' || isSameName(source, name) ? [source] : source.split(VERSUS);
      if (names.some((each) => isSameName(each, name)))
        mentions.push({ section: keys[0], from: range[0], to: range[1], names });
    },
  });
  return mentions;
}

export const sectionsNaming = (text: string, name: string): string[] => [
  ...new Set(mentionsOf(text, name).map(({ section }) => section)),
];

export function renamed(text: string, old: string, name: string): string {
  return mentionsOf(text, old).reduceRight(
    (rest, { from, to, names }) =>
      cut(rest, from, to, inline(names.map((each) => (isSameName(each, old) ? name : each)).join(' vs '))),
    text,
  );
}
