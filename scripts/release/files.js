import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { xz } from '@napi-rs/lzma';

/** @typedef {Record<string, Buffer>} Files Contents by relative path. */

/**
 * @param {string} directory
 * @param {string[]} patterns
 * @returns {Files}
 */
export function readFiles(directory, ...patterns) {
  const paths = globSync(patterns, { cwd: directory }).sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(directory, path))]));
}

/**
 * @param {string} directory
 * @param {Files} files
 */
export function writeFiles(directory, files) {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), bytes);
  }
}

/**
 * @param {Files} files
 * @param {(text: string) => string} transform
 * @returns {Files}
 */
export function mapText(files, transform) {
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, Buffer.from(transform(`${bytes}`))]));
}

/**
 * Compresses `files` end to end, because one stream is smaller than its parts.
 * @param {Files} files
 */
export function createArchive(files) {
  const sizes = Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, bytes.length]));
  return { bytes: xz.compressSync(Buffer.concat(Object.values(files))), sizes };
}
