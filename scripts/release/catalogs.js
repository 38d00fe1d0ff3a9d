// The parts of the catalogs that are needed before the whole of one.

import { basename } from 'node:path';

/** @typedef {import('./files.js').Files} Files */

/**
 * Returns each catalog's `loader` section, completed from English, by language code.
 * @param {Files} catalogs
 */
export function collectLoaderMessages(catalogs) {
  /** @param {string} path */
  const readMessages = (path) => JSON.parse(`${catalogs[path]}`).loader;
  return Object.fromEntries(
    Object.keys(catalogs).map((path) => [
      basename(path, '.json'),
      { ...readMessages('locales/en.json'), ...readMessages(path) },
    ]),
  );
}

/**
 * Returns a copy of each catalog in `directory`, with only the sections that `modules` can use. A module's data has
 * the prefix `section.` of each message id that it formats. A chance match only includes an unused section.
 * @param {Files} catalogs
 * @param {Files} modules
 * @param {string} directory
 * @returns {Files}
 */
export function selectUsedSections(catalogs, modules, directory) {
  // Panic locations such as `cup.rs` are not message ids.
  const code = Buffer.concat(Object.values(modules)).toString('latin1').replaceAll('.rs', '');
  return Object.fromEntries(
    Object.entries(catalogs).map(([path, bytes]) => {
      const sections = Object.entries(JSON.parse(`${bytes}`)).filter(([name]) => code.includes(`${name}.`));
      return [directory + basename(path), Buffer.from(JSON.stringify(Object.fromEntries(sections)))];
    }),
  );
}
