import { hitpool } from '../../src/rulesets/hitpool/index.js';
import { describeTactics } from '../tactics.js';

describeTactics(hitpool, { builds: 12, battles: 100, searchBattles: 20 });
