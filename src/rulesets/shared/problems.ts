import type { Path, Problem } from '../../sim/ruleset.js';

type ProblemAt = (path: Path, message: string, hint?: string) => Problem;
export const errorAt: ProblemAt = (path, message, hint) => ({ severity: 'error', path, message, hint });
export const warningAt: ProblemAt = (path, message, hint) => ({ severity: 'warning', path, message, hint });
