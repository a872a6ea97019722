/** A project in the fragment of an address, which a browser sends to no server. */
import { fromUint8Array, toUint8Array } from 'js-base64';
import { LIMITS } from '../../scenario/limits.js';
import { isProject, type Project } from './project.js';

const MARK = '#scenario=';
/** In characters. */
export const LONGEST_LINK = 200_000;

const DAMAGED =
  'This link is damaged, perhaps because it was cut short. Ask for it again, or for the scenario as a file.';
const TOO_LARGE = 'This link holds more than the workbench opens from one. Ask for the scenario as a file.';

export const holdsProject = (address: string): boolean => address.includes(MARK);

/** Nothing, if it would be too long. */
export async function fragmentOf({ files }: Project): Promise<string | undefined> {
  const packed = new Blob([JSON.stringify({ files })]).stream().pipeThrough(new CompressionStream('gzip'));
  const code = fromUint8Array(new Uint8Array(await new Response(packed).arrayBuffer()), true);
  return code.length > LONGEST_LINK ? undefined : MARK + code;
}

/** Throws an error that says what is wrong with the link. */
export async function projectIn(address: string): Promise<Project> {
  const code = address.slice(address.indexOf(MARK) + MARK.length).trim();
  if (code.length > LONGEST_LINK) throw new Error(TOO_LARGE);
  let bytes = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      if ((bytes += chunk.length) > LIMITS.fileBytes) out.error();
      else out.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([toUint8Array(code) as Uint8Array<ArrayBuffer>]).stream();
    const unpacked = packed.pipeThrough(new DecompressionStream('gzip')).pipeThrough(bounded);
    const project: unknown = await new Response(unpacked).json();
    if (isProject(project)) return { files: project.files };
  } catch {
    // Every way of failing is told below.
  }
  throw new Error(bytes > LIMITS.fileBytes ? TOO_LARGE : DAMAGED);
}
