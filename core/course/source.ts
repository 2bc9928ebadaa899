/** One folder `TRACK/ID`, as a host read it. */
export interface LessonSource {
  track: string;
  id: string;
  /** The bytes of each file in it, by name: `lesson.yaml`, `en.md`, `zh-CN.md`. */
  files: Record<string, Uint8Array>;
}
