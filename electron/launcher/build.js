import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TARGETS } from './targets.js';

/** @typedef {import('./targets.js').TargetName} TargetName */

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const STAMP = 'sources.sha256';

/**
 * Builds those of the targets that are missing or older than their sources.
 * @param {TargetName[]} names
 * @returns {Promise<void>}
 */
export async function ensureBuilt(...names) {
  const isCheckout = existsSync(join(ROOT, 'core'));
  if (!isCheckout) return;
  /** @type {Map<string, string>} */
  const folderDigests = new Map();
  for (const name of names) {
    const folder = join(ROOT, 'dist', name);
    const stamp = join(folder, STAMP);
    const digest = digestOf(name, folderDigests);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) continue;
    if (process.stderr.isTTY) console.error(`Building Warren (${name})…`);
    await replaceContents(folder, [...(await bundle(name)), [STAMP, digest]]);
    if (name === 'desktop') await keepCatalogue(name);
  }
}

/**
 * Lists the lessons beside a target's engine, unless that list is up to date.
 * @param {'cli' | 'desktop'} name
 * @returns {Promise<void>}
 */
export async function keepCatalogue(name) {
  await import(new URL(`../../dist/${name}/keep-catalogue.js`, import.meta.url).href);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

/**
 * @param {string[]} files
 * @returns {string}
 */
function digestOfFiles(files) {
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(file.slice(ROOT.length)).update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * @param {TargetName} name
 * @param {Map<string, string>} known By folder. Targets share most of their sources.
 * @returns {string}
 */
function digestOf(name, known) {
  const { sources } = TARGETS[name];
  for (const folder of sources) known.set(folder, known.get(folder) ?? digestOfFiles(filesUnder(join(ROOT, folder))));
  const recipe = ['package.json', 'electron/launcher/targets.js'].map((file) => join(ROOT, file));
  return [digestOfFiles(recipe), ...sources.map((folder) => known.get(folder))].join('\n');
}

/**
 * @param {TargetName} name
 * @returns {Promise<[fileName: string, content: string | Uint8Array][]>}
 */
async function bundle(name) {
  // Vite would otherwise make a development build under a test runner.
  process.env.NODE_ENV = 'production';
  const { build, mergeConfig } = await import('vite');
  /** @type {import('vite').InlineConfig} */
  const shared = {
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    // The libraries are bundled, so their licences have to travel with them.
    build: { write: false, reportCompressedSize: false, license: { fileName: 'licenses.md' } },
  };
  const result = await build(mergeConfig(shared, await TARGETS[name].config()));
  const { output } = /** @type {import('vite').Rolldown.RolldownOutput} */ (result);
  return output.map((file) => [
    file.fileName.replace(/^renderer\//, ''),
    file.type === 'chunk' ? file.code : file.source,
  ]);
}

/**
 * Two commands may build at once, so each file is replaced whole and the folder is never emptied.
 * @param {string} folder
 * @param {[fileName: string, content: string | Uint8Array][]} files
 * @returns {Promise<void>}
 */
async function replaceContents(folder, files) {
  const { replaceFile } = await import('./replace-file.js');
  mkdirSync(folder, { recursive: true });
  const names = files.map(([fileName]) => join(folder, fileName));
  // Another build's half-written file has the name of a current one, with a suffix.
  const outdated = filesUnder(folder).filter((file) => !names.some((name) => file.startsWith(name)));
  for (const [fileName, content] of files) {
    mkdirSync(dirname(join(folder, fileName)), { recursive: true });
    replaceFile(join(folder, fileName), content, { fsync: false });
  }
  for (const file of outdated) rmSync(file, { force: true });
}
