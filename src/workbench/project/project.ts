/** What the workbench works on: a scenario's text, and that of each file that it names. */

export type TextFile = [name: string, text: string];

export interface Project {
  /** The scenario comes first. */
  files: TextFile[];
}

export const scenarioFile = ({ files }: Project): string => files[0][0];

export function withFile({ files }: Project, name: string, text: string): Project {
  const at = files.findIndex(([other]) => other === name);
  return { files: at < 0 ? [...files, [name, text]] : files.with(at, [name, text]) };
}

/** Links and storage may hold anything. */
export function isProject(value: unknown): value is Project {
  const files = (value as Partial<Project> | null)?.files;
  const isFile = (file: unknown): boolean =>
    Array.isArray(file) && file.length === 2 && file.every((part) => typeof part === 'string');
  return Array.isArray(files) && files.length > 0 && files.every(isFile);
}
