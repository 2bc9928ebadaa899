import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findElectron } from '../../electron/cli/electron-binary';
import { WARREN } from '../e2e/programs';
import { scratchFolder } from '../host/scratch';
import { warren } from './warren';

function script(folder, name, body) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return join(folder, name);
}

// Only there can `BROWSER` stand in for the user's own.
describe.runIf(process.platform === 'linux')('without a desktop app, the browser opens', () => {
  test.each([
    ['Electron has no display', { DISPLAY: '' }, undefined],
    ['Electron is not at', { DISPLAY: 'none' }, undefined],
    ['Electron could not start (exit code 3)', { DISPLAY: 'none' }, 'exit 3'],
  ])(
    '%s',
    async (obstacle, display, electron) => {
      const folder = scratchFolder();
      const opened = join(folder, 'opened');
      if (electron) script(folder, 'electron', electron);
      const BROWSER = script(folder, 'browser', `printf %s "$1" > '${opened}'`);
      // With no applications to find, the system falls back on `BROWSER`.
      const desktop = { PATH: process.env.PATH, HOME: folder, XDG_DATA_DIRS: folder, BROWSER };
      const env = { ...desktop, ELECTRON_OVERRIDE_DIST_PATH: folder, ...display };
      const app = spawn(process.execPath, [WARREN], { env });
      onTestFinished(() => void app.kill());

      const [url] = await once(createInterface(app.stdout), 'line');
      expect((await fetch(url)).status).toBe(200);
      await vi.waitFor(() => expect(readFileSync(opened, 'utf8')).toBe(url), 20_000);
      app.kill('SIGINT');
      const [stderr, [code]] = await Promise.all([text(app.stderr), once(app, 'exit')]);
      expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(obstacle)]);
      expect(code).toBe(0);
    },
    120_000,
  );
});

describe('Electron’s binary', () => {
  test('is downloaded by its package, once', () => {
    const folder = scratchFolder();
    const install = `const fs = require('fs'); process.chdir(__dirname); fs.mkdirSync('dist');
      fs.writeFileSync('dist/app', ''); fs.writeFileSync('path.txt', 'app');`;
    writeFileSync(join(folder, 'install.js'), install);
    expect(findElectron(folder)).toEqual({ path: join(folder, 'dist', 'app') });

    writeFileSync(join(folder, 'install.js'), `require('fs').writeFileSync(__dirname + '/again', '')`);
    expect(findElectron(folder)).toEqual({ path: join(folder, 'dist', 'app') });
    expect(existsSync(join(folder, 'again'))).toBe(false);
  });

  test('may not be had', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'install.js'), 'process.exit(1)');
    expect(findElectron(folder)).toEqual({ obstacle: 'Electron could not be downloaded' });
    expect(findElectron(undefined)).toEqual({ obstacle: 'Electron is not installed' });
  });
});

test('warren web says when its port is taken', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const result = warren('web', '--no-open', '--port', String(other.address().port));
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('another program') });
});
