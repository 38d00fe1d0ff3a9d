const INITIAL_DELAY_MS = 1000;
const MAX_DELAY_MS = 60_000;

/**
 * Calls `operation` until it resolves, with exponential backoff. The `online` event ends a delay early.
 * @template T
 * @param {() => Promise<T>} operation
 * @param {(error: unknown, retryNow: () => void) => unknown} [onFailure]
 */
export async function retryWithBackoff(operation, onFailure = (error) => console.warn(error)) {
  for (let delay = INITIAL_DELAY_MS; ; delay = Math.min(delay * 2, MAX_DELAY_MS)) {
    try {
      return await operation();
    } catch (error) {
      await new Promise((resolve) => {
        const retryNow = () => {
          clearTimeout(timer);
          removeEventListener('online', retryNow);
          resolve(undefined);
        };
        const timer = setTimeout(retryNow, delay);
        addEventListener('online', retryNow);
        onFailure(error, retryNow);
      });
    }
  }
}

/**
 * Returns a function that shares one call of `operation` among its callers, and calls it again after a rejection.
 * @template T
 * @param {() => Promise<T>} operation
 */
export function memoizeSuccess(operation) {
  /** @type {Promise<T> | undefined} */
  let result;
  return () =>
    (result ??= operation().catch((error) => {
      result = undefined;
      throw error;
    }));
}

/**
 * @template T
 * @typedef {{ promise: Promise<T>, resolve: (value: T) => void }} Deferred
 */

/**
 * Stands in for `Promise.withResolvers`, which iPadOS 15.4 lacks.
 * @template T
 * @returns {Deferred<T>}
 */
export function createDeferred() {
  /** @type {(value: T) => void} */
  let resolve = () => {};
  /** @type {Promise<T>} */
  const promise = new Promise((resolvePromise) => (resolve = resolvePromise));
  return { promise, resolve };
}
