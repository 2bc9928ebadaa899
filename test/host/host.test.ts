import { cpSync, existsSync, readFileSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAX_RECENT_FILES } from '../../electron/host/history';
import { Host } from '../../electron/host/host';
import { scratchFolder } from './scratch';
import { crashWhileEditing, labFile, labText, launch, windowOf } from './windows';

describe('what a window starts with', () => {
  test('the first start is in Learn, with no file', async () => {
    const start = await launch(scratchFolder()).call('start');
    const shelf = { own: [], received: [], stamp: expect.any(String) };
    expect(start).toEqual({ stored: {}, setAside: [], mode: 'learn', drafts: [], shelf });
  });

  test('a later start has the last file and mode', async () => {
    const home = scratchFolder();
    const { call } = launch(home, { path: labFile('a.warren.json', 2) });
    await call('remember', { mode: 'learn', file: (await call('start')).reading.file });
    expect(await launch(home).call('start')).toMatchObject({ mode: 'learn', reading: { lab: { seed: 2 } } });
  });

  test('unsaved work comes before the last file, and before the file that it was made on', async () => {
    const [home, path] = [scratchFolder(), labFile('a.warren.json', 2)];
    await crashWhileEditing(home, path, 3);
    const recovered = { mode: 'lab', reading: { lab: { seed: 3 }, file: { path }, unsaved: true } };
    expect(await launch(home).call('start')).toMatchObject(recovered);
    expect(await launch(home, { path }).call('start')).toMatchObject(recovered);
  });

  test('another file on the command line comes first, and the unsaved work waits', async () => {
    const home = scratchFolder();
    await crashWhileEditing(home, labFile('a.warren.json', 2), 3);
    const { call } = launch(home, { path: labFile('b.warren.json', 4), profile: '3.13' });
    const { reading, drafts } = await call('start');
    await call('keepDraft', null);
    expect(reading.lab).toMatchObject({ seed: 4, profile: '3.13' });
    expect(drafts).toMatchObject([{ name: 'a.warren.json' }]);
    expect((await call('recoverDraft', drafts[0])).lab.seed).toBe(3);
  });

  test('one tab takes the unsaved work of another only once that has closed', async () => {
    const host = new Host(scratchFolder(), {});
    const first = windowOf(host);
    await first.call('keepDraft', { text: labText(3) });
    expect((await windowOf(host).call('start')).reading).toBeUndefined();
    first.close();
    expect((await windowOf(host).call('start')).reading.lab.seed).toBe(3);
  });

  test('the unsaved work of another Warren that still runs is left alone', async () => {
    const home = scratchFolder();
    await launch(home).call('keepDraft', { text: labText(3) });
    const folder = join(home, 'unsaved');
    const [id] = readdirSync(folder);
    renameSync(join(folder, id), join(folder, id.replace(/^\d+/, process.ppid)));
    expect((await launch(home).call('start')).reading).toBeUndefined();
  });

  test('two tabs do not erase each other’s progress', async () => {
    const host = new Host(scratchFolder(), {});
    const progress = (id, step, passed, done) => ({ version: 1, current: id, lessons: [{ id, step, passed, done }] });
    for (const value of [
      progress('a', 'y', ['x'], true),
      progress('b', 'x', [], false),
      progress('a', 'z', ['z'], false),
    ]) {
      await windowOf(host).call('store', { name: 'progress', value });
    }
    expect((await windowOf(host).call('start')).stored.progress.lessons).toEqual([
      { id: 'a', step: 'z', passed: ['x', 'z'], done: true },
      { id: 'b', step: 'x', passed: [], done: false },
    ]);
  });

  test('a data folder of the first release is read whole', async () => {
    const home = scratchFolder();
    cpSync('test/fixtures/home', home, { recursive: true });
    const { call } = launch(home);
    expect(await call('start')).toMatchObject({
      stored: { settings: { language: 'zh-CN', theme: 'dark' } },
      reading: { lab: { seed: 7 }, file: { name: 'orders.warren.json' }, unsaved: true },
      setAside: [],
    });
    expect(await call('remember', { mode: 'lab' })).toMatchObject([{ path: '/labs/orders.warren.json' }]);
  });
});

describe('files', () => {
  test('a window reads and writes only what the user chose', async () => {
    const path = labFile('other.warren.json', 2);
    const { call } = launch(scratchFolder());
    await expect(call('readFile', { path })).rejects.toThrow('has not chosen');
    await expect(call('writeFile', { path, text: '' })).rejects.toThrow('has not chosen');
    const file = { name: 'other', path, format: 'lab', isCopy: false };
    await expect(call('remember', { mode: 'lab', file })).rejects.toThrow('has not chosen');
    expect(readFileSync(path, 'utf8')).toBe(labText(2));
  });

  test('a name with a path in it stays in the folder of copies', async () => {
    const home = scratchFolder();
    const { call } = launch(home);
    await call('keepCopy', { name: '../settings.json', text: labText(2) });
    await expect(call('store', { name: '../elsewhere', value: {} })).rejects.toThrow();
    expect(readdirSync(home, { recursive: true })).toEqual(['copies', join('copies', 'settings.json')]);
  });

  test('the oldest recent file drops out, and its copy goes with it', async () => {
    const home = scratchFolder();
    const { call } = launch(home);
    let recent;
    for (let index = 0; index <= MAX_RECENT_FILES; index++) {
      const { file } = await call('readUpload', { name: `${index}.json`, base64: btoa(labText(index)) });
      recent = await call('remember', { mode: 'lab', file });
    }
    expect(recent.map(({ name }) => name)).toEqual([8, 7, 6, 5, 4, 3, 2, 1].map((index) => `${index}.json`));
    expect(existsSync(join(home, 'copies', '0.json'))).toBe(false);
    expect((await call('readFile', recent.at(-1))).lab.seed).toBe(1);
  });
});
