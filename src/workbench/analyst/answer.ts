/** A command's results, as the files that the command line would have written. */
import type { Command } from '../../commands/command.js';
import type { Finding } from '../../report/kit/findings.js';
import { JSON_OUTPUT } from '../../report/kit/json.js';
import type { Output } from '../../report/kit/output-kinds.js';
import { pageHtml, type Assets } from '../../report/kit/page.js';
import { valueAt } from '../project/splice.js';

export interface Download {
  label: string;
  name: string;
  content: Blob;
}

export interface Answer {
  summary: string;
  findings: readonly Finding[];
  report: Download;
  /** Besides the report. */
  downloads: Download[];
}

/** `stem` begins the name of each file. */
export function answerOf(command: Command, results: object, stem: string, assets: Assets): Answer {
  const page = command.page?.(results);
  if (!page) throw new Error(`${command.name} has no report.`);
  const outputs: Record<string, Output<object>> = { ...command.outputs, json: JSON_OUTPUT };
  const downloads = Object.entries(outputs).flatMap(([key, { label, ending, needs, conflicts, render }]) => {
    const name = ending ?? (['csv', 'json'].includes(key) ? `${command.name}.${key}` : undefined);
    const wasGiven = (option: string): boolean => valueAt(results, ['request', option]) !== undefined;
    if (name === undefined || (needs && !wasGiven(needs)) || (conflicts && wasGiven(conflicts))) return [];
    const text = render(results);
    return { label, name: `${stem}-${name}`, content: new Blob(typeof text === 'string' ? [text] : [...text]) };
  });
  const content = new Blob([pageHtml(page, assets)], { type: 'text/html' });
  const report = { label: 'Report', name: `${stem}-${command.name}.html`, content };
  return { summary: page.summary, findings: page.findings, report, downloads };
}
