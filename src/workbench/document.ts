/** The workbench as one HTML file. */
import { Html, html, jsonScript } from '../report/kit/html.js';
import type { Project } from './project/project.js';
import { STYLES } from './styles.js';

/** What the build makes for it. */
export interface Parts {
  script: string;
  /** The ZIP of `host/web/pack.ts`, in Base64. */
  pack: string;
}

export const WORKBENCH_KIND = { called: 'workbench', opening: /^<!doctype html>[^]*?<title>evenmatch workbench</ };

// Game files and Vega's expressions are compiled, which needs eval. Nothing may be fetched.
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  'worker-src blob:',
  "style-src 'unsafe-inline'",
  'img-src data:',
].join('; ');

export function workbenchHtml({ script, pack }: Parts, project?: Project): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <title>evenmatch workbench</title>
        <link rel="icon" href="data:," />
        ${new Html(`<style>${STYLES}</style>`)}
      </head>
      <body>
        <noscript><p class="notice">The workbench needs JavaScript, which is turned off here.</p></noscript>
        <div id="workbench"></div>
        ${jsonScript(project ?? null)} ${new Html(`<script type="text/plain" id="pack">${pack}</script>`)}
        ${new Html(`<script>${script.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`)}
      </body>
    </html>`.markup;
}
