/** The newest layout of scenario files that this version reads. */
export const FORMAT = 1;

/** Those at the top of a scenario. */
export const KEYS = [
  'format',
  'title',
  'extends',
  'import',
  'ruleset',
  'seed',
  'battles',
  'precision',
  'maxRounds',
  'tactics',
  'rules',
  'field',
  'data',
  'level',
  'builds',
  'teams',
  'matchups',
  'overBudget',
  'pricing',
  'population',
  'fights',
  'campaign',
  'checks',
  'tolerance',
  'variants',
];
