// Downloads and compiles the hosted site's two archives of modules.

import { decodeArchive, splitArchive } from './archive.js';
import { getAssetUrl } from './assets.js';
import { ARCHIVES, MAIN_MODULE_PATH } from './build-info.js';
import { download } from './download.js';
import { compileModule } from './modules.js';
import { createDeferred, memoizeSuccess } from './retry.js';

/** @type {import('./retry.js').Deferred<WebAssembly.Module>} */
const compiledMainModule = createDeferred();

/** Resolves partway through `loadTableCode`, so that the title screen can show while the table's chunks arrive. */
export const mainModule = compiledMainModule.promise;

/**
 * @param {CodeGroup} group
 * @param {import('./download.js').PendingRequest} [request] a request for the archive that has already started
 */
async function loadArchive(group, request) {
  const { path, sizes } = ARCHIVES[group];
  // `trunk serve` does not split the module.
  if (!path) return;
  /** @type {(body: ReadableStream<Uint8Array>, headers: Headers) => Promise<void>} */
  const compileModules = async (body, headers) => {
    for (const [modulePath, moduleBody] of splitArchive(decodeArchive(group, body, headers), sizes)) {
      const module = await compileModule(modulePath, moduleBody);
      if (modulePath === MAIN_MODULE_PATH) compiledMainModule.resolve(module);
    }
  };
  await download(getAssetUrl(path), compileModules, request);
}

export const loadTableCode = memoizeSuccess(() => {
  const { archiveRequest } = window;
  delete window.archiveRequest;
  return loadArchive('table', archiveRequest);
});

export const loadScreenCode = memoizeSuccess(() => loadArchive('screens'));
