// Replaces the contents of Trunk's staging directory with the release site. Usage: node main.js STAGING_DIRECTORY
//
// Whatever a page requests while it runs is in assets/<build id>/, so that no cache can mix two releases.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { MAIN_MODULE_PATH } from '../../public/loader/build-info.js';
import { inlineUseElements } from './art.js';
import { checkBudgets } from './budget.js';
import { bundleScript, bundleStyle } from './bundle.js';
import { rootCrate } from './cargo.js';
import { collectLoaderMessages, selectUsedSections } from './catalogs.js';
import { createArchive, mapText, readFiles, writeFiles } from './files.js';
import { collectLicenses } from './licenses.js';
import { buildIndexPage, buildSingleFile } from './pages.js';
import { buildModules } from './wasm.js';

/** The archives are xz, but IIS refuses that extension. */
const ARCHIVE_PATHS = { table: 'table.wasm.bin', screens: 'screens.wasm.bin' };
/** This much of the table's archive is in the page. A slow network carries it while the request for the rest is made. */
const ARCHIVE_HEAD_SIZE = 36_000;
const ABRIDGED_CATALOG_DIRECTORY = 'abridged-locales/';

const stagingDirectory = process.argv[2];
const html = readFileSync(join(stagingDirectory, 'index.html'), 'utf8');

const modules = await buildModules();
const [tableArchive, screenArchive] = [modules.table, modules.screens].map(createArchive);
const art = {
  ...readFiles('public', 'art/**/*.svg'),
  ...mapText(readFiles('public', 'art/characters/*'), inlineUseElements),
};
const catalogs = mapText(readFiles('public', 'locales/*.json'), (text) => JSON.stringify(JSON.parse(text)));
/** @type {import('./files.js').Files} */
const assets = {
  [ARCHIVE_PATHS.table]: tableArchive.bytes.subarray(ARCHIVE_HEAD_SIZE),
  [ARCHIVE_PATHS.screens]: screenArchive.bytes,
  ...catalogs,
  ...selectUsedSections(catalogs, modules.table, ABRIDGED_CATALOG_DIRECTORY),
  ...art,
  ...readFiles('public', 'fonts/*.woff2'),
  'style/main.css': Buffer.from((await bundleStyle('style/splash.css')) + (await bundleStyle('style/main.css', '../'))),
  'style/deferred.css': Buffer.from(await bundleStyle('style/deferred.css', '../')),
};
const rootFiles = readFiles('public', 'app-icons/*', 'manifest.json');

const hash = createHash('sha256').update(html).update(tableArchive.bytes).update(rootCrate.version);
const sources = readFiles('.', 'public/**/*.js', 'scripts/release/*.js', 'scripts/package-lock.json');
for (const [path, bytes] of Object.entries({ ...assets, ...rootFiles, ...sources })) hash.update(path).update(bytes);
const buildId = hash.digest('hex').slice(0, 12);

const buildInfo = {
  VERSION: rootCrate.version,
  BUILD_ID: buildId,
  ASSET_DIRECTORY: `assets/${buildId}/`,
  MAIN_MODULE_PATH,
  ARCHIVES: {
    table: { path: ARCHIVE_PATHS.table, sizes: tableArchive.sizes },
    screens: { path: ARCHIVE_PATHS.screens, sizes: screenArchive.sizes },
  },
  TABLE_ARCHIVE_HEAD: tableArchive.bytes.subarray(0, ARCHIVE_HEAD_SIZE).toString('base64'),
  ABRIDGED_CATALOG_DIRECTORY,
  MESSAGES: collectLoaderMessages(catalogs),
  OFFLINE_PATHS: [],
};
assets['loader.js'] = Buffer.from(await bundleScript('public/loader/site.js', buildInfo));

const licenses = collectLicenses();
/** @type {import('./files.js').Files} */
const site = {
  'index.html': await buildIndexPage(html, buildInfo),
  'fallback.js': Buffer.from(await bundleScript('public/loader/fallback.js', buildInfo)),
  ...Object.fromEntries(Object.entries(assets).map(([path, bytes]) => [buildInfo.ASSET_DIRECTORY + path, bytes])),
  ...rootFiles,
  'chuck-a-luck.html': await buildSingleFile(
    html,
    buildInfo,
    { ...modules.table, ...modules.screens, ...catalogs, ...art },
    licenses,
  ),
};
site['service-worker.js'] = Buffer.from(
  await bundleScript('public/service-worker.js', { ...buildInfo, OFFLINE_PATHS: Object.keys(site) }),
);
site['licences.txt'] = Buffer.from(licenses);
site['chuck-a-luck.zip'] = Buffer.from(zipSync(site));

for (const name of readdirSync(stagingDirectory)) rmSync(join(stagingDirectory, name), { recursive: true });
writeFiles(stagingDirectory, site);

const isWithinBudgets = checkBudgets({
  initial: [site['index.html'], assets[ARCHIVE_PATHS.table], assets[`${ABRIDGED_CATALOG_DIRECTORY}en.json`]],
  deferred: [screenArchive.bytes, assets['style/deferred.css'], catalogs['locales/en.json']],
  singleFile: site['chuck-a-luck.html'],
});
if (!isWithinBudgets) process.exitCode = 1;
