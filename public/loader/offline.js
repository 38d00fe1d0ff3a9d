// The page's side of the service worker: installation, status, and switching to an update between games.

import { getSiteUrl } from './assets.js';
import { BUILD_ID } from './build-info.js';
import { retryWithBackoff } from './retry.js';

const UPDATE_CHECK_INTERVAL_MS = 3_600_000;
/**
 * The interval between requests that a waiting worker activate. The first one waits too: a change of screen causes
 * requests, and one that reaches the old worker while it stops can stall the new one.
 */
const ACTIVATION_INTERVAL_MS = 1500;
const REPLY_TIMEOUT_MS = 5000;

const container = getContainer();
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {ReturnType<typeof setInterval> | undefined} */
let activationTimer;
let isOutdated = false;
let isRefused = false;
/** The file that the last installation or repair failed on. @type {string | null} */
let failedFile = null;

function getContainer() {
  try {
    return BUILD_ID ? navigator.serviceWorker : undefined;
  } catch {
    // The getter throws in a sandboxed frame.
    return undefined;
  }
}

/** @param {boolean} isAllowed whether a reload would interrupt nobody */
export function allowUpdate(isAllowed) {
  clearInterval(activationTimer);
  if (!isAllowed || !container) return;
  activationTimer = setInterval(() => {
    if (isOutdated) location.reload();
    else registration?.waiting?.postMessage('take-over');
  }, ACTIVATION_INTERVAL_MS);
}

/**
 * Sends `request` to the active worker. Resolves to `undefined` if there is none, or if it does not reply.
 * @param {'get-status' | 'repair'} request
 * @returns {Promise<{ isComplete: boolean, tabCount: number } | undefined>}
 */
function queryWorker(request) {
  return new Promise((resolve) => {
    if (!registration?.active) return resolve(undefined);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    setTimeout(resolve, REPLY_TIMEOUT_MS);
    registration.active.postMessage(request, [port2]);
  });
}

/**
 * Resolves once the newest release and the active one are stored whole.
 * @param {ServiceWorkerContainer} container
 */
async function synchronize(container) {
  try {
    registration = await container.register(getSiteUrl('service-worker.js'));
    // `register` does not check an existing registration for an update.
    if (!registration.installing && navigator.onLine) await registration.update();
  } catch (error) {
    // The browser refuses where site data is blocked. Other errors come from the network or the host.
    isRefused = error instanceof DOMException && error.name === 'NotSupportedError';
    failedFile = 'service-worker.js';
    if (!registration?.active) throw error;
  }
  const { installing } = registration;
  if (installing) {
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    if (installing.state === 'redundant') throw new Error('The service worker failed to install');
  } else if (!(await queryWorker('repair'))?.isComplete) {
    throw new Error('The offline copy is incomplete');
  }
  failedFile = null;
}

let isSynchronizing = false;

async function synchronizeWithRetry() {
  if (!container || isSynchronizing) return;
  isSynchronizing = true;
  await retryWithBackoff(() => synchronize(container));
  isSynchronizing = false;
}

export function installServiceWorker() {
  if (!container) return;
  let { controller } = container;
  container.addEventListener('controllerchange', () => {
    isOutdated = controller !== null;
    controller = container.controller;
  });
  container.onmessage = ({ data }) => (failedFile = data.failedFile);
  addEventListener('online', synchronizeWithRetry);
  setInterval(synchronizeWithRetry, UPDATE_CHECK_INTERVAL_MS);
  synchronizeWithRetry();
}

/** @returns {Promise<Omit<DeviceStatus, 'version'>>} */
export async function getOfflineStatus() {
  if (!container || isRefused) {
    return { offline: isSecureContext ? 'unsupported' : 'insecure', failedFile: null, update: 'none' };
  }
  registration ??= await container.getRegistration(getSiteUrl('.')).catch(() => undefined);
  const { isComplete = false, tabCount = 1 } = (await queryWorker('get-status')) ?? {};
  // Browsers evict caches when they are short of space.
  if (!isComplete) synchronizeWithRetry();

  /** @type {DeviceStatus['update']} */
  let update = registration?.active && registration.installing ? 'downloading' : 'none';
  if (isOutdated || (registration?.active && registration.waiting)) {
    update = tabCount > 1 ? 'waiting-for-other-tabs' : 'waiting-for-idle';
  }
  if (isComplete) return { offline: 'ready', failedFile: null, update };
  return { offline: failedFile ? 'failed' : 'installing', failedFile, update };
}
