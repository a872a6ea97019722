/** All far above real use. Past them the refusal is quick, where otherwise memory or patience would run out. */
export const LIMITS = {
  fileBytes: 5_000_000,
  lines: 200_000,
  /** Counting each use of a YAML alias in full. */
  values: 500_000,
  nesting: 40,
  files: 100,
  /** In one block. */
  keys: 2000,
  builds: 1000,
  /** For `rebalance --by`. */
  rosterBuilds: 200,
  teams: 1000,
  /** Trainers in a team, and builds or items that one has. */
  teamSize: 200,
  /** Builds a side in one of `fights`, and the share that it may be given. */
  fightSize: 6,
  fightShare: 1000,
  /** In `pricing`, or among the builds of a population. */
  classes: 20,
  /** Characters in a line or a cell of an imported file. */
  importedLine: 2000,
  /** Items in one list of an imported sheet. */
  importedList: 200,
  importedRows: 20_000,
  importedColumns: 200,
  /** Warnings and errors about the lines of imported files. */
  importNotes: 1000,
  matchups: 50_000,
  /** Matchups times variants, the scenario itself being one. */
  comparisons: 100_000,
  /** Besides the scenario itself, in a comparison without builds. */
  searchedVariants: 8,
  battles: 2_000_000_000,
  practice: 100_000_000,
  maxRounds: 100_000,
  seed: 2 ** 32 - 1,
  workers: 256,
} as const;

/** A number as messages write it: 2,000,000. */
export function grouped(value: number): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: 10 });
}
