import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, vi } from 'vitest';
import { ensureBuilt } from '../../electron/launcher/build.js';
import { ROOT, WARREN } from '../e2e/programs';

export const SHOP = join(ROOT, 'test/fixtures/definitions/shop-4.2.json');

vi.setConfig({ testTimeout: 60_000 });
beforeAll(() => ensureBuilt('cli'), 120_000);

/** Runs the real command to its end. */
export const warren = (...args: string[]) => spawnSync(process.execPath, [WARREN, ...args], { encoding: 'utf8' });
