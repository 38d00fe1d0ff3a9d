// Splits the module that Trunk compiled at its `#[lazy]` functions, which Trunk cannot do itself.

import { execFile } from 'node:child_process';
import { globSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { MAIN_MODULE_PATH } from '../../public/loader/build-info.js';
import { metadata, rootCrate, TARGET } from './cargo.js';
import { readFiles, writeFiles } from './files.js';

const run = promisify(execFile);

/** The features that rustc uses and that iPadOS 15.4 has, beyond wasm-opt's defaults. */
const FEATURES = ['--enable-bulk-memory', '--enable-nontrapping-float-to-int'];

const OPTIMIZATIONS = [
  // Leptos's server functions export the classes of wasm-streams, which nothing here constructs.
  '--remove-exports=*intounderlying*',
  '-Oz',
  // These two make xz's output smaller: a generic's instances stay alike, and next to each other.
  '--skip-pass=merge-similar-functions',
  '--reorder-functions-by-name',
  '--strip-producers',
];

/** Receives wasm-bindgen's and wasm-split's scripts, and the modules with their function names for profiling. */
export const SPLIT_DIRECTORY = join(metadata.target_directory, 'split');

/** Returns the optimised modules of each group. The table's begin with the main module. */
export async function buildModules() {
  const { name } = rootCrate;
  const linkedModule = readFileSync(join(metadata.target_directory, TARGET, 'release', `${name}.wasm`));
  rmSync(SPLIT_DIRECTORY, { recursive: true, force: true });
  writeFiles(SPLIT_DIRECTORY, { 'linked.wasm': redactRegistryPaths(linkedModule) });

  const options = { cwd: SPLIT_DIRECTORY };
  await run('wasm-split-cli', ['--out-name', name, 'linked.wasm', '.'], options);
  const bindgenFlags = ['--target=web', '--keep-lld-exports', '--no-demangle', '--no-typescript', '--out-dir=.'];
  await run('wasm-bindgen', [...bindgenFlags, `${name}.wasm`], options);
  for (const input of ['linked.wasm', `${name}.wasm`]) rmSync(join(SPLIT_DIRECTORY, input));

  writeFiles(SPLIT_DIRECTORY, { 'optimized/.keep': Buffer.of() });
  await Promise.all(
    globSync('*.wasm', options).map((path) =>
      run('wasm-opt', [...OPTIMIZATIONS, ...FEATURES, path, '-o', `optimized/${path}`], options),
    ),
  );
  const directory = join(SPLIT_DIRECTORY, 'optimized');
  return {
    // wasm-split names a chunk after its function. Code that both functions reach is in `chunk_*`.
    table: { ...readFiles(directory, MAIN_MODULE_PATH), ...readFiles(directory, '{chunk,split_load_table}_*') },
    screens: readFiles(directory, 'split_load_screen_*'),
  };
}

/**
 * Overwrites the builder's home directory in panic locations. Cargo's `trim-paths` is unstable, and a
 * `--remap-path-prefix` that depends on the machine cannot be set in `.cargo/config.toml`.
 * @param {Buffer} module
 */
function redactRegistryPaths(module) {
  const crates = metadata.packages.filter(({ source }) => source);
  for (const prefix of new Set(crates.map((crate) => dirname(dirname(crate.manifest_path))))) {
    for (let index = module.indexOf(prefix); index >= 0; index = module.indexOf(prefix, index)) {
      module.fill('/', index, index + Buffer.byteLength(prefix));
    }
  }
  return module;
}
