/** The run itself failed: a ruleset threw or hung, or a worker died. Commands exit with 3. */
export class RunError extends Error {
  override readonly name = 'RunError';
}
