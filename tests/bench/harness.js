// An emulated tablet, and the statistics and formats that the benchmarks share.

import { TABLET_OPTIONS } from '../support/browser.js';
import { TablePage } from '../support/table.js';
import { TouchInput } from '../support/touch-input.js';

const COMPARISON_RUN_COUNT = 9;

/** A page with empty caches and storage, and the means to throttle and measure it. */
export async function createTablet({ browser, url }, contextOptions) {
  const context = await browser.newContext({ ...TABLET_OPTIONS, serviceWorkers: 'block', ...contextOptions });
  const page = await context.newPage();
  const touch = await TouchInput.create(page);
  const { devtools } = touch;
  await devtools.send('Performance.enable');
  await page.addInitScript(addTimingHelpers);
  return {
    page,
    touch,
    devtools,
    table: new TablePage(page, url),
    close: () => context.close(),
    throttleCpu: (rate = 4) => devtools.send('Emulation.setCPUThrottlingRate', { rate }),
    async throttleNetwork() {
      const conditions = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', { offline: false, ...conditions });
    },
    async getMetrics() {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    },
  };
}

/** Returns how much each of the browser's metrics grew while `action` ran. */
export async function measureMetrics(tablet, action) {
  const before = await tablet.getMetrics();
  await action();
  return Object.fromEntries(
    Object.entries(await tablet.getMetrics()).map(([name, value]) => [name, value - before[name]]),
  );
}

export function computeMedian(values) {
  return values.toSorted((first, second) => first - second)[Math.ceil(values.length / 2) - 1];
}

/** Returns the median of each number in `runs`, which are objects with the same keys. */
function computeMedians(runs) {
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, computeMedian(runs.map((run) => run[key]))]));
}

/** Calls `measure`, which returns an object of numbers, `runCount` times, and returns the median of each number. */
export async function measureMedians(measure, runCount) {
  const runs = [];
  while (runs.length < runCount) runs.push(await measure());
  return computeMedians(runs);
}

/** Returns the medians of both pages. Their runs alternate, so that a change in the host's speed affects both. */
export async function compareMedians(measure, measurePeer, runCount = COMPARISON_RUN_COUNT) {
  const [runs, peerRuns] = [[], []];
  while (runs.length < runCount) {
    runs.push(await measure());
    if (measurePeer) peerRuns.push(await measurePeer());
  }
  return [computeMedians(runs), measurePeer && computeMedians(peerRuns)];
}

export function formatDuration(milliseconds) {
  return `${milliseconds < 10 ? milliseconds.toFixed(1) : Math.round(milliseconds).toLocaleString('en')} ms`;
}

export function formatComparison(value, peerValue, format = formatDuration) {
  return format(value) + (peerValue ? `, ${(value / peerValue).toFixed(2)} of the peer’s ${format(peerValue)}` : '');
}

/** Gives the page `waitForPaint()` and `waitForElement(selector)`, which resolve to the time of the event. */
function addTimingHelpers() {
  window.waitForPaint = () =>
    new Promise((resolve) => {
      // A message that is sent from a frame's callback is handled once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(0));
    });
  window.waitForElement = (selector) =>
    new Promise((resolve) => {
      const check = () => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now());
      };
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      check();
    });
}
