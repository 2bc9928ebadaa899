import { z } from 'zod';
import { LANGUAGES } from './language';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const setting = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);
const percent = z.number().min(0).max(100);

/** What the user has chosen. It is loose, and has each field on its own, so that a bad or unknown one costs no other. */
export const settingsSchema = z.looseObject({
  language: setting(z.enum(LANGUAGES)),
  theme: setting(z.enum(THEMES)),
  presenting: setting(z.boolean()),
  minimap: setting(z.boolean()),
  drawerTab: setting(z.string()),
  drawerOpen: setting(z.boolean()),
  /** Its share of the height. The tabs that need room have one of their own. */
  drawerPercent: setting(percent),
  tallDrawerPercent: setting(percent),
});
export type Choices = z.infer<typeof settingsSchema>;
