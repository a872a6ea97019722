/** The colours of the page and its charts. Specs name no colours, so one spec serves light and dark. */
import type { Config } from 'vega-lite';

export const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif';

export interface Palette {
  colors: Record<'page' | 'card' | 'ink' | 'muted' | 'line' | 'link' | 'problem' | 'caution' | 'good', string>;
  /** After Okabe and Ito's colours for colour-blind readers. The first two are a matchup's sides. */
  series: string[];
  /** From losing to winning. `ink` can be read on all of them. */
  diverging: string[];
}

export const LIGHT: Palette = {
  colors: {
    page: '#f6f6f3',
    card: '#ffffff',
    ink: '#1b1f24',
    muted: '#5b6470',
    line: '#e0e2e5',
    link: '#0067a3',
    problem: '#b34700',
    caution: '#856200',
    good: '#00755a',
  },
  series: ['#0072b2', '#e08a00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00'],
  diverging: ['#e8902e', '#f6c995', '#f1f1ee', '#a9cfe9', '#4f9fd4'],
};

export const DARK: Palette = {
  colors: {
    page: '#121519',
    card: '#1b1f25',
    ink: '#eceef1',
    muted: '#a2abb7',
    line: '#323841',
    link: '#72bff0',
    problem: '#ff9a5c',
    caution: '#e6c65a',
    good: '#4fd1a8',
  },
  series: ['#56b4e9', '#f0a030', '#2fc39a', '#dd92bc', '#f0e442', '#f07440'],
  diverging: ['#a35a08', '#69451f', '#2b3037', '#22506f', '#166fab'],
};

/** Each series has a shape as well as a colour: Vega's name for it, and a character for a legend. */
export const SHAPES = [
  ['circle', '●'],
  ['square', '■'],
  ['triangle-up', '▲'],
  ['diamond', '◆'],
  ['triangle-down', '▼'],
  ['cross', '✚'],
] as const;

/** Marks can ask for the styles `reference` (a dashed guide), `baseline`, `whisker` and `note` (quiet text). */
export function chartTheme({ colors, series, diverging }: Palette, narrow: boolean): Config {
  const { ink, muted, line, card } = colors;
  return {
    background: 'transparent',
    font: FONT,
    aria: false,
    padding: 2,
    view: { stroke: null },
    mark: { color: series[0] },
    text: { color: ink, fontSize: 12 },
    rule: { color: ink },
    point: { filled: true, opacity: 1, size: 70 },
    range: { category: series, diverging, symbol: SHAPES.map(([shape]) => shape) },
    axis: {
      domain: false,
      ticks: false,
      gridColor: line,
      labelColor: muted,
      labelFontSize: 11,
      labelPadding: 6,
      labelLimit: narrow ? 96 : 170,
      titleColor: muted,
      titleFontSize: 12,
      titleFontWeight: 'normal',
      titlePadding: 8,
    },
    axisDiscrete: { labelColor: ink, labelFontSize: narrow ? 11 : 13 },
    legend: { labelColor: muted, titleColor: muted, titleFontWeight: 'normal', orient: 'bottom' },
    style: {
      reference: { color: muted, strokeDash: [3, 3] },
      baseline: { color: line },
      whisker: { color: ink, strokeWidth: 1.5 },
      note: { color: muted, fontSize: 11 },
      tile: { stroke: card, strokeWidth: 2 },
    },
  };
}
