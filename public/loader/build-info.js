// Facts about this build. These are the values for `trunk serve`; the release build generates its own.

/** The package version. */
export const VERSION = /** @type {string} */ ('development');

/** A hash of the release's contents. Empty in development, which has no service worker. */
export const BUILD_ID = /** @type {string} */ ('');

/** The directory of the modules, styles, art, fonts and catalogs, relative to the page. */
export const ASSET_DIRECTORY = /** @type {string} */ ('./');

/** @typedef {'table' | 'screens'} CodeGroup The code that is split out of the main module. */

export const MAIN_MODULE_PATH = /** @type {string} */ ('chuck-a-luck_bg.wasm');

/**
 * Each group's archive in the asset directory, and the sizes of its modules. The table's begins with the main module.
 * @type {Record<CodeGroup, { path: string, sizes: Record<string, number> }>}
 */
export const ARCHIVES = {
  table: { path: MAIN_MODULE_PATH, sizes: { [MAIN_MODULE_PATH]: Infinity } },
  screens: { path: '', sizes: {} },
};

/** The start of the table's archive, in base64. The file holds the rest. */
export const TABLE_ARCHIVE_HEAD = /** @type {string} */ ('');

/** The directory of the catalogs that have only the sections of the title screen and the table. */
export const ABRIDGED_CATALOG_DIRECTORY = /** @type {string} */ ('locales/');

/** The `loader` section of each catalog, by language code. @type {Record<string, Record<string, string>>} */
export const MESSAGES = {};

/** The files of the offline copy, relative to the page. @type {string[]} */
export const OFFLINE_PATHS = [];
