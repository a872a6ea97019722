/** Unfolds what the reader asks for: the section behind a link, a card's intervals, and on paper everything. */

function openSection(hash: string): void {
  const fold = document.getElementById(hash.slice(1))?.querySelector<HTMLDetailsElement>(':scope > details');
  if (fold?.matches(':first-child')) fold.open = true;
}

export function mountUnfolding(): void {
  openSection(location.hash);
  addEventListener('hashchange', () => openSection(location.hash));
  addEventListener('click', ({ target }) => {
    if (target instanceof HTMLAnchorElement) openSection(target.hash);
    else if (target instanceof Element) target.closest('.figure')?.closest('.card')?.classList.toggle('intervals');
  });
  addEventListener('beforeprint', () => {
    for (const fold of document.querySelectorAll<HTMLDetailsElement>('main details')) fold.open = true;
  });
}
