import { describeReference } from '../reference.js';

await describeReference('opposed', { battles: 100_000 });
