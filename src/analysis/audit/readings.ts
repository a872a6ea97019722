/** The other readings of the ★ rulings, as changes to an audit's battles. */
import { Problems } from '../../scenario/input-error.js';
import { setPath } from '../../scenario/parse/overlay.js';
import { fromData, mapNode } from '../../scenario/parse/tree.js';
import { validate } from '../../scenario/resolve/validate.js';
import type { Setup } from '../../sim/battle.js';
import { otherReadingsOf } from '../rules/readings.js';
import type { ReadingPrice } from './results.js';
import { ownsField, type AuditTerms } from './situations.js';

export interface Reading extends Pick<ReadingPrice, 'path' | 'value' | 'meaning'> {
  alter(setup: Setup): Setup;
}

/** Rulings on the field are left out where the audit spreads its battles over fields of its own. */
export function readingsOf(terms: AuditTerms): Reading[] {
  const place = { file: 'rules' };
  return otherReadingsOf(terms).flatMap(({ path, to: value, meaning }) => {
    const parts = path.split('.');
    const key = parts[0] as 'rules' | 'field';
    if (key === 'field' && !ownsField(terms)) return [];
    const written = mapNode(place, [[key, fromData(terms.document[key] ?? {}, place)]]);
    const node = setPath(written, parts, fromData(value, place)).entries.get(key);
    const changed = node && validate(terms.ruleset[key], node, { path: [key] }, new Problems());
    return changed === undefined ? [] : { path, value, meaning, alter: (setup) => ({ ...setup, [key]: changed }) };
  });
}
