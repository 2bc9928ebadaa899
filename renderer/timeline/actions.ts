import type { Action } from '../state/action';

export const playbackActions = (): Action[] => [];
