import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Nothing if there is none on the PATH. */
export const executablePath = ['chromium', 'chromium-browser']
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
