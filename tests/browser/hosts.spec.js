import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { listen, serveDirectory } from '../../scripts/lib/static-server.js';
import { writeFiles } from '../../scripts/release/files.js';
import { DIST_DIRECTORY } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import {
  addPolicy,
  failRequests,
  getContentType,
  getDeviceStatus,
  getRequestPath,
  isTableCode,
  readDistFile,
  sendFile,
  STRICT_POLICY,
} from '../support/host-mocks.js';
import { TablePage } from '../support/table.js';

test.use({ serviceWorkers: 'allow' });

const sendNotFound = (response) => response.writeHead(404).end();

/** Mocks of what hosts do to a site. */
const HOSTS = {
  'Debian’s Apache, which aliases /icons/': failRequests((path) => path.startsWith('icons/'), sendNotFound),
  'IIS, which refuses unknown extensions': failRequests((path) => !getContentType(path), sendNotFound),
  'a host that sends the wrong type for modules': (request, response) =>
    request.url.includes('.wasm') &&
    response.setHeader('Content-Type', 'text/plain').end(readDistFile(getRequestPath(request))),
  'a host that rewrites images, styles, scripts and pages': (request, response) => {
    const path = getRequestPath(request);
    if (!/\.(png|svg|css|js|json|html)$/.test(path)) return false;
    const original = readDistFile(path);
    const body = path.endsWith('.html') ? original.toString().replace(/<!--.*?-->/gs, '') : original;
    return sendFile(response, path, Buffer.concat([Buffer.from(body), Buffer.from('\n')]));
  },
  'a host that redirects .html away': (request, response) => {
    const location = { '/index.html': './', '/chuck-a-luck.html': 'chuck-a-luck' }[request.url];
    return location && response.writeHead(308, { location }).end();
  },
  'a host with a strict content security policy': addPolicy(STRICT_POLICY),
};

async function expectPlayableOffline(table, stopServer) {
  const { page } = table;
  await table.start('players=Ana');
  await expect.poll(async () => (await getDeviceStatus(page)).offline, { timeout: 30_000 }).toBe('ready');
  stopServer();
  await page.reload();
  await table.press('swirl');
  await expect(page.locator('body')).toHaveCSS('box-sizing', 'border-box');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(74, 43, 23)');
  await page.evaluate(() => (location.hash = '#/odds'));
  await expect(page.locator('[data-figure=house-edge]').first()).toBeAttached();
}

test.describe('at the root of a domain', () => {
  test.use({ basePath: '' });

  for (const [host, handler] of Object.entries(HOSTS)) {
    test(`the game and its offline copy work on ${host}`, async ({ table, site }) => {
      site.intercept = handler;
      await expectPlayableOffline(table, site.close);
    });
  }

  test('the game and its offline copy work at /game, served without a trailing slash', async ({ page, site }) => {
    site.intercept = (request, response) => {
      if (!/^\/game([/?]|$)/.test(request.url)) return sendNotFound(response);
      request.url = request.url.replace(/^\/game\/?/, '/');
    };
    await expectPlayableOffline(new TablePage(page, `${site.url}game`), site.close);
  });
});

test('a strict policy blocks nothing but the inline copies of the loader and styles', async ({ page, site, table }) => {
  site.intercept = addPolicy(STRICT_POLICY);
  await table.open('?players=Ana');
  await page.evaluate(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) => window.violations.push(event.effectiveDirective));
  });
  await table.press('start', 'swirl');
  await page.evaluate(() => (location.hash = '#/print'));
  await expect(page.locator('[data-sheet]').first()).toBeVisible();
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

for (const policy of ["default-src 'self'", "connect-src 'none'", 'sandbox allow-scripts']) {
  test(`the page says that \`${policy}\` blocks the game`, async ({ page, site }) => {
    site.intercept = addPolicy(policy);
    await page.goto(site.url);
    await expect(page.getByRole('alert')).toContainText('blocked');
  });
}

test('the page says when its scripts are blocked', async ({ page, site }) => {
  site.intercept = addPolicy("script-src 'none'");
  await page.goto(site.url);
  await expect(page.locator('#script-notice')).toHaveCSS('opacity', '1');
  await expect(page.getByText('This game needs JavaScript').first()).toBeVisible();
});

test.describe('embedded in an article', () => {
  const ARTICLE = `<!doctype html><div style="height: 3000px"></div>
    <iframe src="./" width="1000" height="700" sandbox="allow-scripts allow-same-origin"></iframe>`;
  const serveArticle = (request, response) => request.url === '/article' && sendFile(response, 'article.html', ARTICLE);
  const getHostState = () => [scrollY, document.activeElement.tagName];

  test('the game takes no focus until it is touched', async ({ page, site }) => {
    site.intercept = serveArticle;
    const frame = page.frameLocator('iframe');
    await page.goto(`${site.url}article`);
    await expect(frame.locator('html[data-ready]')).toBeAttached();
    expect(await page.evaluate(getHostState)).toEqual([0, 'BODY']);
    await frame.locator('[data-action=start]').click();
    await expect(frame.locator('[data-phase=ready]')).toBeVisible();

    await page.goto('about:blank');
    await page.goto(`${site.url}article`);
    await expect(frame.locator('[data-phase=ready]')).toBeVisible();
    expect(await page.evaluate(getHostState)).toEqual([0, 'BODY']);
  });

  test('the error screen takes no focus', async ({ page, site }) => {
    site.intercept = (request, response) =>
      serveArticle(request, response) || failRequests(isTableCode)(request, response);
    await page.goto(`${site.url}article`);
    await expect(page.frameLocator('iframe').getByRole('alert')).toBeVisible();
    expect(await page.evaluate(getHostState)).toEqual([0, 'BODY']);
  });
});

test('index.html opened from a disk links to the single file', async ({ page }) => {
  await page.goto(pathToFileURL(join(DIST_DIRECTORY, 'index.html')).href);
  await page.getByRole('link', { name: 'chuck-a-luck.html' }).click();
  await expect(page.locator('[data-action=start]')).toBeVisible();
});

test('the zip works wherever it is unpacked', async ({ browser }, { outputDir }) => {
  writeFiles(join(outputDir, 'a b'), unzipSync(readDistFile('chuck-a-luck.zip')));
  const host = await listen(serveDirectory(outputDir));
  const context = await browser.newContext();
  await expectPlayableOffline(new TablePage(await context.newPage(), `${host.url}a%20b/index.html`), host.close);
  await context.close();
});
