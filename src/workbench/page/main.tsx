/** The script of the workbench, which the build bundles into `page.min.js`. */
import { render } from 'preact';
import { App } from './frame/app.js';
import { restore } from './state/keeping.js';
import { followEdits } from './state/live.js';

followEdits();
void restore().then(() => render(<App />, document.getElementById('workbench') ?? document.body));
