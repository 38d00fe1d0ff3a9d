// Bundles and minifies the loader and the stylesheets.

import { readFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { SPLIT_DIRECTORY } from './wasm.js';

const BROWSERS = ['safari15.4', 'chrome96', 'firefox98'];
const MODULE_REGISTRY_PATH = resolve('public/loader/modules.js');

/**
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} options
 */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: BROWSERS,
    charset: 'utf8',
    nodePaths: ['scripts/node_modules'],
    // wasm-bindgen repeats a module's key for each function that it imports.
    logOverride: { 'duplicate-object-key': 'silent' },
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * @param {string} entry
 * @param {object} buildInfo the exports of `public/loader/build-info.js`
 */
export function bundleScript(entry, buildInfo) {
  /** @type {import('esbuild').Plugin} */
  const plugin = {
    name: 'generated-modules',
    setup({ onLoad, onResolve }) {
      onResolve({ filter: /\/chuck-a-luck\.js$/ }, ({ path }) => ({ path: join(SPLIT_DIRECTORY, basename(path)) }));
      onResolve({ filter: /^\.\/decompress\.js$/ }, () => ({ path: resolve('public/loader/decompress-xz.js') }));
      onLoad({ filter: /\/build-info\.js$/ }, () => ({ contents: JSON.stringify(buildInfo), loader: 'json' }));
      onLoad({ filter: /\/__wasm_split\.js$/ }, ({ path }) => ({
        contents: `import { getChunk as fetch, instantiateChunk } from ${JSON.stringify(MODULE_REGISTRY_PATH)};
          const WebAssembly = { instantiateStreaming: instantiateChunk };
          ${readFileSync(path)}`,
      }));
    },
  };
  // Only the generated scripts read `import.meta.url`, to name files that the loader supplies.
  return bundle(entry, { format: 'iife', define: { 'import.meta.url': '"file:///"' }, plugins: [plugin] });
}

/**
 * @param {string} entry
 * @param {string} [assetPrefix] the URL of the asset directory. Without it, fonts and art become data: URLs.
 */
export function bundleStyle(entry, assetPrefix) {
  /** @type {import('esbuild').Plugin} */
  const plugin = {
    name: 'asset-urls',
    setup({ onResolve }) {
      onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        if (kind !== 'url-token') return undefined;
        // Trunk copies style/ next to the directories of public/.
        const assetPath = relative('.', resolve(resolveDir, path));
        return assetPrefix ? { path: assetPrefix + assetPath, external: true } : { path: resolve('public', assetPath) };
      });
    },
  };
  return bundle(entry, { loader: { '.woff2': 'dataurl', '.svg': 'dataurl' }, plugins: [plugin] });
}
