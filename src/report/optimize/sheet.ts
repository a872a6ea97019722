/** A build that a search found, to read and to paste. */
import { Document, isPair, isScalar, visit } from 'yaml';
import type { FoundBuild } from '../../analysis/optimize/results.js';
import { html, type Content } from '../kit/html.js';
import { folded, card, bullets } from '../kit/parts.js';
import { billTable } from '../kit/tables.js';

/** To be pasted under a scenario's `builds`, and indented for it. */
export function sheetYaml({ name, sheet }: Pick<FoundBuild, 'name' | 'sheet'>): string {
  const document = new Document(new Map([[name, sheet]]), { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      const words = (node.items as unknown[]).every((item) => isScalar(isPair(item) ? item.value : item));
      if (words || path.length > 5) node.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 }).trimEnd().replace(/^/gm, '  ');
}

export function sheetCard(build: Pick<FoundBuild, 'name' | 'sheet' | 'lines' | 'bill'>, caption = ''): Content {
  const yaml = folded('To paste under “builds” in a scenario', html`<pre class="sheet">${sheetYaml(build)}</pre>`);
  return card(build.name, caption, [bullets(build.lines), yaml, billTable(build.bill)]);
}
