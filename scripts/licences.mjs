// The notices that other people's licences ask for, read from their packages, for the files that hold copies of their work.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Vega and Vega-Lite need these only for their command lines and their types, so their browser builds lack them. */
const NOT_IN_BROWSER = /^(commander|iconv-lite|rw|yargs|vega-typings|@types\/.*)$/;

const read = (...path) => readFileSync(join(...path), 'utf8').replaceAll('\r\n', '\n');
const manifestOf = (folder) => JSON.parse(read(folder, 'package.json'));

/** Not by `require.resolve`, as many packages export no path to their own folder. */
function folderOf(name, from = process.cwd()) {
  const places = createRequire(join(from, 'package.json')).resolve.paths(name);
  return realpathSync(places.map((place) => join(place, name)).find(existsSync));
}

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e([.-]|$)/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file, so its work cannot be copied.`);
  return { name: manifestOf(folder).name, text: read(folder, file).trim() };
}

/** Each text once, under the names of all that it covers. */
function notices(licences) {
  const names = new Map();
  for (const { name, text } of licences) names.set(text, new Set(names.get(text)).add(name));
  return [...names].map(([text, covered]) => `== ${[...covered].join(', ')} ==\n\n${text}\n`).join('\n');
}

/** The licences of the packages that these modules come from. */
export function packageNotices(moduleIds) {
  const folders = moduleIds.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []);
  return notices([...new Set(folders)].map(licenceOf));
}

/** A comment with the licences of the packages in one of rolldown's chunks. */
export function bundleBanner({ moduleIds }) {
  const text = packageNotices(moduleIds);
  return text && `/*! This file holds code from these packages.\n\n${text}*/`;
}

/** @pkmn/dex and @pkmn/data come without a licence file. Their data is Pokémon Showdown's, whose licence @pkmn/sim has. */
function dexLicence() {
  return { ...licenceOf(folderOf('@pkmn/sim')), name: 'Pokémon Showdown, through @pkmn/dex, @pkmn/data and @pkmn/sim' };
}

export const dexNotices = () => notices([dexLicence()]);

/** For a report: the chart libraries, all that their browser builds take in, and the dex. */
export function reportNotices() {
  const folders = new Set(['vega', 'vega-lite', 'vega-embed'].map((name) => folderOf(name)));
  // The loop goes on through the folders that it adds.
  for (const folder of folders) {
    const names = Object.keys(manifestOf(folder).dependencies ?? {});
    for (const name of names) if (!NOT_IN_BROWSER.test(name)) folders.add(folderOf(name, folder));
  }
  // Vega's source holds licences of its own for code that it has borrowed, which its minified build drops.
  const borrowed = read(folderOf('vega'), 'build/vega.js')
    .match(/\/\*.*?\*\/|(?:^ *\/\/.*?\n)+/gms)
    .filter((comment) => /copyright|\blicense\b/i.test(comment))
    .map((comment) => comment.replace(/^ *(\/\*+|\*\/|\/\/)? */gm, '').trim())
    .map((text) => ({ name: 'Within vega', text }));
  return notices([...[...folders].map(licenceOf), ...borrowed, dexLicence()]);
}
