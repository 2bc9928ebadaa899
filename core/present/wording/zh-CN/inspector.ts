import type { inspector as english } from '../en/inspector';
import type { Translation } from '../shape';

export const inspector: Translation<typeof english> = {};
