import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { csv } from '../../src/report/kit/csv.js';
import { blend, surelyAbove, surelyAhead } from '../../src/report/kit/estimates.js';
import {
  amount,
  count,
  list,
  percent,
  rounded,
  roundedUp,
  roughPercent,
  shellQuote,
  withInterval,
} from '../../src/report/kit/format.js';
import { stated } from '../../src/report/kit/findings.js';
import { statementHtml } from '../../src/report/kit/parts.js';
import { dataTable, estimateCell, figures } from '../../src/report/kit/tables.js';
import { figureTable } from '../../src/report/kit/text.js';
import { html, jsonScript } from '../../src/report/kit/html.js';
import { fitTable, plain, table, wrap } from '../../src/report/kit/terminal.js';

const around = (value, half) => ({ value, low: value - half, high: value + half });

describe('figures', () => {
  it('have no more digits than a decision needs', () => {
    expect([0.4786, 0.9, 0.997, 0.002, 0.0004].map((share) => percent(share))).toEqual([
      '48%',
      '90%',
      '99.7%',
      '0.2%',
      '0.04%',
    ]);
    expect([1234.5, 17.23, 0.254, 0.001].map((value) => amount(value))).toEqual(['1,235', '17.2', '0.25', '0.001']);
    expect(count(11325000)).toBe('11,325,000');
  });

  it('keep an interval whose ends can be told apart', () => {
    expect(withInterval(around(0.6123, 0.1))).toBe('61% (51–71%)');
    expect(withInterval(around(0.6123, 0.003))).toBe('61.2% (60.9–61.5%)');
    expect(withInterval(around(0.6123, 0.0004))).toBe('61.23% (61.19–61.27%)');
    expect(withInterval(around(-1.5, 0.4), 'number')).toBe('-1.5 (-1.9 to -1.1)');
    expect(withInterval(around(4, 0), 'number')).toBe('4');
  });

  it('show that they are rough', () => {
    expect(rounded(around(0.48, 0.01))).toMatchObject({ short: '48%', words: '48%' });
    expect(rounded(around(0.48, 0.06))).toMatchObject({ short: '≈48%', words: 'about 48%' });
    expect([0.2, 3].map((half) => rounded(around(12.4, half), 'number').short)).toEqual(['12.4', '≈12']);
  });

  it('print in their true order when they are told apart', () => {
    expect([0.755, 0.245].map((share) => percent(share))).toEqual(['75%', '25%']);
    expect(rounded(around(0.552, 0.001), 'percent', [0.55]).short).toBe('55.2%');
    const share = fc.integer({ min: 0, max: 100000 }).map((n) => n / 100000);
    const property = fc.property(share, fc.integer({ min: 1, max: 2000 }), (low, gap) => {
      const high = Math.min(1, low + gap / 100000);
      fc.pre(high > low);
      expect(parseFloat(percent(low, [high]))).toBeLessThan(parseFloat(percent(high, [low])));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('round a limit up', () => {
    expect([0.031, 0.3, 1.41, 12.1].map(roundedUp)).toEqual(['0.04', '0.3', '1.5', '13']);
  });

  it('have their interval on a headline’s figure, and not on a name like it', () => {
    const { markup } = html`${statementHtml(stated`${'48% <Al>'} scores ${rounded(around(0.48, 0.01))}.`)}`;
    expect(markup).toMatch(/^48% &#60;Al&#62; scores <span[^>]*title="[^"]*47–49%[^>]*>48%<\/span\s*>\.$/);
  });

  it('have their widest interval under a terminal’s table', () => {
    const rows = [
      ['A', rounded(around(0.48, 0.004))],
      ['B', rounded(around(0.9, 0.0121))],
    ];
    expect(figureTable([{ title: 'Name' }, ...figures('Score')], rows, 80)).toMatch(
      /A +48%\nB +90%\nGive or take +±1\.3$/,
    );
  });

  it('are left out of a table, by row or by column, where none was measured', () => {
    const [some, none] = [estimateCell(around(0.5, 0.01)), estimateCell(null)];
    const { markup } = dataTable(figures('Name', 'Score', 'Hits'), [
      ['Ann', some, none],
      ['Bob', none, none],
    ]);
    expect(markup).toMatch(/Score.*Ann/s);
    expect(markup).not.toMatch(/Hits|Bob|>–</);
  });

  it('are 0% or 100% only when they are', () => {
    expect(withInterval({ value: 1, low: 0.99996, high: 1 })).toBe('100% (99.996–100%)');
    expect([0, 0.001, 0.999, 1].map(roughPercent)).toEqual(['0', '<1', '>99', '100']);
    const property = fc.property(fc.integer({ min: 2, max: 1e9 }), (battles) => {
      expect(parseFloat(percent(1 / battles))).toBeGreaterThan(0);
      expect(parseFloat(percent(1 - 1 / battles))).toBeLessThan(100);
    });
    fc.assert(property, { seed: 1 });
  });

  it('support a claim less when picked from many', () => {
    expect(surelyAbove(around(0.53, 0.02), 0.5)).toBe(true);
    expect(surelyAbove(around(0.53, 0.02), 0.5, 151)).toBe(false);
    expect(surelyAhead(around(0.55, 0.02), around(0.5, 0.02))).toBe(true);
    expect(surelyAhead(around(0.53, 0.02), around(0.5, 0.02))).toBe(false);
  });

  it('blend with their errors added in quadrature', () => {
    const blended = blend([
      [around(1, 0.6), 5],
      [around(3, 0.8), 5],
    ]);
    expect(blended).toEqual(around(2, 0.5));
    expect(blend([])).toBeNull();
  });
});

describe("users' text", () => {
  it('stays text in HTML', () => {
    const name = `<b a="1">'&`;
    expect(html`${[name, false, null, 0, html`<br />`]}`.markup).toBe('&#60;b a=&#34;1&#34;&#62;&#39;&#38;0<br />');
    expect(jsonScript(['</script><!--']).markup.match(/</g)).toHaveLength(2);
  });

  it('stays text in a terminal', () => {
    expect(plain('a\u001b[2J\r\nb\u202e\u009b')).toBe('a[2J b');
  });

  it('stays text in CSV, where a negative number stays a number', () => {
    expect(csv(['a', 'b', 'c', 'd'], [['=1+1', -2, null, 'x,"y"']])).toBe('\ufeffa,b,c,d\n\'=1+1,-2,,"x,""y"""\n');
  });

  it('is quoted for a shell', () => {
    expect(shellQuote("Farfetch'd vs Mr. Mime")).toBe(`"Farfetch'd vs Mr. Mime"`);
    expect(shellQuote("$5 Farfetch'd")).toBe(`'$5 Farfetch'\\''d'`);
  });
});

describe('the terminal', () => {
  const columns = [{ title: 'Name' }, { title: 'HP', align: 'right', spare: 1 }];
  const rows = [
    ['ピカチュウ', '5'],
    ['Mew', '100'],
  ];

  it('lines up wide characters', () => {
    expect(table(columns, rows)).toBe('Name         HP\n----------  ---\nピカチュウ    5\nMew         100');
  });

  it('drops spare columns only when it must', () => {
    expect(fitTable(columns, rows, 15)).toContain('HP');
    expect(fitTable(columns, rows, 14)).toBe('Name\n----------\nピカチュウ\nMew');
  });

  it('wraps sentences and shortens lists', () => {
    expect(wrap(list(['one', 'two', 'three', 'four'], 2), 12, '* ')).toBe('* one, two\n  and 2 more');
  });
});
