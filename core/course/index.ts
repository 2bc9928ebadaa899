export type { LessonCommand } from './commands';
export { type LessonRecord, type Progress, noteProgress, recordOf, restoreProgress, stepToResume } from './progress';
export type { LessonSource } from './source';
export { listLessons, verifyLessons } from './verify';
export type * from './views';
