import { xz } from '../../scripts/node_modules/@napi-rs/lzma/index.js';
import { load } from '../../scripts/node_modules/cheerio/dist/esm/index.js';
import { expect, test } from '../support/fixtures.js';
import {
  addPolicy,
  failRequests,
  FAILURES,
  getPageBuildId,
  getRequestPath,
  isScreenCode,
  isTableCode,
  listDistFiles,
  listLanguages,
  NEXT_BUILD_ID,
  readDistFile,
  sendFile,
  serveNextRelease,
  STRICT_POLICY,
} from '../support/host-mocks.js';

const START_BUTTON = '[data-action=start]';
const LAB_FIGURE = '[data-figure=house-edge]';

const openLab = (page) => page.evaluate(() => (location.hash = '#/odds'));
const readCatalog = (code) => JSON.parse(readDistFile(listDistFiles(`assets/*/locales/${code}.json`)[0]));

test('the splash screen shows before the module arrives', async ({ page, site }) => {
  site.intercept = (request) => isTableCode(request.url);
  await page.goto(site.url);
  await expect(page.getByRole('heading', { name: 'Chuck-a-Luck' })).toBeVisible();
  await expect(page.locator('#script-notice')).toHaveCount(0);
});

test('a round needs no deferred file, and requests its code and one abridged catalog once', async ({ table, site }) => {
  const paths = [];
  site.intercept = (request) => {
    paths.push(getRequestPath(request));
    return isScreenCode(request.url) || request.url.endsWith('deferred.css') || request.url.includes('/locales/');
  };
  await table.start('players=Ana');
  await table.press('swirl');
  await expect(table.page.locator('[data-phase=betting]')).toBeVisible();
  expect(paths.filter(isTableCode)).toHaveLength(1);
  await expect(table.page.locator('.caption')).toContainText(readCatalog('en').caption.bet);
  expect(paths.filter((path) => path.includes('abridged-locales/'))).toEqual([expect.stringContaining('en.json')]);
});

for (const [failure, fail] of Object.entries(FAILURES)) {
  test(`the game starts by itself after ${failure} in place of the module`, async ({ page, site }) => {
    site.intercept = failRequests(isTableCode, fail);
    await page.goto(site.url);
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    site.intercept = undefined;
    await expect(page.locator(START_BUTTON)).toBeVisible();
    await expect(page.locator('#splash')).toHaveCount(0);
  });

  for (const [file, isAffected] of Object.entries({
    chunk: isScreenCode,
    stylesheet: (path) => path.endsWith('.css'),
  })) {
    test(`a kiosk waits, then starts by itself, after ${failure} in place of a ${file}`, async ({ page, site }) => {
      site.intercept = failRequests(isAffected, fail);
      await page.goto(`${site.url}?kiosk`);
      await expect(page.locator('[data-action=retry]')).toBeVisible();
      await expect(page.locator('[data-screen=attract]')).toHaveCount(0);
      site.intercept = undefined;
      await expect(page.locator('[data-screen=attract]')).toBeVisible();
    });
  }

  test(`under a policy, the game starts by itself after ${failure} in place of its script`, async ({
    page,
    site,
    pageErrors,
  }) => {
    const failScript = failRequests((path) => path.endsWith('loader.js') && failScript.count === 0, fail);
    site.intercept = (request, response) =>
      failScript(request, response) || addPolicy(STRICT_POLICY)(request, response);
    await page.goto(site.url);
    await expect(page.locator(START_BUTTON)).toBeVisible();
    expect(failScript.count).toBe(1);
    // An HTML page that runs as a script raises one syntax error.
    expect(pageErrors.splice(0)).toHaveLength(failure.includes('HTML') ? 1 : 0);
  });
}

test('the game starts by itself after its catalog fails to load', async ({ page, site }) => {
  site.intercept = failRequests((path) => path.includes('locales/'));
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  site.intercept = undefined;
  await expect(page.locator(START_BUTTON)).toBeVisible();
});

/** Sends all of the table's archive but its end, so that the main module is whole and the table's chunks are not. */
function sendMainModuleOnly(response, path) {
  response.write(readDistFile(path).subarray(0, -10_000));
}

