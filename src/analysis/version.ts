/** The same as in package.json, which a page could not read. */
export const VERSION = '0.2.0';
