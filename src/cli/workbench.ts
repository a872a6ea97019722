import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { forceFlag } from './flags.js';

interface WorkbenchFlags {
  out: string;
  ruleset?: string;
  open?: boolean;
  force?: boolean;
}

const built = (name: string, as: BufferEncoding): string =>
  readFileSync(new URL(`../workbench/${name}`, import.meta.url), as);

async function action(scenario: string | undefined, { out, ruleset, open, force }: WorkbenchFlags): Promise<void> {
  const { nodeHost } = await import('../host/node/index.js');
  const { overwritesInput } = await import('../report/kit/output-kinds.js');
  const { refuse } = await import('../scenario/input-error.js');
  const { reasonOf } = await import('../sim/errors.js');
  const { WORKBENCH_KIND, workbenchHtml } = await import('../workbench/document.js');
  const { gather } = await import('../workbench/project/gather.js');
  const { openInBrowser } = await import('./open.js');
  const { say, speakOf } = await import('./print.js');

  speakOf(['ruleset', 'force']);
  const [place, destination] = [{ file: '--out' }, { file: out, kind: WORKBENCH_KIND, force }];
  if (scenario === undefined && ruleset !== undefined) refuse({ file: '--ruleset' }, 'This needs a file of builds.');
  const objection = out === '-' ? undefined : nodeHost.objectionTo(destination);
  const hint = `Give --out another file.${objection?.forcible ? ' To replace this one, add --force.' : ''}`;
  if (objection) refuse(place, `"${out}" cannot be written: ${objection.reason}.`, hint);
  const onFile = (file: string): void => {
    if (nodeHost.files.realPath(file) === nodeHost.files.realPath(out)) refuse(place, overwritesInput(file), hint);
  };
  const project = scenario === undefined ? undefined : await gather(scenario, nodeHost, { ruleset, onFile });
  const page = workbenchHtml({ script: built('page.min.js', 'utf8'), pack: built('pack.zip', 'base64') }, project);
  if (out === '-') return say(page);
  try {
    nodeHost.write(destination, [page]);
  } catch (error) {
    refuse(place, `"${out}" was not written: ${reasonOf(error)}.`, hint);
  }
  say(`Workbench: ${out}\nOpen it in a browser, send it to anyone, or put it on any web host. It needs no network.`);
  if (open) openInBrowser(out);
}

export function addWorkbench(program: Command): void {
  program
    .command('workbench')
    .description('write one page that holds all of evenmatch, to edit and play in a browser')
    .argument('[scenario]', 'the scenario, or file of builds, that it opens with')
    .option('--ruleset <name>', "for a Showdown export or a table of builds, or in place of the scenario's")
    .option('--out <file>', 'where the page goes', 'reports/workbench.html')
    .option('--open', 'open the page in a browser')
    .addOption(forceFlag())
    .action(action);
}
