// Builds the release's two pages from the one that Trunk wrote.

import { load } from 'cheerio';
import { bundleScript, bundleStyle } from './bundle.js';
import { createArchive } from './files.js';

/** @typedef {typeof import('../../public/loader/build-info.js')} BuildInfo */

/**
 * @param {string} html
 * @param {BuildInfo} buildInfo
 */
async function parsePage(html, { BUILD_ID, MESSAGES }) {
  const $ = load(html);
  $('html').attr('data-build', BUILD_ID);
  $('head style').text(await bundleStyle('style/splash.css'));
  const notices = Object.entries(MESSAGES).map(([lang, messages]) =>
    $('<p dir="auto">').attr({ lang }).text(messages.no_javascript),
  );
  // It follows the loader, which removes it before the browser lays it out and loads a font for each script.
  $('#loader').after($('<div id="script-notice">').append(...notices));
  return $;
}

/**
 * The main stylesheet and the loader are inline, so that they arrive during the round trip of the module's request.
 * Where a content security policy blocks them, fallback.js loads them from files.
 * @param {string} html
 * @param {BuildInfo} buildInfo
 */
export async function buildIndexPage(html, buildInfo) {
  const { ASSET_DIRECTORY } = buildInfo;
  const $ = await parsePage(html, buildInfo);
  $('title').before($('<script>').text(await bundleScript('public/loader/preload.js', buildInfo)));
  $('#main-style').replaceWith($('<style id="main-style">').text(await bundleStyle('style/main.css', ASSET_DIRECTORY)));
  $('#loader').replaceWith($('<script>').text(await bundleScript('public/loader/site.js', buildInfo)));
  $('body').append($('<script async>').attr('src', 'fallback.js').attr('data-assets', ASSET_DIRECTORY));
  return Buffer.from($.html());
}

/**
 * @param {string} html
 * @param {BuildInfo} buildInfo
 * @param {import('./files.js').Files} assets the modules, catalogs and art
 * @param {string} licenses
 */
export async function buildSingleFile(html, buildInfo, assets, licenses) {
  const { bytes, sizes } = createArchive({
    ...assets,
    'style/main.css': Buffer.from(await bundleStyle('style/main.css')),
    'style/deferred.css': Buffer.from(await bundleStyle('style/deferred.css')),
  });
  const $ = await parsePage(html, buildInfo);
  $('head').append('<meta name="chuck-a-luck-settings" content="">');
  $('#main-style, #loader').remove();
  $('body').append(
    $('<script type="text/plain" id="archive">')
      .attr('data-sizes', JSON.stringify(sizes))
      .text(bytes.toString('base64')),
  );
  $('body').append($('<script type="text/plain" id="licenses">').text(licenses));
  $('body').append($('<script type="module">').text(await bundleScript('public/loader/single-file.js', buildInfo)));
  return Buffer.from($.html());
}
