import type { Action } from '../state/action';

export const fileActions = (): Action[] => [];
