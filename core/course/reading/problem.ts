/** The way to a place in `lesson.yaml`. */
export type Path = readonly PropertyKey[];

export type Problem = [path: Path, text: string];

/** Words a problem with the file, line and column of its place. */
export type Locate = (problem: Problem) => string;
