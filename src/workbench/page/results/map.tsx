/** A battle's map, from the rows of text that a replay draws. */
import type { VNode } from 'preact';

const TERRAIN: Record<string, string> = { '.': 'ground', '#': 'wall', '~': 'water', '=': 'ledge', '@': 'trainer' };

/** The first side's marks are capitals. */
const kindOf = (mark: string): string => TERRAIN[mark] ?? (mark === mark.toUpperCase() ? 'side-a' : 'side-b');

export function MapView({ rows }: { rows: readonly string[] }): VNode {
  const [columns, ...squares] = rows.slice(0, -1).map((row) => row.trim().split(/ +/));
  const isGrid = squares.length > 0 && squares.every((row) => row.length === columns.length + 1);
  if (!isGrid) return <pre class="code">{rows.join('\n')}</pre>;
  const key = rows[rows.length - 1].trim();
  return (
    <figure class="map">
      <div
        role="img"
        aria-label={`The map: ${key}`}
        style={{ '--columns': columns.length + 1, '--rows': squares.length + 1 }}
      >
        {['', ...columns].map((label, x) => (
          <small key={x}>{label}</small>
        ))}
        {squares.flatMap(([label, ...marks], y) => [
          <small key={`row ${y}`}>{label}</small>,
          ...marks.map((mark, x) => (
            <span key={`${x} ${y}`} class={kindOf(mark)}>
              {mark === '@' || !(mark in TERRAIN) ? mark : ''}
            </span>
          )),
        ])}
      </div>
      <figcaption class="hint">{key}</figcaption>
    </figure>
  );
}
