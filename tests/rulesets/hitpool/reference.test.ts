import { describeReference } from '../../support/reference.js';

await describeReference('hitpool', { battles: 8000 });
