/** HTML in which users' text is always text. It runs in Node and in the browser. */

/** Markup that is safe as it stands. Make it with `html`; construct it directly only from the project's own text. */
export class Html {
  constructor(readonly markup: string) {}
}

/** What a template takes. Strings are escaped, lists are joined, and `false`, `null` and `undefined` are nothing. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === null || content === undefined) return '';
  if (typeof content === 'object') return content.map(render).join('');
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template tag. Attributes that take a value must be quoted. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(strings.map((text, i) => text.replace(/\n\s+/g, '\n') + render(values[i])).join(''));
}

/** Data for the page's script to read. With every `<` escaped, nothing in it can end the element. */
export function jsonScript(data: unknown): Html {
  return new Html(`<script type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`);
}
