import { pokerole } from '../../../src/rulesets/pokerole/index.js';
import { describeTactics } from '../../support/tactics.js';

describeTactics(pokerole, { builds: 10, battles: 120, searchBattles: 18 });
