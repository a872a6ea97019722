/** What the importers share: lines, nodes with their places, and the builds found so far. */
import type { Line, Written } from '../../rulesets/shared/sheet-sink.js';
import { STRUCK, quoted, tidy, withoutMarkup } from '../../rulesets/shared/sheet-text.js';
import { nameKey } from '../../sim/names.js';
import { refuse, type Place, type Located } from '../input-error.js';
import { grouped, LIMITS } from '../limits.js';
import { fromData, type ListNode, type MapNode, type Node } from '../parse/tree.js';

/** What an importer has to say. It is told with the scenario's other problems, so that all come at once. */
export interface Note extends Located {
  severity: 'error' | 'warning';
}

/** A sheet, an attack or a power that is being read. */
export interface Draft {
  place: Place;
  keys: Map<string, Node>;
}

export const draftAt = (place: Place): Draft => ({ place, keys: new Map() });

/** It shares the draft's keys, so it may be made before they are all read. */
export const nodeOf = ({ place, keys }: Draft): MapNode => ({ kind: 'map', place, entries: keys });

export function listOf(items: readonly string[], place: Place): ListNode {
  return { kind: 'list', place, items: items.map((item) => fromData(item, place)) };
}

export function append({ keys }: Draft, key: string, item: Node): void {
  const list = keys.get(key);
  const items = list?.kind === 'list' ? list.items : [];
  if (items.length >= LIMITS.importedList) {
    refuse(item.place, `An imported sheet may list at most ${LIMITS.importedList} of "${key}".`);
  }
  keys.set(key, { kind: 'list', place: list?.place ?? item.place, column: list?.column, items: [...items, item] });
}

/** The names on a line, of which "none" has none. */
export function namesIn(text: string, separator = /[,;]/): string[] {
  return text.split(separator).flatMap((name) => (['', 'none', 'na'].includes(nameKey(name)) ? [] : name.trim()));
}

/** The builds and teams of the files that one `import` names. */
export class Haul {
  readonly builds = new Map<string, Draft>();
  readonly teams = new Map<string, Node>();
  title?: string;

  constructor(readonly notes: Note[]) {}

  private note(severity: Note['severity'], place: Place, message: string, hint?: string): void {
    if (this.notes.length >= LIMITS.importNotes) {
      const count = grouped(LIMITS.importNotes);
      refuse(place, `More than ${count} lines up to here cannot be used.`, 'Keep only the builds in this file.');
    }
    this.notes.push({ ...place, severity, message, ...(hint ? { hint } : {}) });
  }

  warn(place: Place, message: string, hint?: string): void {
    this.note('warning', place, message, hint);
  }

  error(place: Place, message: string, hint?: string): void {
    this.note('error', place, message, hint);
  }

  stray({ text, place }: Written): void {
    this.warn(place, `${quoted(text)} is not understood as part of a build, and is left out.`);
  }

  /** The lines that are not empty, after `clean`. */
  lines(text: string, file: string, clean = tidy): Line[] {
    const lines: Line[] = [];
    let apart = true;
    text.split('\n').forEach((raw, index) => {
      const place = { file, line: index + 1 };
      const long = raw.length > LIMITS.importedLine;
      if (long) this.error(place, `This line is longer than the limit of ${grouped(LIMITS.importedLine)} characters.`);
      const cleaned = long ? '' : clean(raw);
      if (cleaned !== '') lines.push({ text: cleaned, place, apart });
      apart = cleaned === '';
    });
    return lines;
  }

  /** The lines of a forum post, without their markup or what is struck through. `heads` tells a line that others belong to. */
  postedLines(text: string, file: string, heads: (line: string) => boolean, clean = withoutMarkup): Line[] {
    if (text.search(STRUCK) < 0) return this.lines(text, file, clean);
    const written = text.split('\n');
    const bare = text.replace(STRUCK, (struck) => struck.replace(/.+/g, '')).split('\n');
    const left = bare.map((line, index) => {
      if (line === written[index] || written[index].length > LIMITS.importedLine) return line;
      let next = index + 1;
      while (written[next]?.trim() === '') next++;
      const isNamed = !line.trimStart().startsWith('(') && heads(withoutMarkup(line));
      if (isNamed || bare[next] !== written[next] || !heads(withoutMarkup(written[index]).replaceAll('~~', '')))
        return line;
      const message = 'This heading is struck through, but what is under it is not, so it is kept.';
      this.warn({ file, line: index + 1 }, message, 'To leave it out, remove it all.');
      return written[index];
    });
    const first = left.findIndex((line, index) => line !== written[index]);
    if (first >= 0) this.warn({ file, line: first + 1 }, 'What is struck through is left out.');
    const kept = left.join('\n');
    const blank = written.map((line) => line.trim() === '');
    // A line that is struck out whole parts nothing from the line before it.
    return this.lines(kept, file, clean).map((line, index, all) => {
      const between = blank.slice(all[index - 1]?.place.line ?? 0, (line.place.line ?? 0) - 1);
      return { ...line, apart: index === 0 || between.includes(true) };
    });
  }

  /** The name, numbered if a build or team has it. */
  freeName(written: string, kind: 'build' | 'team', place: Place): string {
    let name = written;
    for (let copy = 2; this.builds.has(name) || this.teams.has(name); copy++) name = `${written} ${copy}`;
    const holder = this.builds.has(written) ? 'build' : 'team';
    const message = `There is already a ${holder} named ${quoted(written)}, so this ${holder === kind ? 'one' : kind} is ${quoted(name)}.`;
    if (name !== written) this.warn(place, message);
    return name;
  }

  /** Returns the name that the build goes by, which is numbered if another has it. */
  add(written: string, draft: Draft): string {
    if (this.builds.size >= LIMITS.builds) {
      refuse(draft.place, `There are more builds than the limit of ${grouped(LIMITS.builds)}.`);
    }
    const name = this.freeName(written, 'build', draft.place);
    this.builds.set(name, draft);
    return name;
  }

  /** Gives a key its value, which it may have only once. */
  set({ keys }: Draft, key: string, node: Node): void {
    const first = keys.get(key);
    if (!first) return void keys.set(key, node);
    const hint = "Remove one. If another build starts between them, check how that build's first lines are written.";
    this.error(node.place, `"${key}" is given twice, first on line ${first.place.line}.`, hint);
  }
}
