import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { csv } from '../../src/report/kit/csv.js';
import { blend, surelyAbove, surelyAhead } from '../../src/report/kit/estimates.js';
import { count, list, percent, roughPercent, shellQuote, withInterval } from '../../src/report/kit/format.js';
import { html, jsonScript } from '../../src/report/kit/html.js';
import { fitTable, plain, table, wrap } from '../../src/report/kit/terminal.js';

const around = (value, half) => ({ value, low: value - half, high: value + half });

describe('figures', () => {
  it('have enough digits to show the interval', () => {
    expect(withInterval(around(0.6123, 0.1))).toBe('61% (51–71%)');
    expect(withInterval(around(0.6123, 0.005))).toBe('61.2% (60.7–61.7%)');
    expect(withInterval(around(0.6123, 0.0004))).toBe('61.23% (61.19–61.27%)');
    expect(withInterval(around(-1.5, 0.4), 'number')).toBe('-1.5 (-1.9 to -1.1)');
    expect(withInterval(around(4, 0), 'number')).toBe('4 (4–4)');
    expect(count(11325000)).toBe('11,325,000');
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
