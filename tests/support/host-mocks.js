// Handlers for `site.intercept`, and the release's files.

import { globSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { DIST_DIRECTORY } from './browser.js';

const CONTENT_TYPES = {
  '.bin': 'application/octet-stream',
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

export const NEXT_BUILD_ID = 'feedfacefeed';

export const readDistFile = (path) => readFileSync(join(DIST_DIRECTORY, path));
export const listDistFiles = (pattern) => globSync(pattern, { cwd: DIST_DIRECTORY });
export const getBuildId = () => listDistFiles('assets/*')[0].slice('assets/'.length);
export const getRequestPath = (request) => request.url.split('?')[0].slice(1) || 'index.html';
export const getContentType = (path) => CONTENT_TYPES[extname(path)];

export const isTableCode = (path) => path.endsWith('table.wasm.bin');
export const isScreenCode = (path) => path.endsWith('screens.wasm.bin');

export function sendFile(response, path, body = readDistFile(path)) {
  return response.setHeader('Content-Type', getContentType(path)).end(body);
}

/** The ways in which a download fails. */
export const FAILURES = {
  'status 503': (response) => response.writeHead(503).end(),
  'a dropped connection': (response, path) => {
    const body = readDistFile(path);
    response.writeHead(200, { 'Content-Length': body.length, 'Content-Type': getContentType(path) });
    response.write(body.subarray(0, body.length / 2), () => response.destroy());
  },
  'a cacheable HTML page': (response) => {
    response.writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=3600' });
    response.end('<!DOCTYPE html><title>Not found</title>');
  },
};

/** Returns a handler that calls `fail` for each path that `isAffected` accepts. Its `count` is the number of calls. */
export function failRequests(isAffected, fail = FAILURES['status 503']) {
  const handler = (request, response) => {
    const path = getRequestPath(request);
    if (!isAffected(path)) return false;
    handler.count++;
    fail(response, path.replace(NEXT_BUILD_ID, getBuildId()));
    return true;
  };
  handler.count = 0;
  return handler;
}

/** Serves this release under another build id, as after a deployment: the old asset directory is gone. */
export function serveNextRelease(request, response) {
  const buildId = getBuildId();
  const path = getRequestPath(request);
  if (path.includes(buildId)) return response.writeHead(404).end();
  if (['index.html', 'chuck-a-luck.html', 'service-worker.js'].includes(path)) {
    return sendFile(response, path, readDistFile(path).toString().replaceAll(buildId, NEXT_BUILD_ID));
  }
  request.url = request.url.replace(NEXT_BUILD_ID, buildId);
  return false;
}

/** Returns a handler that adds a content security policy to each response. */
export function addPolicy(policy) {
  return (request, response) => void response.setHeader('Content-Security-Policy', policy);
}

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:";

export function getDeviceStatus(page) {
  return page.evaluate(async () => JSON.parse(await window.chuckALuck.getDeviceStatus()));
}

/** Resolves to the page's build id, or to `undefined` while it is reloading. */
export function getPageBuildId(page) {
  return page.evaluate(() => document.documentElement.dataset.build).catch(() => undefined);
}

export const listLanguages = () => listDistFiles('assets/*/locales/*.json').map((path) => basename(path, '.json'));
