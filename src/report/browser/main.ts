/** The script of every report, which the build bundles into `browser.min.js`. */
import { drawCharts } from './draw.js';
import { mountPicker } from './picker.js';
import { mountUnfolding } from './unfold.js';

const picker = document.getElementById('picker');
if (picker) mountPicker(picker);
mountUnfolding();
drawCharts();
