// The hosted site's files.

import { ASSET_DIRECTORY, BUILD_ID } from './build-info.js';
import { downloadFile, STALL_TIMEOUT_MS, startRequest } from './download.js';
import { createElement } from './error-screen.js';

const SITE_URL = new URL('.', location.href);
const ASSET_URL = new URL(ASSET_DIRECTORY, SITE_URL).href;

/** @param {string} path relative to index.html */
export const getSiteUrl = (path) => new URL(path, SITE_URL).href;

/** @param {string} path relative to the asset directory */
export const getAssetUrl = (path) => ASSET_URL + path;

/** @param {string} path */
export const readAsset = async (path) => (await downloadFile(getAssetUrl(path))).blob();

/**
 * Applies a stylesheet after those already in the page.
 * @param {string} path
 */
export async function loadStylesheet(path) {
  // A link element accepts an HTML body, and cannot tell a stall from a slow download.
  await readAsset(path);
  const link = createElement('link', { rel: 'stylesheet', href: getAssetUrl(path), crossOrigin: 'anonymous' });
  await new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    setTimeout(resolve, STALL_TIMEOUT_MS);
    document.body.append(link);
  });
  if (link.sheet?.cssRules.length || !BUILD_ID) return;
  link.remove();
  throw new Error(`Failed to apply ${path}`);
}

/** Reloads the page if the host now serves another release, whose deployment removed this one's assets. */
export async function reloadIfReplaced() {
  if (!BUILD_ID) return;
  try {
    const url = getSiteUrl('index.html');
    const html = await (await downloadFile(url, startRequest(url, 'reload'))).text();
    const { build } = new DOMParser().parseFromString(html, 'text/html').documentElement.dataset;
    // The history entry prevents a loop where a cache keeps serving the old page.
    if (!build || build === BUILD_ID || history.state?.reloadedFor === build) return;
    history.replaceState({ ...history.state, reloadedFor: build }, '');
    location.reload();
  } catch {
    // The host is unreachable, and the caller already reports a failed download.
  }
}
