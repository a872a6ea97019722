import { describeReference } from '../../support/reference.js';

await describeReference('opposed', { battles: 100_000 });
