import {
  chmodSync,
  linkSync,
  lstatSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../core';
import { readLabFile, writeWholeFile } from '../../electron/host/files';
import { scratchFolder } from './scratch';

test('a save replaces the file whole, and never writes into the old one', () => {
  const folder = scratchFolder();
  const [path, old] = [join(folder, 'lab.json'), join(folder, 'old.json')];
  writeFileSync(path, 'before');
  linkSync(path, old);
  expect(writeWholeFile(path, 'after').ok).toBe(true);
  expect([readFileSync(path, 'utf8'), readFileSync(old, 'utf8')]).toEqual(['after', 'before']);
  expect(readdirSync(folder)).toEqual(['lab.json', 'old.json']);
});

test('a save keeps the permissions of a file, and a link to it', () => {
  const folder = scratchFolder();
  const [path, link] = [join(folder, 'lab.json'), join(folder, 'link.json')];
  writeFileSync(path, 'before');
  chmodSync(path, 0o600);
  symlinkSync(path, link);
  writeWholeFile(link, 'after');
  expect(readFileSync(path, 'utf8')).toBe('after');
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test('a failed read or write gives the system’s cause', async () => {
  const folder = scratchFolder();
  expect(writeWholeFile(join(folder, 'no', 'lab.json'), '')).toEqual({ ok: false, name: 'lab.json', code: 'ENOENT' });
  expect(writeWholeFile(folder, '').code).toBe('EISDIR');
  expect((await readLabFile(folder)).code).toBe('EISDIR');
});

test('a huge file is refused without being read whole', async () => {
  const path = join(scratchFolder(), 'huge.json');
  writeFileSync(path, '');
  truncateSync(path, 100 * MAX_FILE_BYTES);
  expect((await readLabFile(path)).problem.cause).toBe('too-large');
});
