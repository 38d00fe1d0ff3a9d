// Dragging, the longest task of a round, and the cost of an idle screen.

import { setTimeout as sleep } from 'node:timers/promises';
import { SIX } from '../support/table.js';
import { getCenter } from '../support/touch-input.js';
import { createTablet, formatDuration, measureMetrics } from './harness.js';

const SEAT_IDS = [1, 2, 3, 4, 5, 6];
const MOVE_COUNT = 180;

async function measureBusyShare(tablet, seconds) {
  const { TaskDuration, Timestamp } = await measureMetrics(tablet, () => sleep(seconds * 1000));
  return `${((100 * TaskDuration) / Timestamp).toFixed(2)}%`;
}

/** Taps `position`, and returns the longest main-thread task of the following `seconds`. */
async function measureLongestTask(browser, { page, touch }, position, seconds) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await touch.tap(position);
  await sleep(seconds * 1000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const isMainThread = (event) => threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid);
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && event.dur && isMainThread(event));
  return formatDuration(Math.max(...tasks.map(({ dur }) => dur / 1000)));
}

async function measureDrag(tablet) {
  const { table, touch } = tablet;
  const bowls = await Promise.all(SEAT_IDS.map((id) => getCenter(table.bowl(id))));
  const squares = await Promise.all(SEAT_IDS.map((id) => getCenter(table.square(id, id))));
  for (const [finger, bowl] of bowls.entries()) await touch.press(finger, bowl);
  await sleep(300);
  const { TaskDuration, ScriptDuration } = await measureMetrics(tablet, async () => {
    for (let index = 1; index <= MOVE_COUNT; index++) {
      const progress = Math.abs(Math.sin(index / 20));
      const interpolate = (finger, axis) =>
        bowls[finger][axis] + (squares[finger][axis] - bowls[finger][axis]) * progress;
      await touch.move(
        ...bowls.map((_, finger) => [finger, { x: interpolate(finger, 'x'), y: interpolate(finger, 'y') }]),
      );
    }
  });
  await touch.cancel();
  const [total, script] = [TaskDuration, ScriptDuration].map((seconds) =>
    formatDuration((seconds * 1000) / MOVE_COUNT),
  );
  return `${total}, of which ${script} is script`;
}

export async function* measurePlay(bench) {
  const tablet = await createTablet(bench);
  const { page, table } = tablet;
  await table.start(`players=${SIX}&candy=99`);
  await sleep(2500);
  const button = await getCenter(table.action('swirl'));
  await tablet.throttleCpu();
  const swirl = await measureLongestTask(bench.browser, tablet, button, 2);
  yield ['Six fingers dragging, main thread for each move', await measureDrag(tablet), '8 ms'];

  // Everyone goes all in, over all six numbers, so that every kind of payout is shown.
  await page.evaluate(() => {
    for (const seat of document.querySelectorAll('.seat')) {
      const squares = [...seat.querySelectorAll('[data-number]')];
      for (let index = 0; index < 99; index++) squares[index % 6].click();
    }
  });
  await sleep(1000);
  const payout = await measureLongestTask(bench.browser, tablet, button, 6);
  yield [
    'Longest task',
    `${swirl} in the first swirl, ${payout} in the reveal and payout of six all-in seats`,
    '50 ms',
  ];

  await tablet.throttleCpu(1);
  await sleep(2000);
  yield ['An idle table, at full speed', await measureBusyShare(tablet, 20), '0.5%'];
  await table.open('?kiosk');
  await sleep(2000);
  yield ['The attract screen, at full speed', await measureBusyShare(tablet, 20), '5%'];
  await tablet.close();
}
