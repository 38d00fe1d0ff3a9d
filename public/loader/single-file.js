// Entry point of chuck-a-luck.html, which holds all assets in one compressed archive.

import {
  checkWebAssembly,
  embedSettings,
  loadFonts,
  removeScriptNotice,
  removeSplash,
  runModule,
  serializeStatus,
  SETTINGS_SELECTOR,
} from './app.js';
import { decodeBase64 } from './archive.js';
import { ARCHIVES, MAIN_MODULE_PATH } from './build-info.js';
import { decompress } from './decompress.js';
import { createElement, showCrash } from './error-screen.js';
import { compileModule } from './modules.js';
import { memoizeSuccess } from './retry.js';

const originalHtml = document.documentElement.outerHTML;

/** @type {Map<string, Blob>} */
const assets = new Map();
/** @type {Map<string, string>} */
const artUrls = new Map();

/** The archive is the assets' bytes end to end, in base64. `data-sizes` gives their order and sizes. */
async function unpackArchive() {
  const { textContent, dataset } = /** @type {HTMLElement} */ (document.getElementById('archive'));
  const archive = await new Response(decompress(new Blob([decodeBase64(textContent)]).stream())).blob();
  let offset = 0;
  for (const [path, size] of Object.entries(JSON.parse(String(dataset.sizes)))) {
    const asset = archive.slice(offset, (offset += size), path.endsWith('.svg') ? 'image/svg+xml' : '');
    if (asset.type) artUrls.set(path, URL.createObjectURL(asset));
    else assets.set(path, asset);
  }
}

/** @param {string} path */
async function readAsset(path) {
  const asset = assets.get(path);
  if (!asset) throw new Error(`The single file has no ${path}`);
  return asset;
}

/** @param {string} path */
const readText = async (path) => (await readAsset(path)).text();

/** @param {string} path */
async function loadStylesheet(path) {
  document.body.append(createElement('style', { textContent: await readText(path) }));
}

/** @param {string} path */
const compileAsset = async (path) => compileModule(path, (await readAsset(path)).stream());

/** @param {CodeGroup} group */
function compileChunks(group) {
  const paths = Object.keys(ARCHIVES[group].sizes).filter((path) => path !== MAIN_MODULE_PATH);
  return Promise.all(paths.map(compileAsset));
}

const loadTable = memoizeSuccess(() => compileChunks('table'));
const loadScreens = memoizeSuccess(() =>
  Promise.all([loadTable(), compileChunks('screens'), loadStylesheet('style/deferred.css')]),
);
/** @param {CodeGroup} group */
const loadDeferred = (group) => (group === 'table' ? loadTable() : loadScreens());

window.chuckALuck = {
  markReady: removeSplash,
  reportLoadFailure: showCrash,
  getAssetUrl: (path) => artUrls.get(path) ?? '',
  fetchCatalog: (code) => readText(`locales/${code}.json`),
  getAbridgedLanguage: () => '',
  loadDeferred,
  waitForDeferred: loadDeferred,
  getEmbeddedSettings: () => document.querySelector(SETTINGS_SELECTOR)?.getAttribute('content') ?? '',
  buildSingleFile: async (settings) => embedSettings(originalHtml, settings),
  // A file is neither updated nor installed.
  allowUpdate() {},
  installAs() {},
  getDeviceStatus: async () => serializeStatus({ offline: 'single-file', failedFile: null, update: 'none' }),
};

async function start() {
  removeScriptNotice();
  if (!checkWebAssembly()) return;
  await unpackArchive();
  const [module] = await Promise.all([compileAsset(MAIN_MODULE_PATH), loadStylesheet('style/main.css')]);
  loadFonts();
  await runModule(module);
}

start();
