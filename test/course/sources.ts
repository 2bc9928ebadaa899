import { fileURLToPath } from 'node:url';
import { readLessons } from '../../electron/host/lessons';

export const SOURCES = readLessons(fileURLToPath(new URL('../../lessons', import.meta.url)));
