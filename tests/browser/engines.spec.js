import { expect, test } from '../support/fixtures.js';
import { failRequests, isScreenCode, isTableCode } from '../support/host-mocks.js';
import { launchFirefox, launchWebKit } from '../support/webdriver.js';

test.skip(process.platform !== 'linux', 'scripts/test installs WebKitGTK and Firefox ESR on Linux only');

const readNumbers = () =>
  ['stash', 'die'].map((name) =>
    [...document.querySelectorAll(`[data-${name}]`)].map((element) => Number(element.dataset[name])),
  );

for (const [name, launch] of Object.entries({ WebKit: launchWebKit, Firefox: launchFirefox })) {
  test.describe(name, () => {
    let driver;
    test.beforeEach(async () => (driver = await launch()));
    test.afterEach(() => driver.close());

    async function pressAndWait(action, phase) {
      await driver.click(`html[data-ready] [data-action=${action}]`);
      await driver.waitForElement(`[data-phase=${phase}]:not([aria-busy=true])`);
    }

    test('plays a game, prints, and runs a kiosk and the single file', async ({ site }) => {
      await driver.goto(`${site.url}?players=Ana,Ben&rounds=1`);
      await pressAndWait('start', 'ready');
      await pressAndWait('swirl', 'betting');
      await driver.drag('[data-seat="1"] [data-stash]', '[data-seat="1"] [data-number="4"]');
      await driver.click('[data-seat="2"] [data-number="2"]');
      await driver.waitForElement('[data-seat="1"] [data-number="4"][data-bet="1"]');
      await driver.waitForElement('[data-seat="2"] [data-number="2"][data-bet="1"]');
      await pressAndWait('lift', 'over');
      const [stashes, dice] = await driver.evaluate(readNumbers);
      const [ana, ben] = [4, 2].map((face) => dice.filter((die) => die === face).length || -1);
      expect(dice).toHaveLength(3);
      expect(stashes.toSorted()).toEqual([20 - ana - ben, 10 + ana, 10 + ben].toSorted());

      await driver.evaluate(() => void (location.hash = '#/print'));
      await driver.waitForElement('[data-sheet]');
      for (const link of ['?kiosk', 'chuck-a-luck.html?kiosk&seats=2']) {
        await driver.goto(site.url + link);
        await pressAndWait('start', 'ready');
        await pressAndWait('swirl', 'betting');
      }
    });

    test('retries a failed module and a failed chunk, then stores the offline copy', async ({ site }) => {
      site.intercept = failRequests(isTableCode);
      await driver.goto(site.url);
      await driver.waitForElement('#splash [role=alert]');
      site.intercept = failRequests(isScreenCode);
      await driver.waitForElement('html[data-ready]');

      await driver.evaluate(() => void (location.hash = '#/odds'));
      await driver.waitForElement('[data-action=retry]');
      site.intercept = undefined;
      await driver.waitForElement('[data-figure=house-edge]');

      const readStatus = () => window.chuckALuck.getDeviceStatus().then((status) => JSON.parse(status).offline);
      await expect.poll(() => driver.evaluate(readStatus), { timeout: 60_000 }).toBe('ready');
    });
  });
}
