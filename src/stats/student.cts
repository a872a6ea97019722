/** Student's t distribution. Node takes 10 ms to require jStat and 45 ms to import it, as it then scans all its text. */
// @ts-expect-error jStat comes without types.
import jStat = require('jstat'); // eslint-disable-line @typescript-eslint/no-require-imports
export = jStat.studentt as { inv(probability: number, degrees: number): number };
