import type { learn as english } from '../en/learn';
import type { Translation } from '../shape';

export const learn: Translation<typeof english> = {};
