/** A name as it is compared: without case, spacing, punctuation or accents. ♀ and ♂ count, as `f` and `m`. */
export function nameKey(name: string): string {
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
