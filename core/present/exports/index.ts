import { definitions } from './definitions';
import type { ExportFormat } from './format';
import { lab } from './lab';
import { programs } from './programs';
import { svg } from './svg';

export * from './format';

/** What the Export dialog and `warren export` offer. */
export const EXPORT_FORMATS = {
  definitions,
  lab,
  ...programs,
  svg,
} satisfies Record<string, ExportFormat>;

export type ExportFormatName = keyof typeof EXPORT_FORMATS;

export const EXPORT_FORMAT_NAMES = Object.keys(EXPORT_FORMATS) as ExportFormatName[];
