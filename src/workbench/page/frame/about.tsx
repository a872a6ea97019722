import type { VNode } from 'preact';
import { VERSION } from '../../../analysis/version.js';
import { unpack } from '../../../host/web/pack.js';
import { pack } from '../state/analysts.js';
import { outline } from '../state/work.js';
import { Dialog } from './parts.js';

export function About(): VNode {
  const credit = outline.value?.ruleset?.credit;
  return (
    <Dialog title={`evenmatch ${VERSION}`}>
      <p>
        This one file holds all of evenmatch. It plays seeded battles on your own machine and needs no network. The same
        scenario gives the same numbers here and on the command line.
      </p>
      <p>
        A <b>build</b> is one fighter's sheet, and a <b>scenario</b> is some builds with the rules that they fight
        under. A <b>score</b> is the share of battles won, with a draw counted as half. Its <b>interval</b> shows how
        far luck may have moved it: 19 times in 20 the true score is inside.
      </p>
      <p>A link or a dropped file never runs code, so plug-ins work only on the command line.</p>
      {credit && <p>Rules: {credit}</p>}
      <details>
        <summary>Licences of the code and data in this file</summary>
        <pre tabIndex={0}>{unpack(pack, 'licences.txt')}</pre>
      </details>
    </Dialog>
  );
}
