// The compiled modules. A `#[lazy]` function panics if its chunk fails to load, so chunks are compiled beforehand.

/** @type {Map<string, WebAssembly.Module>} */
const modules = new Map();

/**
 * Compiles the module `path` while it streams.
 * @param {string} path
 * @param {ReadableStream<Uint8Array>} body
 */
export async function compileModule(path, body) {
  // Streaming compilation requires this type, which some hosts do not send.
  const response = new Response(body, { headers: { 'Content-Type': 'application/wasm' } });
  const module = await WebAssembly.compileStreaming(response);
  modules.set(path, module);
  return module;
}

/**
 * The release build binds `fetch` to this function in the script that wasm-split generates.
 * @param {URL} url
 */
export async function getChunk(url) {
  const chunk = modules.get(url.pathname.slice(1));
  if (!chunk) throw new Error(`${url.pathname} was requested before loadDeferred() resolved`);
  return chunk;
}

/**
 * Likewise for `WebAssembly.instantiateStreaming`.
 * @param {Promise<WebAssembly.Module>} chunk
 * @param {WebAssembly.Imports} imports
 */
export const instantiateChunk = async (chunk, imports) => WebAssembly.instantiate(await chunk, imports);
