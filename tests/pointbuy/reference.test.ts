import { describeReference } from '../reference.js';

await describeReference('pointbuy-adjacent');
await describeReference('pointbuy-apart');
