/** Work kept in the browser's storage, which every tab shares. */
import { isProject, type Project } from './project.js';

export interface Kept {
  id: string;
  title: string;
  /** In milliseconds since 1970. */
  saved: number;
  project: Project;
}

const [WORK, LAST] = ['evenmatch:work:', 'evenmatch:last:'];

export class Shelf {
  /** What this tab last read or wrote, by id. */
  private readonly seen = new Map<string, string>();

  /** A page that was made with another scenario has another `page`, and so does not open on this one's work. */
  constructor(
    private readonly storage: () => Storage,
    private readonly tabStorage: () => Storage,
    private readonly page: string,
  ) {}

  /** The latest first. Empty if the browser keeps nothing. */
  list(): Kept[] {
    const ids = this.attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(WORK))) ?? [];
    return ids.flatMap((key) => this.read(key.slice(WORK.length)) ?? []).sort((a, b) => b.saved - a.saved);
  }

  /** What was last open in this tab, or else in this page. */
  last(): Kept | undefined {
    const lastIn = (storage: Storage): string | null => storage.getItem(LAST + this.page);
    const id = this.attempt(lastIn, this.tabStorage) ?? this.attempt(lastIn);
    return id ? this.take(id) : undefined;
  }

  forgetLast(): void {
    for (const where of [this.storage, this.tabStorage])
      this.attempt((storage) => storage.removeItem(LAST + this.page), where);
  }

  /** Reads a piece of work in order to go on with it. */
  take(id: string): Kept | undefined {
    this.attempt((storage) => this.seen.set(id, storage.getItem(WORK + id) ?? ''));
    this.markLast(id);
    return this.read(id);
  }

  /** Returns the id that it is kept under, which is new if another tab has written to the old. Throws if it is not kept. */
  save(given: string | undefined, title: string, project: Project): string {
    const storage = this.storage();
    const own = given !== undefined && storage.getItem(WORK + given) === this.seen.get(given);
    const id = own ? given : crypto.getRandomValues(new Uint32Array(2)).join('-');
    const text = JSON.stringify({ format: 1, title, saved: Date.now(), project });
    storage.setItem(WORK + id, text);
    this.markLast(id);
    this.seen.set(id, text);
    return id;
  }

  remove(id: string): void {
    this.attempt((storage) => storage.removeItem(WORK + id));
  }

  private markLast(id: string): void {
    for (const where of [this.storage, this.tabStorage])
      this.attempt((storage) => storage.setItem(LAST + this.page, id), where);
  }

  private read(id: string): Kept | undefined {
    const kept = this.attempt((storage) => JSON.parse(storage.getItem(WORK + id) ?? '') as Kept | null);
    return kept && isProject(kept.project) ? { ...kept, id, title: String(kept.title) } : undefined;
  }

  private attempt<Result>(use: (storage: Storage) => Result, where = this.storage): Result | undefined {
    try {
      return use(where());
    } catch {
      return undefined;
    }
  }
}
