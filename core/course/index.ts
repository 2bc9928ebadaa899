export type { LessonCommand } from './commands';
export type { LessonSource } from './source';
export type * from './views';
