// What the hosted site and the single file share.

import initialize from '../chuck-a-luck.js';
import { BUILD_ID, VERSION } from './build-info.js';
import { showCrash, showError, watchForCrashes } from './error-screen.js';

export const SETTINGS_SELECTOR = 'meta[name=chuck-a-luck-settings]';

/** The magic number and version: the smallest valid module. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** Returns whether WebAssembly can run here. If it cannot, shows the reason. */
export function checkWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(EMPTY_MODULE));
  } catch {
    // Only a content security policy refuses a valid module.
    showError(typeof WebAssembly === 'undefined' ? 'no_webassembly' : 'blocked');
    return false;
  }
}

/**
 * Runs the module's `main`.
 * @param {WebAssembly.Module} module
 */
export async function runModule(module) {
  watchForCrashes();
  try {
    await initialize({ module_or_path: module });
  } catch (error) {
    console.error(error);
    showCrash();
  }
}

/** Removes the notice that scripts do not run, whether or not it has been parsed yet. */
export function removeScriptNotice() {
  const removeNotice = () => document.getElementById('script-notice')?.remove();
  removeNotice();
  document.addEventListener('readystatechange', removeNotice);
}

export function removeSplash() {
  document.getElementById('splash')?.remove();
  document.documentElement.toggleAttribute('data-ready', true);
}

/** The stylesheet uses its fonts only once this has been called. */
export function loadFonts() {
  document.documentElement.toggleAttribute('data-fonts', true);
}

/** @param {Omit<DeviceStatus, 'version'>} status */
export function serializeStatus(status) {
  return JSON.stringify({ version: BUILD_ID ? `${VERSION} (${BUILD_ID})` : VERSION, ...status });
}

/**
 * Returns the single file `html` with `settings` built in.
 * @param {string} html
 * @param {string} settings
 */
export function embedSettings(html, settings) {
  const copy = new DOMParser().parseFromString(html, 'text/html');
  const element = copy.querySelector(SETTINGS_SELECTOR);
  if (!element) throw new Error(`The single file has no ${SETTINGS_SELECTOR}`);
  element.setAttribute('content', settings);
  return `<!doctype html>${copy.documentElement.outerHTML}`;
}
