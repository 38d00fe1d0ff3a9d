// The hosted site's catalogs. The title screen and the table start with an abridged one.

import { readAsset } from './assets.js';
import { ABRIDGED_CATALOG_DIRECTORY } from './build-info.js';
import { predictLanguage } from './language.js';
import { memoizeSuccess } from './retry.js';

const predictedLanguage = predictLanguage();
let isWholeCatalogRequired = false;
let hasAbridgedCatalog = false;

/** @param {string} code */
export const readCatalog = async (code, directory = 'locales/') => (await readAsset(`${directory}${code}.json`)).text();

const readWholeCatalog = memoizeSuccess(() => readCatalog(predictedLanguage));
const readAbridgedCatalog = memoizeSuccess(async () => {
  const text = await readCatalog(predictedLanguage, ABRIDGED_CATALOG_DIRECTORY);
  hasAbridgedCatalog = true;
  return text;
});

/** Downloads the catalog that the app will probably ask for. */
export const preloadCatalog = () => (isWholeCatalogRequired ? readWholeCatalog() : readAbridgedCatalog());

/** @param {string} code */
export const fetchCatalog = (code) => (code === predictedLanguage ? preloadCatalog() : readCatalog(code));

export const getAbridgedLanguage = () => (hasAbridgedCatalog ? predictedLanguage : '');

/** Stops giving out the abridged catalog. If the app may have it, resolves once the whole one has been downloaded. */
export async function requireWholeCatalog() {
  isWholeCatalogRequired = true;
  if (hasAbridgedCatalog) await readWholeCatalog();
}