test('the title screen works before the table’s code arrives, and Play waits for it', async ({ table, page, site }) => {
  let sendRest;
  site.intercept = failRequests(isTableCode, (response, path) => {
    sendMainModuleOnly(response, path);
    sendRest = () => response.end(readDistFile(path).subarray(-10_000));
  });
  await page.goto(site.url, { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Frog' }).tap();
  await table.action('start').tap();
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
  sendRest();
  await expect(page.locator('.seat')).toHaveCount(3);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('a download that fails after the title screen is retried, and keeps the game', async ({ table, page, site }) => {
  let dropConnection;
  site.intercept = failRequests(isTableCode, (response, path) => {
    sendMainModuleOnly(response, path);
    dropConnection = () => response.destroy();
  });
  await page.goto(`${site.url}?players=Ana`, { waitUntil: 'commit' });
  await table.action('start').tap();
  site.intercept = failRequests(isTableCode);
  dropConnection();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  site.intercept = undefined;
  await expect(table.seat(1)).toContainText('Ana');
});

test('a screen that opens after the title screen has its text, in the first language', async ({ table, page }) => {
  await table.open('?lang=es');
  await page.evaluate(() => (location.hash = '#/teachers'));
  await expect(page.locator('.teachers-links')).toContainText(readCatalog('es').teachers.lesson);
});

test('every screen opens in English while the chosen language cannot be downloaded', async ({ table, page, site }) => {
  site.intercept = failRequests((path) => path.endsWith('es.json'));
  await table.open('?lang=es');
  await page.evaluate(() => (location.hash = '#/teachers'));
  await expect(page.locator('.teachers-links')).toContainText(readCatalog('en').teachers.lesson);
});

test('a truncated module is downloaded again', async ({ page, site }) => {
  site.intercept = failRequests(isTableCode, (response, path) =>
    sendFile(response, path, readDistFile(path).subarray(0, 99_999)),
  );
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  site.intercept = undefined;
  await expect(page.locator(START_BUTTON)).toBeVisible();
});

test('a truncated chunk is downloaded again', async ({ table, page, site }) => {
  site.intercept = failRequests(isScreenCode, (response, path) =>
    sendFile(response, path, readDistFile(path).subarray(0, 999)),
  );
  await table.start('players=Ana');
  await openLab(page);
  await expect(page.locator('[data-action=retry]')).toBeVisible();
  site.intercept = undefined;
  await expect(page.locator(LAB_FIGURE).first()).toBeAttached();
});

test('a stalled download times out, and is retried', async ({ page, site }) => {
  site.intercept = failRequests(isTableCode, (response, path) => response.write(readDistFile(path).subarray(0, 9999)));
  await page.clock.install();
  await page.goto(site.url);
  await expect(async () => {
    await page.clock.fastForward(16_000);
    await expect(page.getByRole('alert')).toContainText('could not be loaded', { timeout: 500 });
  }).toPass();
  site.intercept = undefined;
  await expect(page.locator(START_BUTTON)).toBeVisible({ timeout: 30_000 });
});

test('the button retries a failed download at once', async ({ page, site }) => {
  site.intercept = failRequests(isTableCode);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(site.url);
  const button = page.getByRole('button', { name: 'Try again' });
  await expect.poll(() => page.clock.runFor(1).then(() => button.count())).toBe(1);
  site.intercept = undefined;
  await button.dispatchEvent('click');
  await expect(page.locator(START_BUTTON)).toBeAttached();
});

test('a page whose files a deployment removed opens the new release, with its game', async ({ table, page, site }) => {
  site.intercept = failRequests(isScreenCode);
  await table.start('players=Ana');
  await table.press('swirl');
  site.intercept = serveNextRelease;
  await openLab(page);
  await expect(page.locator(LAB_FIGURE).first()).toBeAttached();
  expect(await getPageBuildId(page)).toBe(NEXT_BUILD_ID);
  await page.evaluate(() => (location.hash = ''));
  await expect(page.locator('[data-phase=betting]')).toBeVisible();
});

test('errors are shown in each language while the network is down', async ({ page, site }) => {
  site.intercept = failRequests((path) => path !== 'index.html');
  for (const code of listLanguages()) {
    await page.goto(`${site.url}?Lang=${code.toUpperCase()}-XX`);
    const messages = { ...readCatalog('en').loader, ...readCatalog(code).loader };
    await expect(page.getByRole('alert')).toContainText(messages.download_failed);
  }
});

test('the page says when WebAssembly is turned off', async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('Lockdown');
});

/** The single file has the same modules as the site, and states their sizes. */
function readReleaseModules() {
  const element = load(readDistFile('chuck-a-luck.html'))('#archive');
  const archive = xz.decompressSync(Buffer.from(element.text(), 'base64'));
  let offset = 0;
  return Object.entries(element.data('sizes'))
    .map(([path, size]) => [path, archive.subarray(offset, (offset += size))])
    .flatMap(([path, bytes]) => (path.endsWith('.wasm') ? [bytes] : []));
}

test('no module uses externref, or holds a path of the machine that built it', () => {
  const modules = readReleaseModules();
  expect(modules.length).toBeGreaterThan(2);
  for (const bytes of modules) {
    const module = new WebAssembly.Module(bytes);
    const entries = [...WebAssembly.Module.imports(module), ...WebAssembly.Module.exports(module)];
    expect(entries.filter(({ name }) => name.includes('externref'))).toEqual([]);
    expect(bytes.includes('registry/src')).toBe(false);
  }
});
