import type { canvas as english } from '../en/canvas';
import type { Translation } from '../shape';

export const canvas: Translation<typeof english> = {};
