import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, WARREN } from '../e2e/programs';

export const SHOP = join(ROOT, 'test/fixtures/definitions/shop-4.2.json');

/** Runs the real command to its end. */
export const warren = (...args: string[]) => spawnSync(process.execPath, [WARREN, ...args], { encoding: 'utf8' });
