// Entry point of the hosted site.

import {
  checkWebAssembly,
  embedSettings,
  loadFonts,
  removeScriptNotice,
  removeSplash,
  runModule,
  serializeStatus,
} from './app.js';
import { getAssetUrl, getSiteUrl, loadStylesheet, reloadIfReplaced } from './assets.js';
import { fetchCatalog, getAbridgedLanguage, preloadCatalog, readCatalog, requireWholeCatalog } from './catalogs.js';
import { loadScreenCode, loadTableCode, mainModule } from './code.js';
import { downloadFile } from './download.js';
import { isKiosk, removeApp, scheduleRestart, showError } from './error-screen.js';
import { installAs, linkManifest } from './manifest.js';
import { allowUpdate, getOfflineStatus, installServiceWorker } from './offline.js';
import { createDeferred, memoizeSuccess, retryWithBackoff } from './retry.js';

const SINGLE_FILE_PATH = 'chuck-a-luck.html';
/** Background downloads wait this long, so that the first screen's art and fonts arrive first. */
const PREFETCH_DELAY_MS = 1000;

const loadMainStyle = memoizeSuccess(async () => {
  // A content security policy can block the inline copy.
  const { sheet } = /** @type {HTMLStyleElement} */ (document.getElementById('main-style'));
  if (!sheet) await loadStylesheet('style/main.css');
});
const loadDeferredStyle = memoizeSuccess(() => loadMainStyle().then(() => loadStylesheet('style/deferred.css')));

/** @type {Record<CodeGroup, import('./retry.js').Deferred<unknown>>} */
const loadedGroups = { table: createDeferred(), screens: createDeferred() };

const loadTable = () => loadTableCode().then(loadedGroups.table.resolve);

async function loadScreens() {
  await Promise.all([loadTable(), loadScreenCode(), loadDeferredStyle(), requireWholeCatalog()]);
  loadedGroups.screens.resolve(undefined);
}

/**
 * @template T
 * @param {Promise<T>} assetDownload
 */
function recoverFromDeployment(assetDownload) {
  assetDownload.catch(reloadIfReplaced);
  return assetDownload;
}

// A frame that is sandboxed without `allow-same-origin` has an opaque origin, to which most hosts refuse files.
let isBlocked = origin === 'null';
addEventListener('securitypolicyviolation', ({ effectiveDirective, disposition }) => {
  isBlocked ||= disposition === 'enforce' && effectiveDirective === 'connect-src';
});

/**
 * Repeats `downloadAssets` until it succeeds, and shows the error screen after each failure.
 * @template T
 * @param {() => Promise<T>} downloadAssets
 */
function retryWithErrorScreen(downloadAssets) {
  return retryWithBackoff(
    () => recoverFromDeployment(downloadAssets()),
    (error, retryNow) => {
      console.warn(error);
      const button = { key: 'retry', onPress: retryNow };
      // The violation event is queued after the request fails.
      setTimeout(() => showError(isBlocked ? 'blocked' : 'download_failed', { button }));
    },
  );
}

function prefetchSite() {
  linkManifest();
  // The first formatter loads the locale data, which would add several frames to opening a screen with numbers.
  new Intl.NumberFormat().format(0);
  retryWithBackoff(loadScreens);
  // The worker then finds the deferred files in the HTTP cache.
  loadScreens().then(installServiceWorker, installServiceWorker);
}

/** @type {Window['chuckALuck']} */
const api = {
  markReady() {
    if (document.documentElement.hasAttribute('data-ready')) return;
    removeSplash();
    // Other downloads would take bandwidth from the table's code.
    retryWithBackoff(loadTable).then(() => {
      loadFonts();
      setTimeout(prefetchSite, PREFETCH_DELAY_MS);
    });
  },
  async reportLoadFailure() {
    removeApp();
    // A reload while the host is unreachable would strand a kiosk on the browser's error page.
    await retryWithErrorScreen(() => Promise.all([readCatalog('en'), loadScreens()]));
    scheduleRestart();
  },
  getAssetUrl,
  fetchCatalog: (code) => recoverFromDeployment(fetchCatalog(code)),
  getAbridgedLanguage,
  loadDeferred: (group) => recoverFromDeployment(group === 'table' ? loadTable() : loadScreens()),
  waitForDeferred: (group) => loadedGroups[group].promise,
  getEmbeddedSettings: () => '',
  async buildSingleFile(settings) {
    const file = await downloadFile(getSiteUrl(SINGLE_FILE_PATH));
    return embedSettings(await file.text(), settings);
  },
  allowUpdate,
  installAs,
  getDeviceStatus: async () => serializeStatus(await getOfflineStatus()),
};

async function start() {
  removeScriptNotice();
  if (location.protocol === 'file:') return showError('opened_from_disk', { link: SINGLE_FILE_PATH });
  // The retry loop below reports this failure. The error screens need the style too.
  loadMainStyle().catch(console.warn);
  if (!checkWebAssembly()) return;

  await retryWithErrorScreen(() => {
    // The app requests both of these again, and handles their failure.
    if (isKiosk() || location.hash.length > 2) loadScreens().catch(console.warn);
    preloadCatalog().catch(console.warn);
    return Promise.all([Promise.race([mainModule, loadTable()]), loadMainStyle()]);
  });
  await runModule(await mainModule);
}

// A stalled copy of this script can still arrive after fallback.js has loaded another.
if (!window.chuckALuck) {
  window.chuckALuck = api;
  start();
}
