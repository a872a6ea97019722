/** The words in which a ruleset says why a battle timed out. Each follows "In battle 3, ". */

const listed = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);

export const cannotHurt = (names: readonly string[], why: string): string =>
  `${listed(names)} cannot hurt each other: ${why}.`;

export const outheal = (names: readonly string[], why: string): string =>
  `${listed(names)} ${names.length === 1 ? 'heals' : 'heal'} faster than ${names.length === 1 ? 'it is' : 'they are'} hurt: ${why}.`;
