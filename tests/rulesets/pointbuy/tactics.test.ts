import { pointbuy } from '../../../src/rulesets/pointbuy/index.js';
import { describeTactics } from '../../support/tactics.js';

describeTactics(pointbuy);
