/** Users' text as text in each format. HTML and CSV have files of their own. */
import { plain } from './terminal.js';

/** XML cannot hold a lone surrogate. `::` and `##` are escaped for a CI runner that sees this on standard output. */
export function xml(text: string): string {
  return plain(text)
    .replace(/[^\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"']|:(?=:)|#(?=#)/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** Never markup, a table's border, a link or an emoji. The word joiner keeps `@name` from calling anyone. */
export function markdown(text: string): string {
  return plain(text)
    .replace(/[&<>]/g, (letter) => (letter === '&' ? '&amp;' : letter === '<' ? '&lt;' : '&gt;'))
    .replace(/[\\`*_[\]|~#$!]|:(?! |$)|(?<=www)\./g, '\\$&')
    .replace(/^(\s*\d*)([-+.)])(?=\s|$)/, '$1\\$2')
    .replaceAll('@', '@&#8288;');
}

/** Forums share no way to escape a tag, but none reads one with a zero-width space in it. Some also read Markdown. */
export function bbcode(text: string): string {
  return plain(text)
    .replace(/[[*]/g, '$&\u200b')
    .replace(/^(?=[#>])/, '\u200b');
}
