/** The code and data that a page carries, as one ZIP, of which each thread unpacks only what it needs. */
import { strFromU8, unzipSync } from 'fflate';
import type { DexData } from '../../dex/dex.js';

export function unpack(pack: Uint8Array, name: string): string {
  return strFromU8(unzipSync(pack, { filter: (file) => file.name === name })[name]);
}

export const dexIn =
  (pack: Uint8Array): DexData =>
  (name) =>
    JSON.parse(unpack(pack, `dex/${name}.json`));

/** Gives what starts a worker on one of the pack's scripts. A page that is opened from a disk may start no other kind. */
export function starter(pack: Uint8Array, name: string): () => Worker {
  const url = URL.createObjectURL(new Blob([unpack(pack, name)], { type: 'text/javascript' }));
  return () => new Worker(url);
}
