import { readFileSync } from 'node:fs';

/** The files that a docs page shows: every code block whose first line is a comment with just a file's name. */
export function filesIn(page) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  const blocks = text.matchAll(/^```\w+\n((?:#|\/\/) ([\w.-]+\.\w+)\n.*?)^```/gms);
  return Object.fromEntries([...blocks].map(([, code, name]) => [name, code]));
}
