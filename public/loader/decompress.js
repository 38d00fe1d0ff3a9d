/**
 * Decodes an archive. `trunk serve` compresses nothing, and has no bundler to resolve a package.
 * The release build uses decompress-xz.js in place of this file.
 * @param {ReadableStream<Uint8Array>} body
 * @returns {ReadableStream<Uint8Array>}
 */
export const decompress = (body) => body;
