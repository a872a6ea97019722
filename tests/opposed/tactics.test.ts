import { opposed } from '../../src/rulesets/opposed/index.js';
import { describeTactics } from '../tactics.js';

describeTactics(opposed);
