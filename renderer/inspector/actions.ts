import type { Action } from '../state/action';

export const inspectorActions = (): Action[] => [];
