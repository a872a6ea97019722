/** The run itself failed: a ruleset threw or hung, or a worker died. Commands exit with 3. */
export class RunError extends Error {
  override readonly name = 'RunError';
}

function written(value: unknown): string {
  try {
    const json = typeof value === 'string' || typeof value === 'object' ? JSON.stringify(value) : undefined;
    return json ?? String(value);
  } catch {
    // An object may hold itself, or a BigInt.
    return `an object with the keys ${Object.keys(value as object).join(', ')}`;
  }
}

/** Why something failed, as a sentence. A plug-in may throw any value. */
export function reasonOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message || thrown.name : `It threw ${written(thrown)}.`;
}
