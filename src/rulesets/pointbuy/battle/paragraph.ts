export const list = new Intl.ListFormat('en-GB');

/** "Gligar moves and hits Roselia, dealing 4 damage, then regains 2 HP": subject, deeds, results and sequels. */
export interface Sentence {
  subject: string;
  deeds: string[];
  results: string[];
  sequels: string[];
}

function written({ subject, deeds, results, sequels }: Sentence): string {
  const parts = [`${subject} ${list.format(deeds)}`];
  if (results.length > 0) parts.push(list.format(results));
  if (sequels.length > 0) parts.push(`then ${list.format(sequels)}`);
  return `${parts.join(', ')}.`;
}

/** Sentences in which what one subject does in a row is told under one mention of its name. */
export class Paragraph {
  private readonly parts: (Sentence | string)[] = [];

  /** The last sentence, if it is about this subject. */
  about(subject: string): Sentence | undefined {
    const last = this.parts.at(-1);
    return typeof last === 'object' && last.subject === subject ? last : undefined;
  }

  tell(subject: string, deed: string): void {
    const open = this.about(subject);
    if (open) (open.results.length > 0 ? open.sequels : open.deeds).push(deed);
    else this.parts.push({ subject, deeds: [deed], results: [], sequels: [] });
  }

  add(text: string): void {
    this.parts.push(text);
  }

  /** Returns the text so far, and starts afresh. */
  take(): string {
    return this.parts
      .splice(0)
      .map((part) => (typeof part === 'string' ? part : written(part)))
      .join(' ');
  }
}
