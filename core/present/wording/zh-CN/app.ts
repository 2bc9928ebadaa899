import type { app as english } from '../en/app';
import type { Translation } from '../shape';

export const app: Translation<typeof english> = {};
