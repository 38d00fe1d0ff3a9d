// Stores one whole release for offline use.

import { DECODED_HEADER, decodeArchive } from './loader/archive.js';
import { ARCHIVES, BUILD_ID, OFFLINE_PATHS } from './loader/build-info.js';
import { downloadFile, startRequest } from './loader/download.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Copies in other directories of the same origin have their own caches. Version 1 uses the same prefix.
const CACHE_PREFIX = `chuck-a-luck ${scope} `;
const CACHE_NAME = CACHE_PREFIX + BUILD_ID;
const CODE_GROUPS = /** @type {(keyof typeof ARCHIVES)[]} */ (Object.keys(ARCHIVES));
/** A request that waits in the browser's queue would count as stalled. */
const CONCURRENT_DOWNLOAD_COUNT = 4;

async function listTabs() {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  // A host may serve the page without the scope's trailing slash.
  return clients.filter(({ url }) => `${url.split(/[?#]/)[0]}/`.startsWith(scope));
}

async function listMissingPaths() {
  const requests = await (await caches.open(CACHE_NAME)).keys();
  const storedUrls = new Set(requests.map(({ url }) => url));
  return OFFLINE_PATHS.filter((path) => !storedUrls.has(scope + path));
}

/** @param {string} path */
async function storeFile(path) {
  const url = scope + path;
  const group = CODE_GROUPS.find((group) => path.endsWith(ARCHIVES[group].path));
  /** @param {RequestCache} cache */
  const fetchFile = async (cache) => {
    const response = await downloadFile(url, startRequest(url, cache));
    if (group) {
      const archive = await new Response(
        decodeArchive(group, (await response.blob()).stream(), response.headers),
      ).blob();
      return new Response(archive, { headers: { [DECODED_HEADER]: 'true' } });
    }
    if (path.endsWith('.html') && !(await response.clone().text()).includes(BUILD_ID)) {
      throw new Error(`${path} is not from build ${BUILD_ID}`);
    }
    return response;
  };
  // A versioned file that the page has downloaded comes from the HTTP cache, unless that copy is bad.
  const response = await fetchFile(path.includes(BUILD_ID) ? 'default' : 'no-cache').catch(() => fetchFile('reload'));
  await (await caches.open(CACHE_NAME)).put(url, response);
}

/** Stores the files that are missing, so that a retry resumes. On failure, tells the tabs which file failed. */
async function storeMissingFiles() {
  const queue = await listMissingPaths();
  /** @type {string | undefined} */
  let failedFile;
  const drainQueue = async () => {
    for (let path; !failedFile && (path = queue.shift());) {
      try {
        await storeFile(path);
      } catch (error) {
        console.warn(error);
        failedFile ??= path;
      }
    }
  };
  await Promise.all(Array.from({ length: CONCURRENT_DOWNLOAD_COUNT }, drainQueue));
  if (!failedFile) return;
  for (const tab of await listTabs()) tab.postMessage({ failedFile });
  throw new Error(`Failed to store ${failedFile}`);
}

async function deleteOtherCaches() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** @param {ExtendableMessageEvent} event */
async function handleMessage({ data, ports }) {
  const tabCount = (await listTabs()).length;
  // Version 1 pages send 'take-over' too. Another tab may be in the middle of a game.
  if (data === 'take-over' && tabCount <= 1 && (await listMissingPaths()).length === 0) await worker.skipWaiting();
  // The reply reports a failed repair.
  if (data === 'repair') await storeMissingFiles().catch(console.warn);
  ports[0]?.postMessage({ isComplete: (await listMissingPaths()).length === 0, tabCount });
}

/** @param {Request} request */
async function handleFetch(request) {
  const url = request.url.split(/[?#]/)[0];
  const options = { cacheName: CACHE_NAME, ignoreVary: true };
  return (await caches.match(url === scope ? 'index.html' : url, options)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(storeMissingFiles()));
worker.addEventListener('activate', (event) => event.waitUntil(deleteOtherCaches().then(() => worker.clients.claim())));
worker.addEventListener('message', (event) => event.waitUntil(handleMessage(event)));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) {
    event.respondWith(handleFetch(event.request));
  }
});
