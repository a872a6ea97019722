import { describeReference } from '../reference.js';

await describeReference('hitpool', { battles: 8000 });
