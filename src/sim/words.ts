/** What reports call things in a game that is not Pokémon. The built-in rulesets have none, and keep their own terms. */
export interface Words {
  /** One member of a side, in the singular: "unit", "hero". */
  fighter: string;
  /** What one is when it has no HP left, to follow "is": "destroyed", "down". */
  out: string;
}

/** For a game that names none. */
export const PLAIN_WORDS: Words = { fighter: 'fighter', out: 'taken out' };

/** "a unit", "an orc". */
export const aFighter = ({ fighter }: Words): string =>
  `${/^(?!uni|one|eu)[aeiou]/i.test(fighter) ? 'an' : 'a'} ${fighter}`;
