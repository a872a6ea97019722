// npm run bench [study...]: each file in studies/ is one. With none named, the speed study runs; "all" runs every one.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const studies = readdirSync(new URL('studies', import.meta.url)).map((file) => file.replace(/\.mjs$/, ''));
const named = process.argv.slice(2);
const chosen = named.includes('all') ? studies : named.length > 0 ? named : ['speed'];
const unknown = chosen.filter((name) => !studies.includes(name));
if (unknown.length > 0) {
  console.error(`There is no study "${unknown[0]}". Choose from: all, ${studies.join(', ')}.`);
  process.exit(2);
}

// The command line would otherwise answer from its cache.
process.env.EVENMATCH_CACHE = 'off';

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  await (await import(`./studies/${name}.mjs`)).default();
}
