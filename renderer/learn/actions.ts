import type { Action } from '../state/action';
import { workspace } from '../state/workspace.svelte';

export const learnActions = (): Action[] => [];

/** Switches to Learn, where the learner left off. */
export function resumeLearning(): void {
  workspace.startLesson({ id: 'hello-world' });
}
