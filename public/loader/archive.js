// An archive is several files end to end, compressed as one stream.

import { TABLE_ARCHIVE_HEAD } from './build-info.js';
import { decompress } from './decompress.js';

/** Marks the service worker's copy of the archive, which is stored decoded so that the game reopens sooner. */
export const DECODED_HEADER = 'X-Decoded';

/** @param {string} text */
export function decodeBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * @param {import('./build-info.js').CodeGroup} group
 * @param {ReadableStream<Uint8Array>} body the file of the group's archive
 * @param {Headers} headers
 */
export function decodeArchive(group, body, headers) {
  if (headers.has(DECODED_HEADER)) return body;
  if (group !== 'table' || !TABLE_ARCHIVE_HEAD) return decompress(body);
  const prependHead = new TransformStream({ start: (stream) => stream.enqueue(decodeBase64(TABLE_ARCHIVE_HEAD)) });
  return decompress(body.pipeThrough(prependHead));
}

/**
 * Yields the path and the body of each file in `archive`. Read each body to its end before taking the next.
 * @param {ReadableStream<Uint8Array>} archive
 * @param {Record<string, number>} sizes by path, in order. The last file extends to the end of `archive`.
 * @returns {Generator<[string, ReadableStream<Uint8Array>]>}
 */
export function* splitArchive(archive, sizes) {
  const reader = archive.getReader();
  const entries = Object.entries(sizes);
  /** @type {Uint8Array | undefined} */
  let unread;
  for (const [index, [path, size]] of entries.entries()) {
    let remainingSize = index === entries.length - 1 ? Infinity : size;
    /** @param {ReadableStreamDefaultController<Uint8Array>} body */
    const pull = async (body) => {
      if (!unread?.length) unread = (await reader.read()).value;
      if (!unread) return body.close();
      const bytes = unread.subarray(0, remainingSize);
      unread = unread.subarray(bytes.length);
      remainingSize -= bytes.length;
      body.enqueue(bytes);
      if (remainingSize === 0) body.close();
    };
    yield [path, new ReadableStream({ pull })];
  }
}
