/** Files in memory. */
import { resolve } from 'pathe';
import type { Files } from '../../scenario/parse/reader.js';

const realPath = (path: string): string => resolve('/', path);

export function memoryFiles(texts: Iterable<readonly [name: string, text: string]>): Files {
  const byPath = new Map([...texts].map(([name, text]) => [realPath(name), text]));
  const list = (folder: string): string[] => {
    const within = realPath(folder).replace(/\/?$/, '/');
    const inside = [...byPath.keys()].filter((path) => path.startsWith(within));
    return [...new Set(inside.map((path) => path.slice(within.length).split('/')[0]))].sort();
  };
  return {
    realPath,
    list,
    kindOf: (path) => (byPath.has(realPath(path)) ? 'file' : list(path).length > 0 ? 'folder' : undefined),
    read(file, mostBytes) {
      const text = byPath.get(realPath(file));
      if (text === undefined) throw Object.assign(new Error(`There is no file "${file}".`), { code: 'ENOENT' });
      return new TextEncoder().encode(text).subarray(0, mostBytes);
    },
  };
}
