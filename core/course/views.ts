export interface LessonSummary {
  id: string;
}

export interface LessonView {
  id: string;
}
