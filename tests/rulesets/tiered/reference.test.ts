import { describeReference } from '../../support/reference.js';

await describeReference('tiered');
