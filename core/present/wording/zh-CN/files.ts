import type { files as english } from '../en/files';
import type { Translation } from '../shape';

export const files: Translation<typeof english> = {};
