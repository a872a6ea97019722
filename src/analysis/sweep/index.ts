/** What a sweep is put together from. */
export { provenanceOf } from '../provenance.js';
export { withSession } from '../session.js';
export { readAxes, withCurrent } from './axes.js';
export { findMetric, planBattles } from './battles.js';
export { sweepGrid } from './grid.js';
export { beforeRefits, pointResolver } from './points.js';
export { readTarget } from './until.js';
