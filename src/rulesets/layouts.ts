/** The rulebooks' layouts for sheets, which are read before a scenario's ruleset is known. Workers load none of them. */
export { FORUM } from './pointbuy/forum/index.js';
