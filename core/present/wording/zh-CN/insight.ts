import type { insight as english } from '../en/insight';
import type { Translation } from '../shape';

export const insight: Translation<typeof english> = {};
