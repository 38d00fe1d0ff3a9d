// Downloads that time out and that reject a wrong body. The page and the service worker both use them.

/** A download fails after this long without a byte. A slow one that makes progress never does. */
export const STALL_TIMEOUT_MS = 15_000;

/** URLs whose last download failed. The HTTP cache may hold the bad response, so a retry bypasses it. */
const failedUrls = new Set();

/** @typedef {{ response: Promise<Response>, controller: AbortController }} PendingRequest */

/**
 * @param {string} url
 * @param {RequestCache} [cache]
 * @returns {PendingRequest}
 */
export function startRequest(url, cache = failedUrls.has(url) ? 'reload' : 'default') {
  const controller = new AbortController();
  return { response: fetch(url, { cache, signal: controller.signal }), controller };
}

/**
 * Streams the body of `url` through `read`, and resolves to its result. Rejects on an HTTP error, on a stall, and
 * when `read` does.
 * @template T
 * @param {string} url
 * @param {(body: ReadableStream<Uint8Array>, headers: Headers) => Promise<T>} read
 * @param {PendingRequest} [request] a request for `url` that has already started
 */
export async function download(url, read, { response, controller } = startRequest(url)) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), STALL_TIMEOUT_MS);
  };
  try {
    restartTimer();
    const { ok, status, body, headers } = await response;
    if (!ok || !body) throw new Error(`HTTP status ${status}`);
    const reader = body.getReader();
    const monitoredBody = new ReadableStream({
      async pull(stream) {
        const { done, value } = await reader.read();
        restartTimer();
        if (done) stream.close();
        else stream.enqueue(value);
      },
    });
    const result = await read(monitoredBody, headers);
    failedUrls.delete(url);
    return result;
  } catch (cause) {
    failedUrls.add(url);
    throw new Error(`Failed to download ${url}: ${cause}`, { cause });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Downloads a whole file and checks it against its extension. Hosts answer a missing file with an HTML page and
 * status 200, and they minify text and recompress images, so a hash cannot do this.
 * @param {string} url
 * @param {PendingRequest} [request]
 */
export function downloadFile(url, request) {
  return download(
    url,
    async (body, headers) => {
      const blob = await new Response(body).blob();
      if (!(await hasExpectedFormat(url, blob))) throw new Error('the body has the wrong format');
      return new Response(blob, { headers });
    },
    request,
  );
}

/**
 * @param {string} url
 * @param {Blob} blob
 */
async function hasExpectedFormat(url, blob) {
  if (url.endsWith('.json')) return Boolean(JSON.parse(await blob.text()));
  const isHtml = /^\s*<(!doctype\s+)?html/i.test(await blob.slice(0, 256).text());
  return blob.size > 0 && (url.endsWith('.html') || !isHtml);
}
