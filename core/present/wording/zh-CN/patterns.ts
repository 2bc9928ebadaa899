import type { patterns as english } from '../en/patterns';
import type { Translation } from '../shape';

export const patterns: Translation<typeof english> = {};
