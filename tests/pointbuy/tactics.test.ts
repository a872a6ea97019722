import { pointbuy } from '../../src/rulesets/pointbuy/index.js';
import { describeTactics } from '../tactics.js';

describeTactics(pointbuy);
