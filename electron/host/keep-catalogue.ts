// Run by the build, so that no start has to read the course, not even that of an app whose folder is read-only.
import { keptCatalogue } from './catalogue';
import { readLessons } from './lessons';
import { LESSONS_FOLDER } from './places';

keptCatalogue(readLessons(LESSONS_FOLDER));
