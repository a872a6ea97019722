/** A search compares the same few names millions of times. */
const keys = new Map<string, string>();
const MOST_KEYS = 20_000;

/** A name as it is compared: without case, spacing, punctuation or accents. ♀ and ♂ count, as `f` and `m`. */
export function nameKey(name: string): string {
  let key = keys.get(name);
  if (key === undefined) {
    if (keys.size > MOST_KEYS) keys.clear();
    keys.set(name, (key = keyOf(name)));
  }
  return key;
}

function keyOf(name: string): string {
  return name
    .replaceAll('♀', 'f')
    .replaceAll('♂', 'm')
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('defence', 'defense')
    .replaceAll('armour', 'armor')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A name as an id in kebab case: `Rough Skin` is `rough-skin`. */
export function kebab(name: string): string {
  return name
    .split(/[\s-]+/)
    .map(nameKey)
    .filter(Boolean)
    .join('-');
}
