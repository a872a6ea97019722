/** Options as a terminal's user types them. Everything below names an option neutrally, in backticks: `playCheck`. */
import { optionAt, type Place } from '../../scenario/input-error.js';
import { shellQuote } from './format.js';

export const flagOf = (option: string): string => `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

/** Only these options are changed, since a user's own text may have backticks too. */
export function withFlags(text: string, options: readonly string[]): string {
  return text.replace(/`(\w+)`/g, (named, option: string) => (options.includes(option) ? flagOf(option) : named));
}

export function placeWithFlag<At extends Place>(place: At): At {
  const option = optionAt(place);
  return option === undefined ? place : { ...place, file: place.file.replace(`\`${option}\``, flagOf(option)) };
}

/** The flags that ask for the same again. */
export function requestFlags(request: object): string {
  const flag = (key: string, value: unknown): string =>
    value === true ? flagOf(key) : `${flagOf(key)} ${shellQuote(`${value}`)}`;
  return Object.entries(request)
    .flatMap(([key, values]) =>
      [values].flat().flatMap((value) => (value === undefined || value === false ? [] : flag(key, value))),
    )
    .join(' ');
}
