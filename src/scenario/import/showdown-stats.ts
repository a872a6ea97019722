/** What Showdown's lines of EVs and IVs say besides their numbers. */
import { dexOf, LATEST_GENERATION } from '../../dex/dex.js';

/** In the order in which each adds a bit to the type of Hidden Power. */
const BITS = ['hp', 'atk', 'def', 'spe', 'spa', 'spd'];
const HIDDEN_TYPES =
  'Fighting Flying Poison Ground Rock Bug Ghost Steel Fire Water Grass Electric Psychic Ice Dragon Dark'.split(' ');

/** In old exports "Spd" is Speed, and only its case tells it from "SpD". */
const inNewNames = (text: string): string =>
  text
    .replace(/Spd\b/, /Spe(ed)?\b/i.test(text) ? 'SpD' : 'Spe')
    .replace(/Speed\b/i, 'Spe')
    .replace(/S(p\.? ?)?Atk\b/i, 'SpA')
    .replace(/S(p\.? ?)?Def\b/i, 'SpD');

/** From "0 Atk / 30 SpA". An IV that is left out is 31. */
export function hiddenPowerOf(written = ''): string {
  const ivs = inNewNames(written);
  const isOdd = (stat: string): number => Number(new RegExp(`(\\d+) ?${stat}\\b`, 'i').exec(ivs)?.[1] ?? 31) % 2;
  const bits = BITS.reduce((sum, stat, at) => sum + (isOdd(stat) << at), 0);
  return HIDDEN_TYPES[Math.floor((bits * (HIDDEN_TYPES.length - 1)) / 63)];
}

/** From "252+ Atk / - SpA (Adamant)", which may lack either the signs or the name. */
export function natureOf(evs = ''): string | undefined {
  const [plus, minus] = [/\+ ?(\w+)/, /[-−] ?(\w+)/].map((sign) => sign.exec(inNewNames(evs))?.[1].toLowerCase());
  const signed = dexOf(LATEST_GENERATION).natures.all.find(
    (each) => plus && each.plus === plus && each.minus === minus,
  );
  return /\((\p{L}+)\)/u.exec(evs)?.[1] ?? signed?.name;
}
