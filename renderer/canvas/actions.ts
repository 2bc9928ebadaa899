import type { Action } from '../state/action';

export const canvasActions = (): Action[] => [];
