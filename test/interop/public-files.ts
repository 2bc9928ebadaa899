import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

// Other projects' definitions, under their own licences. They are kept beside the checkout, never in it.
const FOLDER = process.env.PUBLIC_DEFINITIONS ?? '../shared/definitions/public';

export const HAS_PUBLIC_FILES = existsSync(FOLDER);
export const PUBLIC_FILES = HAS_PUBLIC_FILES ? readdirSync(FOLDER).filter((name) => name.endsWith('.json')) : [];

export const publicFile = (name: string) => readFileSync(join(FOLDER, name));
