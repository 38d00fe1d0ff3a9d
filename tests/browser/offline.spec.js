import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST_DIRECTORY } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import {
  failRequests,
  FAILURES,
  getBuildId,
  getDeviceStatus,
  getPageBuildId,
  listLanguages,
  NEXT_BUILD_ID,
  serveNextRelease,
} from '../support/host-mocks.js';
import { readCatalog } from '../support/languages.js';
import { TablePage } from '../support/table.js';

test.use({ serviceWorkers: 'allow' });

const SCREENS = {
  '#/how': '[data-phase]',
  '#/print': '[data-sheet]',
  '#/cup': '[data-roll-count]',
  '#/odds': '[data-figure]',
  '#/story': 'img',
  '#/staff': '[data-action=wall-label]',
  '?kiosk': '[data-screen=attract]',
};

const expectStatus = (page, status) =>
  expect.poll(() => getDeviceStatus(page), { timeout: 30_000 }).toMatchObject(status);
const waitUntilStored = (page) => expectStatus(page, { offline: 'ready' });
const countUnloadedImages = (page) =>
  page.evaluate(() => {
    // A lazy image outside the viewport would never be requested.
    for (const image of document.images) image.loading = 'eager';
    return [...document.images].filter((image) => !image.naturalWidth).length;
  });

async function expectAllScreensAndLanguages(table) {
  const { page } = table;
  for (const [link, selector] of Object.entries(SCREENS)) {
    await page.goto('about:blank');
    await table.open(link);
    await expect(page.locator(`#app ${selector}`).first(), link).toBeAttached();
    await expect.poll(() => countUnloadedImages(page), link).toBe(0);
  }
  for (const code of listLanguages()) {
    // The title screen has an abridged catalog, and the other screens need the whole one.
    await table.open(`?lang=${code}`);
    await expect(page.locator('html')).toHaveAttribute('lang', code);
    await page.evaluate(() => (location.hash = '#/teachers'));
    await expect(page.locator('.teachers-links')).toContainText(readCatalog(code).teachers.lesson);
  }
  await table.open('?lang=en');
  expect(await page.evaluate(async () => (await document.fonts.load('700 1em Besley')).length)).toBe(1);
}

/** Checks for an update, and resolves to the state in which its installation ends. */
function installUpdate(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener('statechange', () => resolve(installing.state)));
  });
}

/** Publishes an update, and checks that it is still waiting after several activation intervals. */
async function expectUpdateToWait(table, site, update) {
  const { page } = table;
  await waitUntilStored(page);
  site.intercept = serveNextRelease;
  expect(await installUpdate(page)).toBe('installed');
  await page.clock.runFor(5000);
  await expectStatus(page, { update });
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe('installed');
  expect(await getPageBuildId(page)).toBe(getBuildId());
}

test('after one visit, every screen and language works with the server stopped', async ({ table, page, site }) => {
  await table.start('players=Ana');
  await waitUntilStored(page);
  site.close();
  await page.reload();
  await table.press('swirl');
  await expectAllScreensAndLanguages(table);
});

test('a failed installation names the file, and is retried', async ({ table, page, site }) => {
  site.intercept = failRequests((path) => path === 'app-icons/icon-512.png');
  await table.open();
  await expectStatus(page, { offline: 'failed', failedFile: 'app-icons/icon-512.png' });
  site.intercept = undefined;
  // Unlike a status request, this wait cannot itself start an installation.
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 60_000 });
  await expectStatus(page, { offline: 'ready', failedFile: null });
});

test('a failed installation is retried when the device comes online', async ({ table, page, site }) => {
  site.intercept = failRequests((path) => path === 'service-worker.js');
  await page.clock.install();
  await table.open();
  await expect.poll(() => site.intercept.count).toBeGreaterThan(0);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await expectStatus(page, { offline: 'failed', failedFile: 'service-worker.js' });
  site.intercept = undefined;
  await expect
    .poll(() => page.evaluate(() => dispatchEvent(new Event('online')) && Boolean(navigator.serviceWorker.controller)))
    .toBe(true);
});

test('the status is "ready" only while the copy is whole, and a gap is repaired', async ({ table, page, site }) => {
  await table.open();
  await waitUntilStored(page);
  site.intercept = failRequests((path) => path === 'manifest.json');
  await page.evaluate(async () => (await caches.open((await caches.keys())[0])).delete('manifest.json'));
  await expectStatus(page, { offline: 'failed', failedFile: 'manifest.json' });
  site.intercept = undefined;
  await waitUntilStored(page);
});

