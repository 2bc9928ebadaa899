import type { formats as english } from '../en/formats';
import type { Translation } from '../shape';

export const formats: Translation<typeof english> = {};
