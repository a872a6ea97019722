/** An imported file may have one fault on every row, or twenty things that a ruleset does not play. These sum them up. */
import { nameKey } from '../../sim/names.js';
import type { Problem } from '../../sim/ruleset.js';
import { AS_WRITTEN } from '../../rulesets/shared/lookup.js';
import { placeText, type Located, type Place } from '../input-error.js';
import { grouped } from '../limits.js';
import { childOf, entriesOf, nameOf, placeAt, type MapNode } from '../parse/tree.js';

/** Up to so many warnings are told one by one. */
const FEW = 5;
/** From so many of a kind, one stands for the rest. */
const ALIKE = 3;
const NAMED = 6;

/** A message without its names and numbers. */
const causeOf = ({ file, message }: Located): string =>
  file +
  message
    .replace(/^[^:]{1,80}: /, '')
    .replace(/"[^"]*"|\p{Lu}[\p{L}'’.%-]*|[\d/]+/gu, '')
    .replace(/\b(and|it)\b|\P{L}/gu, '');

/** Those of the same cause, the first of each kind first. */
function byCause(problems: readonly Located[]): Located[][] {
  const groups = new Map<string, Located[]>();
  for (const problem of problems) {
    const cause = causeOf(problem);
    if (!groups.has(cause)) groups.set(cause, []);
    groups.get(cause)?.push(problem);
  }
  return [...groups.values()];
}

function standingFor([first, ...others]: readonly Located[]): Located {
  const lines = [...new Set(others.map(({ line }) => line))];
  const where = `line${lines.length > 1 ? 's' : ''} ${lines.slice(0, NAMED).join(', ')}${lines.length > NAMED ? ' and others' : ''}`;
  return { ...first, message: `${first.message} (And ${grouped(others.length)} more like this, on ${where}.)` };
}

export function importedFiles(root: MapNode): Set<string> {
  const values = entriesOf(root.entries.get('builds')).flatMap(([, sheet]) => entriesOf(sheet));
  return new Set(values.flatMap(([, { carried, place }]) => (carried === 'imported' ? place.file : [])));
}

/** Each cause in these files once, with its count. */
export function gathered(errors: readonly Located[], files: ReadonlySet<string>): Located[] {
  const groups = byCause(errors.filter(({ file }) => files.has(file)));
  // Two misspelt names are two things to mend, but one missing column is one.
  const alike = groups.filter(
    (group) => group.length >= (group[0].hint ? 2 : ALIKE) && new Set(group.map(({ hint }) => hint)).size === 1,
  );
  const firsts = new Map(alike.map((group) => [group[0], standingFor(group)]));
  const told = new Set(alike.flat());
  return errors.flatMap((error) => firsts.get(error) ?? (told.has(error) ? [] : error));
}

const KINDS = { moves: 'moves', ability: 'abilities', item: 'items' } as const;

interface Use {
  kind: keyof typeof KINDS;
  name: string;
  played: 'fully' | 'partly' | 'not';
}

/** How much of the imported sheets is played. */
export class Digest {
  private readonly uses: Use[] = [];
  /** The places of the warnings that the count stands for. */
  private readonly counted = new Set<string>();
  private first?: Place;

  /** `written` is the sheet as it was imported, and `read` what the ruleset was given of it and said of that. */
  add(written: MapNode, read: { sheet: MapNode; warnings: readonly Problem[]; options: readonly string[] }): void {
    const { sheet, warnings, options } = read;
    const faults = warnings.filter(({ path, hint }) => Object.hasOwn(KINDS, path[0]) && hint !== AS_WRITTEN);
    const places = new Set(faults.map(({ path }) => `${path[0]} ${placeText(placeAt(sheet, path))}`));
    for (const { path, message } of faults) this.counted.add(placeText(placeAt(sheet, path)) + message);
    const offered = new Set(options.map(nameKey));
    for (const kind of ['moves', 'ability', 'item'] as const) {
      const [node, kept] = [childOf(written, kind), childOf(sheet, kind)];
      for (const item of node?.carried !== 'imported' ? [] : node.kind === 'list' ? node.items : [node]) {
        const name = nameOf(item) ?? '';
        const at = kept?.kind === 'list' ? kept.items.indexOf(item) : kept === item ? 0 : -1;
        const own =
          kind !== 'moves'
            ? places.has(`${kind} ${placeText(item.place)}`)
            : faults.some(({ path }) => path[0] === kind && path[1] === at);
        const ofList = kind === 'moves' && faults.some(({ path }) => path.join() === kind);
        const isOffered = kind === 'moves' && offered.has(nameKey(name));
        const played = at < 0 || ((own || ofList) && !isOffered) ? 'not' : own ? 'partly' : 'fully';
        if (nameKey(name) !== 'none') this.uses.push({ kind, name, played });
        this.first ??= item.place;
      }
    }
  }

  private summary(ruleset: string): Located[] {
    const lacking = this.uses.filter(({ played }) => played !== 'fully');
    if (!this.first || lacking.length === 0) return [];
    const shares = Object.entries(KINDS).flatMap(([kind, plural]) => {
      const all = this.uses.filter((use) => use.kind === kind);
      const [fully, partly] = ['fully', 'partly'].map((how) => all.filter(({ played }) => played === how).length);
      return all.length > 0
        ? `${fully + partly} of ${all.length} ${plural}${partly > 0 ? ` (${partly} only in part)` : ''}`
        : [];
    });
    const names = [
      ...new Set(lacking.flatMap(({ kind, name, played }) => (kind === 'moves' && played === 'not' ? name : []))),
    ];
    const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : '';
    const moves = names.length > 0 ? ` The moves left out are ${names.slice(0, NAMED).join(', ')}${more}.` : '';
    const message = `Of these builds, ${ruleset} plays ${new Intl.ListFormat('en-GB').format(shares)}.${moves}`;
    return [{ file: this.first.file, message, hint: 'The report lists every warning.' }];
  }

  /** A few lines first, and then all that they stand for, marked `summed`. */
  warnings(all: readonly Located[], files: ReadonlySet<string>, ruleset: string): Located[] {
    const own = all.filter(({ file }) => files.has(file));
    if (own.length <= FEW) return [...all];
    const summary = this.summary(ruleset);
    const isCounted = (warning: Located): boolean =>
      summary.length > 0 &&
      [warning.message, warning.message.replace(/^[^:]*: /, '')].some((text) =>
        this.counted.has(placeText(warning) + text),
      );
    const groups = byCause(own.filter((warning) => !isCounted(warning))).filter((group) => group.length >= ALIKE);
    const summed = new Set([...own.filter(isCounted), ...groups.flat()]);
    const rest = all.filter((warning) => !summed.has(warning));
    return [
      ...summary,
      ...rest,
      ...groups.map(standingFor),
      ...[...summed].map((warning) => ({ ...warning, summed: true as const })),
    ];
  }
}
