// What one tap costs, against the peer and against a page with one button.

import { setTimeout as sleep } from 'node:timers/promises';
import { listen, serveDirectory } from '../../scripts/lib/static-server.js';
import { SIX } from '../support/table.js';
import { getCenter } from '../support/touch-input.js';
import {
  compareMedians,
  computeMedian,
  createTablet,
  formatComparison,
  formatDuration,
  measureMetrics,
} from './harness.js';

const TAP_COUNT = 24;
const OBSERVATION_MS = 400;
const ONE_BUTTON_PAGE = `data:text/html,<meta name=viewport content=width=device-width>
  <button onclick="this.textContent++" style="width:9em;height:9em">0</button>`;

/** Returns the median time from a release to the next frame, and the median main-thread time of a tap. */
async function measureTaps(tablet, targets) {
  const positions = await Promise.all(targets.map(getCenter));
  await sleep(2500);
  await tablet.page.evaluate(() => {
    window.latencies = [];
    const recordLatency = async ({ timeStamp }) => window.latencies.push((await window.waitForPaint()) - timeStamp);
    addEventListener('pointerup', recordLatency, true);
  });
  await tablet.throttleCpu();
  const costs = [];
  for (let index = 0; index < TAP_COUNT; index++) {
    const tap = () => tablet.touch.tap(positions[index % positions.length]).then(() => sleep(OBSERVATION_MS));
    costs.push((await measureMetrics(tablet, tap)).TaskDuration * 1000);
  }
  const latency = computeMedian(await tablet.page.evaluate(() => window.latencies));
  await tablet.close();
  return { latency, cost: computeMedian(costs) };
}

async function measureOtherPage(bench, url, selector) {
  const tablet = await createTablet(bench);
  await tablet.page.goto(url);
  return measureTaps(tablet, [tablet.page.locator(selector).first()]);
}

async function measurePeer(bench) {
  const { url, close } = await listen(serveDirectory(bench.options.peer));
  return measureOtherPage(bench, url, bench.options['peer-ready']).finally(close);
}

/** Stops the game's listeners, and makes a bet's visible changes directly. What is left is the browser's own work. */
function replaceGameWithDomChanges() {
  const stopEvent = (event) => event.stopImmediatePropagation();
  const listen = (type, listener) => document.addEventListener(type, listener, { capture: true, passive: false });
  listen('touchstart', (event) => event.preventDefault());
  listen('pointerdown', stopEvent);
  listen('pointerup', (event) => {
    stopEvent(event);
    const square = event.target.closest('.square');
    const seat = square.closest('.seat');
    square.dataset.bet++;
    square.querySelector('.pile').append(seat.querySelector('.bowl .candy:last-of-type'));
    seat.querySelector('.bowl-count').textContent--;
  });
}

async function measureTable(bench, link, contextOptions, prepare = () => {}) {
  const tablet = await createTablet(bench, contextOptions);
  await tablet.table.open(link);
  await tablet.table.click('start', 'swirl');
  await tablet.page.evaluate(prepare);
  const seats = await tablet.page.locator('.seat:visible').all();
  return measureTaps(
    tablet,
    seats.map((seat, index) => seat.locator('[data-number]').nth(index)),
  );
}

export async function* measureTap(bench) {
  const defaultLink = `?players=${SIX}&candy=99`;
  const [ours, peer] = await compareMedians(
    () => measureTable(bench, defaultLink),
    bench.options.peer && (() => measurePeer(bench)),
    3,
  );
  yield ['Tap to the next frame, six players', formatComparison(ours.latency, peer?.latency), '1.15'];
  yield ['Main thread for each tap', formatComparison(ours.cost, peer?.cost), '1'];
  const formatBoth = ({ latency, cost }) => `${formatDuration(latency)} and ${formatDuration(cost)}`;
  yield ['Both, on a page with one button', formatBoth(await measureOtherPage(bench, ONE_BUTTON_PAGE, 'button')), ''];
  for (const [name, ...tableArguments] of [
    ['with only the browser’s part of a bet', defaultLink, {}, replaceGameWithDomChanges],
    ['with picture dice, in Urdu', `?players=${SIX}&candy=99&dice=bau-cua&lang=ur`],
    ['with side bets', `?players=${SIX}&candy=99&bets=all`],
    ['on a phone', `?players=${SIX}&candy=99`, { viewport: { width: 390, height: 664 } }],
    ['in the single file', `chuck-a-luck.html?players=${SIX}&candy=99`],
  ]) {
    yield [`Both, ${name}`, formatBoth(await measureTable(bench, ...tableArguments)), ''];
  }
}
