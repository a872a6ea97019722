import { printedChart } from './chart.js';
import { headingOf, startMove } from './moves.js';
import { classOf, HOW_TO_START, readSheets } from './read.js';

export const FORUM = {
  ruleset: 'pointbuy',
  /** A key that only this ruleset's sheets have. */
  ownKey: 'die',
  hint: HOW_TO_START,
  /** Whether a line shows that a file is in this layout. */
  claims: (line: string): boolean => Boolean(classOf(line) ?? headingOf(line)?.slot ?? /^hp ?:/i.exec(line)),
  /** A plug-in's build fits too, if the plug-in extends this ruleset. */
  fits: (build: unknown): boolean => 'moveTypes' in Object(build),
  readSheets,
  headingOf,
  startMove,
  printedChart,
  writer: async () => (await import('./write.js')).sheetText,
};
