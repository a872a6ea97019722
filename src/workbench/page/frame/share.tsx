/** A link to the scenario, and its files. */
import { strToU8, zipSync } from 'fflate';
import { basename, parse } from 'pathe';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fragmentOf } from '../../project/link.js';
import { answer } from '../state/live.js';
import { project } from '../state/work.js';
import { Dialog, download, Downloads } from './parts.js';

/** Longer links are cut short by some chat programs and forums. */
const LONG_LINK = 2000;

export function downloadScenario(): void {
  const files = project.value?.files ?? [];
  const [[name, text]] = files;
  if (files.length === 1) return download({ name: basename(name), content: new Blob([text]) });
  const zip = zipSync(Object.fromEntries(files.map(([each, content]) => [each, strToU8(content)])));
  download({ name: `${parse(name).name}.zip`, content: new Blob([zip as Uint8Array<ArrayBuffer>]) });
}

function Link(): VNode {
  const [link, setLink] = useState<string | null>();
  const [copied, setCopied] = useState('');
  useEffect(() => {
    const page = location.href.split('#')[0];
    if (project.value) void fragmentOf(project.value).then((fragment) => setLink(fragment ? page + fragment : null));
  }, []);
  if (link === undefined) return <p>Making the link…</p>;
  if (link === null) return <p>This scenario is too large for a link. Send it as a file.</p>;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied('Copied.');
    } catch {
      setCopied('The browser would not copy it. Select the link and copy it yourself.');
    }
  };
  return (
    <>
      <div class="row">
        <input
          class="grow"
          readOnly
          aria-label="Link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button class="primary" onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <p class="hint">
        <b role="status">{copied}</b> The link holds the whole scenario and gives the same numbers. It never replaces
        its reader's own work.{' '}
        {location.protocol === 'file:' &&
          'This page is on your own disk, so others must paste the link under “Open” in their copy of it. '}
        {link.length > LONG_LINK && 'It is long, and some chat programs will cut it short.'}
      </p>
    </>
  );
}

export function Share(): VNode {
  const several = (project.value?.files.length ?? 0) > 1;
  return (
    <Dialog title="Share">
      <h3>A link</h3>
      <Link />
      <h3>Files</h3>
      <div class="row">
        <button onClick={downloadScenario} aria-label="Download the scenario">
          ↓ Scenario{several && ', with its files (ZIP)'}
        </button>
        {answer.value && <Downloads files={[answer.value.report, ...answer.value.downloads]} />}
      </div>
      <p class="hint">
        {!answer.value && 'The report and its CSV appear here once all the battles are in. '}
        Errata come with the answer to “What should I change?”, under Ask.
      </p>
    </Dialog>
  );
}
