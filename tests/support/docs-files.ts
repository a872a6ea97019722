import { readFileSync } from 'node:fs';

export const readPage = (page) => readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');

/** The files that some Markdown shows: every code block whose first line is a comment with just a file's name. */
export function filesShown(text) {
  const blocks = text.matchAll(/^```\w+\n((?:#|\/\/) ([\w.-]+\.\w+)\n.*?)^```/gms);
  return Object.fromEntries([...blocks].map(([, code, name]) => [name, code]));
}

export const filesIn = (page) => filesShown(readPage(page));
