import { describeReference } from '../reference.js';

await describeReference('hitpool');
