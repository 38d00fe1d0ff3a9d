// Loading times on a slow CPU and network, as ratios to the peer's.

import { listen, serveDirectory } from '../../scripts/lib/static-server.js';
import { SIX } from '../support/table.js';
import { compareMedians, createTablet, formatComparison, formatDuration, measureMedians } from './harness.js';

/** Times `url` from its request until `readySelector` matches, clicking `startSelector` on the way if it is given. */
async function measureLoad(tablet, url, readySelector, startSelector) {
  const { page } = tablet;
  await Promise.all([tablet.throttleCpu(), tablet.throttleNetwork()]);
  await page.addInitScript(
    ([readySelector, startSelector]) => {
      if (startSelector) window.startTime = window.waitForElement(startSelector);
      window.startTime?.then(() => document.querySelector(startSelector).click());
      window.readyTime = window.waitForElement(readySelector);
      window.paintedTime = window.readyTime.then(window.waitForPaint);
    },
    [readySelector, startSelector],
  );
  await page.goto(url, { waitUntil: 'commit' });
  const result = await page.evaluate(async () => {
    const playable = await window.readyTime;
    const painted = await window.paintedTime;
    const title = (await window.startTime) ?? 0;
    const paint = await new Promise((resolve) => {
      new PerformanceObserver((entries) => {
        for (const { startTime } of entries.getEntriesByName('first-contentful-paint')) resolve(startTime);
      }).observe({ type: 'paint', buffered: true });
    });
    const bytes = ['navigation', 'resource']
      .flatMap((type) => performance.getEntriesByType(type))
      .filter((entry) => entry.responseEnd <= playable)
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    return { playable, painted, title, paint, bytes };
  });
  await tablet.close();
  return result;
}

/** Returns a function that measures a first visit. */
const createColdLoad =
  (bench, ...loadArguments) =>
  async () =>
    measureLoad(await createTablet(bench), ...loadArguments);

/** Returns a function that measures the second visit to `url`. `visit` makes the first. */
function createWarmLoad(bench, url, readySelector, visit) {
  return async () => {
    const tablet = await createTablet(bench, { serviceWorkers: 'allow' });
    await visit(tablet);
    await tablet.page.goto('about:blank');
    return measureLoad(tablet, url, readySelector);
  };
}

async function saveGame({ table, page }) {
  await table.start(`players=${SIX}`);
  await table.press('swirl');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const formatSize = (bytes) => `${Math.round(bytes / 1000)} kB`;

export async function* measureLoading(bench) {
  const { peer: peerDirectory, 'peer-ready': peerSelector } = bench.options;
  const peerSite = peerDirectory && (await listen(serveDirectory(peerDirectory)));
  const visitPeer = ({ page }) => page.goto(peerSite.url, { waitUntil: 'networkidle' });

  const [cold, peerCold] = await compareMedians(
    createColdLoad(bench, `${bench.url}?players=Ana,Ben`, '[data-phase]', '[data-action=start]'),
    peerSite && createColdLoad(bench, peerSite.url, peerSelector),
  );
  yield ['First paint', formatComparison(cold.paint, peerCold?.paint), '0.5'];
  yield ['Link to the title screen', formatComparison(cold.title, peerCold?.playable), ''];
  yield ['Link to a playable table', formatComparison(cold.playable, peerCold?.playable), '0.75; never over 1'];
  yield ['Link to its first frame', formatComparison(cold.painted, peerCold?.painted), ''];
  yield ['Downloaded by then', formatComparison(cold.bytes, peerCold?.bytes, formatSize), ''];

  const kiosk = await measureMedians(createColdLoad(bench, `${bench.url}?kiosk`, '[data-screen=attract]'), 3);
  yield ['Link to a kiosk', `${formatDuration(kiosk.playable)}, ${formatSize(kiosk.bytes)}`, ''];

  const [warm, peerWarm] = await compareMedians(
    createWarmLoad(bench, bench.url, '[data-phase]', saveGame),
    peerSite && createWarmLoad(bench, peerSite.url, peerSelector, visitPeer),
  );
  yield ['Reopening a saved game of six', formatComparison(warm.playable, peerWarm?.playable), '0.5'];
  peerSite?.close();
}
