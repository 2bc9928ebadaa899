import { z } from 'zod';
import { mergeProgress, restoreProgress } from '../../core';
import type { StoreName } from '../../core/present/bridge';
import { settingsSchema } from '../../core/present/settings';
import type { Handlers } from './calls';
import type { Store } from './store';

const SETTINGS = 'settings.json';
const PROGRESS = 'progress.json';

const objectSchema = z.looseObject({});
const progressSchema = objectSchema.transform(restoreProgress);

export const readPreferences = (store: Store): Record<StoreName, unknown> => ({
  settings: store.read(SETTINGS, settingsSchema),
  progress: store.read(PROGRESS, progressSchema),
});

/** Settings and progress. What a window sends is added to what is there, as other windows write too. */
export const servePreferences = (store: Store): Handlers<'store' | 'forgetProgress'> => ({
  store({ name, value }) {
    if (name === 'settings') {
      store.write(SETTINGS, { ...store.read(SETTINGS, settingsSchema), ...objectSchema.parse(value) });
    } else {
      const earlier = restoreProgress(store.read(PROGRESS, progressSchema));
      store.write(PROGRESS, mergeProgress(earlier, restoreProgress(value)));
    }
  },
  forgetProgress() {
    store.write(PROGRESS, restoreProgress(undefined));
  },
});
