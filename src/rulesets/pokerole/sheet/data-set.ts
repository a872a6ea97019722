/** A user's own copy of the community's data set. Only the files that a scenario needs are read. */
import type { Dex } from '../../../dex/dex.js';
import { learnedAs } from '../../../dex/hidden-power.js';
import { nameKey } from '../../../sim/names.js';
import type { DataFolder } from '../../../sim/ruleset.js';
import { TYPELESS } from '../build.js';
import { moveFile, speciesFile, type SpeciesFile } from './data-files.js';
import { readMove } from './data-move.js';
import { deriveMove, type MoveLookup } from './derive-move.js';

/** The data's names that are not the dex's in other words. */
const FORMES = new Map(
  Object.entries({
    ...{ 'Lycanroc Midday': 'Lycanroc', 'Oricorio Baile': 'Oricorio', 'Toxtricity Amped': 'Toxtricity' },
    ...{ 'Wormadam Grass': 'Wormadam', 'Wormadam Ground': 'Wormadam-Sandy', 'Wormadam Steel': 'Wormadam-Trash' },
    ...{ 'Zacian Crown': 'Zacian-Crowned', 'Zamazenta Crown': 'Zamazenta-Crowned', 'Greninja BBF': 'Greninja-Ash' },
    ...{ 'Necrozma Ultra Burst': 'Necrozma-Ultra', 'Wishiwashi Swarm': 'Wishiwashi-School' },
    ...{ 'Zygarde 50%': 'Zygarde', 'Zygarde 100%': 'Zygarde-Complete', 'Minior Core': 'Minior' },
  }).map(([own, dex]) => [nameKey(own), dex]),
);

/** "Ninetales (Alolan Form)" in the dex's words. */
export function inDexWords(name: string): string {
  const words = name
    .replace(/\((.*?)(?: Forme?)?\)/i, '$1')
    .replace(/\b(?:(Alola|Paldea)n|(Galar)ian|(Hisui)an)\b/i, '$1$2$3');
  return FORMES.get(nameKey(words)) ?? words;
}

export const typeNamed = (dex: Dex, name: string): string | undefined =>
  nameKey(name) === nameKey(TYPELESS) ? TYPELESS : dex.types.get(name);

export class DataSet {
  private readonly speciesFiles: Map<string, string>;
  private readonly moveFiles: Map<string, { name: string; file: string }>;

  constructor(
    private readonly folder: DataFolder,
    private readonly dex: Dex,
  ) {
    const root = folder.list('').includes('v2.0') ? 'v2.0/' : '';
    if (root === '' && (/v3\.\d/i.test(folder.name) || folder.list('').includes('v3.0')))
      folder.refuse('This is the v3.0 data, and only Pokérole 2.0 is played.', 'Name the v2.0 folder.');
    const namesIn = (part: string): { name: string; file: string }[] =>
      folder
        .list(root + part)
        .flatMap((file) => (/\.json$/i.test(file) ? { name: file.slice(0, -5), file: `${root}${part}/${file}` } : []));
    this.speciesFiles = new Map(namesIn('Pokedex').map(({ name, file }) => [nameKey(inDexWords(name)), file]));
    this.moveFiles = new Map(namesIn('Moves').map((entry) => [this.moveKey(entry.name), entry]));
    if (this.speciesFiles.size + this.moveFiles.size === 0)
      folder.refuse('This folder has no "Pokedex" or "Moves" with JSON files.', 'Name the data set\'s "v2.0" folder.');
  }

  private moveKey(name: string): string {
    return nameKey(this.dex.moves.get(name)?.name ?? name);
  }

  species(name: string): SpeciesFile | undefined {
    const file = this.speciesFiles.get(nameKey(inDexWords(name)));
    return file === undefined ? undefined : this.folder.read(file, speciesFile);
  }

  move(name: string): MoveLookup | undefined {
    const source = this.dex.moves.get(name);
    const entry = this.moveFiles.get(this.moveKey(name));
    // The data leaves the type and power of Hidden Power open, and the name has settled them.
    if (source && !entry && this.moveFiles.has(nameKey(learnedAs(source.name)))) return deriveMove(source);
    if (entry === undefined) return undefined;
    const file = this.folder.read(entry.file, moveFile);
    return readMove(source?.name ?? entry.name, typeNamed(this.dex, file.Type), file, source && deriveMove(source));
  }

  isSameMove(one: string, other: string): boolean {
    return this.moveKey(learnedAs(one)) === this.moveKey(learnedAs(other));
  }
}

const opened = new WeakMap<DataFolder, DataSet>();

export function dataSetOf(folder: DataFolder, dex: Dex): DataSet {
  const set = opened.get(folder) ?? new DataSet(folder, dex);
  opened.set(folder, set);
  return set;
}
