import { t } from '../state/settings.svelte';

/** A track that Warren does not ship goes by the name of its folder. */
export const trackTitle = (track: string): string => (track === 'first-steps' ? t('learn.tracks.first-steps') : track);
