import type { Lab } from '../../lab/lab';
import type { Translate, Wording } from '../language';
import type { Elk } from '../layout/layered';

export const PICTURE_THEMES = ['light', 'dark'] as const;
export type PictureTheme = (typeof PICTURE_THEMES)[number];

export interface ExportSettings {
  /** This vhost alone. */
  vhost?: string;
  /** A picture's colours, its language, and what places the items that have no position. */
  theme: PictureTheme;
  t: Translate;
  elk: Elk;
}

export interface ExportFormat {
  /** Only `data` may hold users and passwords, and the dialog asks before it does. A `picture` is an SVG. */
  group: 'data' | 'code' | 'picture';
  label: Wording;
  hint: Wording;
  /** The name to save it under, from the name of the lab's file. */
  fileName: (labName: string) => string;
  write: (lab: Lab, settings: ExportSettings) => string | Promise<string>;
}
