// Files that are damaged, that a newer Warren wrote, or that others write too.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { scratchFolder } from './scratch';
import { labFile, labText, launch } from './windows';

const read = (path) => readFileSync(path, 'utf8');
const done = (id) => ({ id, step: 'end', passed: ['end'], done: true });

function homeWith(name, content) {
  const home = scratchFolder();
  const [path, text] = [join(home, name), typeof content === 'string' ? content : JSON.stringify(content)];
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return { home, path, text };
}

/** Writes each file of the data folder. */
async function useEverything(call) {
  await call('store', { name: 'settings', value: { presenting: true } });
  await call('store', { name: 'progress', value: { version: 1, lessons: [done('mine')] } });
  await call('remember', { mode: 'lab' });
  await call('forgetLesson', { id: 'none' });
  await call('keepDraft', null);
}

let terminal;
beforeEach(() => {
  terminal = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  return () => terminal.mockRestore();
});

describe('a damaged file', () => {
  test.each([
    ['progress.json', '{"version": 1, "less', {}],
    ['progress.json', { version: 1, lessons: {} }, {}],
    ['progress.json', { version: 1, lessons: [done('a'), { step: 'x' }] }, { progress: { lessons: [done('a')] } }],
    ['progress.json', { version: 1, lessons: [{ ...done('a'), passed: 'end' }] }, {}],
    ['settings.json', '', {}],
    ['settings.json', [], {}],
    ['settings.json', { language: 'zh-CN', theme: 'Dark' }, { settings: { language: 'zh-CN' } }],
    ['history.json', { version: 1 }, {}],
    ['lessons.json', '\0\0\0', {}],
    ['unsaved/1_a.json', { version: 1, keptAtMs: 1, text: '{"format"' }, {}],
  ])('%s with %j is set aside once, and its sound parts are kept', async (name, content, stored) => {
    const { home, text } = homeWith(name, content);
    const { call } = launch(home);
    const { setAside } = await call('start');
    expect(await launch(home).call('start')).toMatchObject({ stored, setAside: [] });
    await useEverything(call);
    expect(setAside.map(read)).toEqual([text]);
    expect(terminal.mock.calls).toEqual([[expect.stringContaining(setAside[0])]]);
  });

  test('is reported to a window that is already open', async () => {
    const home = scratchFolder();
    const { call, events } = launch(home);
    await call('start');
    writeFileSync(join(home, 'progress.json'), 'oops');
    await useEverything(call);
    expect(events.flatMap(({ mishaps }) => mishaps.setAside).map(read)).toEqual(['oops']);
  });
});

describe('a newer Warren’s file', () => {
  test.each([
    ['settings.json', { version: 2, language: 'zh-CN', theme: { name: 'sepia' } }],
    ['progress.json', { version: 2, lessons: { a: 'done' } }],
    ['history.json', { version: 2, windows: [] }],
    ['lessons.json', { version: 2 }],
    ['unsaved/1_a.json', { version: 2 }],
    ['unsaved/1_a.json', { version: 1, keptAtMs: 1, text: '{"format": "warren-lab", "version": 99}' }],
  ])('%s with %j stays as it is, and this Warren still remembers', async (name, content) => {
    const { home, path, text } = homeWith(name, content);
    const { call } = launch(home);
    expect(await call('start')).toMatchObject({ newer: [path], setAside: [] });
    expect(terminal.mock.calls).toEqual([[expect.stringContaining(`A newer Warren wrote ${path}`)]]);
    await useEverything(call);
    const { stored, mode } = await launch(home).call('start');
    expect(stored).toMatchObject({ settings: { presenting: true }, progress: { lessons: [done('mine')] } });
    expect([stored.settings.language, mode]).toEqual([content.language, 'lab']);
    await call('forgetProgress');
    expect(read(path)).toBe(text);
  });
});

test('settings are read as an editor on Windows saves them', async () => {
  const { home } = homeWith('settings.json', '\uFEFF{\r\n  // At night.\r\n  "theme": "dark",\r\n}\r\n');
  expect(await launch(home).call('start')).toMatchObject({ stored: { settings: { theme: 'dark' } }, setAside: [] });
});

test('two Warrens undo none of each other’s settings, nor one that they do not know', async () => {
  const { home, path } = homeWith('settings.json', { version: 1, font: 'serif' });
  const [first, second] = [launch(home), launch(home)];
  await first.call('store', { name: 'settings', value: { theme: 'dark' } });
  await second.call('store', { name: 'settings', value: { language: 'zh-CN' } });
  expect(JSON.parse(read(path))).toEqual({ version: 1, font: 'serif', theme: 'dark', language: 'zh-CN' });
  expect(readdirSync(home)).toEqual(['settings.json']);
});

test('a window starts though nothing can be kept, and the terminal says so once', async () => {
  const { path: home } = homeWith('home', 'a file in its place');
  const { call } = launch(home);
  expect((await call('start')).mode).toBe('learn');
  await expect(call('keepDraft', { text: labText(1) })).rejects.toThrow();
  await expect(call('keepDraft', { text: labText(2) })).rejects.toThrow();
  expect(terminal.mock.calls).toEqual([[expect.stringContaining(`unsaved work in ${home}.`)]]);
});

test('a window hears that its file is not as it was read, or is gone', async () => {
  const path = labFile('a.warren.json', 2);
  const { call, events } = launch(scratchFolder(), { path });
  const { file } = (await call('start')).reading;
  async function stampHeard() {
    await call('remember', { mode: 'lab', file });
    return (await vi.waitUntil(() => events.pop(), { interval: 5, timeout: 30_000 })).state.stamp;
  }
  expect(await stampHeard()).toBe(file.stamp);
  writeFileSync(path, labText(3));
  expect(await stampHeard()).toBe((await call('readFile', { path })).file.stamp);
  rmSync(path);
  expect(await stampHeard()).toBeUndefined();
});
