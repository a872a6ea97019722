import { opposed } from '../../../src/rulesets/opposed/index.js';
import { describeTactics } from '../../support/tactics.js';

describeTactics(opposed, { puzzles: false });
