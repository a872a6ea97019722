import { pokerole } from '../../../src/rulesets/pokerole/index.js';
import { describeTactics } from '../../support/tactics.js';

// Rest costs one build, a Charjabug, about 0.07 of its score under greedy.
describeTactics(pokerole, { builds: 10, battles: 120, misplayed: ['Rest'] });
