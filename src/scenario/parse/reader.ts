/** What reading a scenario needs of its host. */
import type { Findings, Rehearsal } from '../../sim/repeats.js';
import type { Ruleset } from '../../sim/ruleset.js';

export interface Files {
  kindOf(path: string): 'file' | 'folder' | undefined;
  /** The start of a file. If there is none to be had, it throws an error with a `code` such as ENOENT. */
  read(file: string, mostBytes: number): Uint8Array;
  /** The names in a folder, in order; none if there is no such folder. */
  list(folder: string): string[];
  /** The same for every name of one file, whether or not it exists yet. */
  realPath(path: string): string;
  /** What was lost in making text of a file that has been read. */
  warningsOn?(file: string): string[];
}

export interface Reader {
  files: Files;
  /** Left out by a host that runs no code of its users'. */
  plugins?: {
    /** `onFile` is told of each of the plug-in's source files. */
    load(file: string, onFile?: (file: string) => void): Promise<Ruleset>;
    rehearse(rehearsal: Rehearsal): Promise<Findings>;
  };
}

/** The same reader, telling of each file that it reads. */
export function telling({ files, plugins }: Reader, tell: (file: string) => void): Reader {
  const read: Files['read'] = (file, mostBytes) => {
    const bytes = files.read(file, mostBytes);
    tell(file);
    return bytes;
  };
  return {
    files: { ...files, read },
    plugins: plugins && {
      load: (file) => plugins.load(file, tell),
      async rehearse(rehearsal) {
        const findings = await plugins.rehearse(rehearsal);
        for (const file of findings.reads ?? []) tell(file);
        return findings;
      },
    },
  };
}
