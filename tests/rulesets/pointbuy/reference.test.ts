import { describeReference } from '../../support/reference.js';

await describeReference('pointbuy-adjacent');
await describeReference('pointbuy-apart');
