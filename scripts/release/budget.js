// The size budgets. Raise one only for something that is worth the delay it adds.

import { gzipSync } from 'node:zlib';

const BUDGETS_KB = { initial: 306, deferred: 430, singleFile: 1200 };

/** @param {Buffer[]} files */
const sumGzipSizes = (files) => files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);

/**
 * Prints each size, and returns whether all are within their budgets.
 * @param {{ initial: Buffer[], deferred: Buffer[], singleFile: Buffer }} files
 */
export function checkBudgets({ initial, deferred, singleFile }) {
  /** @type {[string, number, number][]} */
  const rows = [
    ['The page, with the first round’s code and English text, gzipped', sumGzipSizes(initial), BUDGETS_KB.initial],
    ['Deferred code and styles, gzipped', sumGzipSizes(deferred), BUDGETS_KB.deferred],
    ['chuck-a-luck.html', singleFile.length, BUDGETS_KB.singleFile],
  ];
  for (const [label, size, budget] of rows) {
    console.log(`${label}: ${(size / 1000).toFixed(1)} kB of ${budget} kB${size > budget * 1000 ? ', OVER' : ''}`);
  }
  return rows.every(([, size, budget]) => size <= budget * 1000);
}