test('an update that fails at any kind of file leaves the old release whole', async ({ table, page, site }) => {
  await table.open('?kiosk');
  await waitUntilStored(page);
  for (const extension of ['.html', 'table.wasm.bin', 'screens.wasm.bin', '.json', '.svg', '.woff2', '.css', '.png']) {
    for (const [failure, fail] of Object.entries(FAILURES)) {
      // An installation resumes from the files that the last attempt stored.
      await page.evaluate((name) => caches.delete(name), `chuck-a-luck ${site.url} ${NEXT_BUILD_ID}`);
      const failFile = failRequests((path) => path.endsWith(extension), fail);
      site.intercept = (request, response) => failFile(request, response) || serveNextRelease(request, response);
      expect(await installUpdate(page), `${extension}: ${failure}`).toBe('redundant');
    }
  }
  site.close();
  await page.reload();
  await table.press('start', 'swirl');
  expect(await getPageBuildId(page)).toBe(getBuildId());
});

test('an update waits for a kiosk visit to end', async ({ table, page, site }) => {
  await page.clock.install();
  await table.start('kiosk');
  await table.press('swirl');
  await expectUpdateToWait(table, site, 'waiting-for-idle');
  await table.press('start-over');
  await table.action('confirm').tap();
  await expect.poll(() => getPageBuildId(page)).toBe(NEXT_BUILD_ID);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(NEXT_BUILD_ID)]);
});

test('an update never reloads a family’s game', async ({ table, page, site }) => {
  await page.clock.install();
  await table.open();
  await table.press('start', 'swirl');
  await expectUpdateToWait(table, site, 'waiting-for-idle');
});

test('an update waits for other tabs to close', async ({ table, page, site, context }) => {
  await page.clock.install();
  await table.open('?kiosk');
  const otherTable = new TablePage(await context.newPage(), site.url);
  await otherTable.start('players=Ana');
  await expectUpdateToWait(table, site, 'waiting-for-other-tabs');
  await otherTable.page.close();
  await expect.poll(() => getPageBuildId(page)).toBe(NEXT_BUILD_ID);
});

test('the app is installable, and from a kiosk link it reopens as that kiosk', async ({ table, page, touch }) => {
  const getParameters = (url) => Object.fromEntries(new URL(url).searchParams);
  for (const [link, href] of [
    ['', /manifest\.json$/],
    ['?kiosk&seats=2', /^data:/],
  ]) {
    await table.open(link);
    await expect(page.locator('link[rel=manifest]')).toHaveAttribute('href', href);
    const { manifest, errors } = await touch.devtools.send('Page.getAppManifest');
    expect(getParameters(manifest.startUrl)).toEqual(getParameters(table.url + link));
    expect([manifest.scope, errors]).toEqual([table.url, []]);
    for (const { url } of manifest.icons)
      expect((await page.request.get(url)).headers()['content-type']).toBe('image/png');
  }
});

test.describe('the single file', () => {
  test('has every screen and language, and requests nothing', async ({ page }) => {
    const urls = [];
    page.on('request', (request) => request.isNavigationRequest() || urls.push(request.url()));
    const table = new TablePage(page, pathToFileURL(join(DIST_DIRECTORY, 'chuck-a-luck.html')).href);
    await table.start('players=Ana');
    await table.press('swirl');
    await page.reload();
    await expect(page.locator('[data-phase=betting]')).toBeVisible();
    await expectAllScreensAndLanguages(table);
    expect(urls.filter((url) => !/^(data|blob):/.test(url))).toEqual([]);
  });

  test('is built offline, and by a copy of itself, with any settings intact', async ({
    table,
    page,
    site,
  }, testInfo) => {
    await table.open();
    await waitUntilStored(page);
    site.close();
    for (const text of ['"></script><!-- & Señor\r\n', 'x'.repeat(600_000)]) {
      const settings = JSON.stringify({ text });
      const path = testInfo.outputPath(`${text.length}.html`);
      writeFileSync(path, await page.evaluate((settings) => window.chuckALuck.buildSingleFile(settings), settings));
      await new TablePage(page, pathToFileURL(path).href).open();
      expect(await page.evaluate(() => window.chuckALuck.getEmbeddedSettings())).toBe(settings);
    }
  });
});
