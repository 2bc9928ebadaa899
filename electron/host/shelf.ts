import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { z } from 'zod';
import { draftLesson, lessonTextOf } from '../../core';
import { type Shelf, type ShelfAnswers, storedShelfSchema } from '../../core/present/shelf';
import type { Handlers } from './calls';
import { diskFailure } from './files';
import { readLessons, writeLesson } from './lessons';
import type { Store } from './store';

const FILE = 'lessons.json';
/** In the data folder, for a teacher who has opened no other. */
const DEFAULT_FOLDER = 'lessons';

type Stored = z.infer<typeof storedShelfSchema>;

const storedIn = (store: Store): Stored => store.read(FILE, storedShelfSchema) ?? { received: [] };

/** A path as people type or paste it. */
const pathOf = (typed: string): string =>
  resolve(
    typed
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2')
      .replace(/^~(?=$|[/\\])/, homedir),
  );

function readOwn(folder: string | undefined): Pick<Shelf, 'own' | 'failure'> {
  if (folder === undefined) return { own: [] };
  try {
    readdirSync(folder);
    const sources = readLessons(folder).filter(({ files }) => Object.keys(files).length > 0);
    return { own: sources.map(lessonTextOf) };
  } catch (error) {
    return { own: [], failure: diskFailure(folder, error) };
  }
}

export function readShelf(store: Store): Shelf {
  const { folder, received } = storedIn(store);
  const contents = { folder, received, ...readOwn(folder) };
  return { ...contents, stamp: createHash('sha256').update(JSON.stringify(contents)).digest('hex') };
}

/** The lessons that are not Warren's. Of the teacher's folder a window learns only the lessons' own files. */
export function serveShelf(store: Store): Handlers<keyof ShelfAnswers> {
  const change = (changes: Partial<Stored>): Shelf => {
    store.write(FILE, { ...storedIn(store), ...changes });
    return readShelf(store);
  };
  const receivedBut = (id: string): Stored['received'] => storedIn(store).received.filter((text) => text.id !== id);
  return {
    readShelf({ stamp }) {
      const shelf = readShelf(store);
      return shelf.stamp === stamp ? undefined : shelf;
    },
    openLessonFolder(typed) {
      const folder = typed === null ? undefined : pathOf(typed);
      return readOwn(folder).failure ?? change({ folder });
    },
    draftLesson({ lab, id, language }) {
      const { folder = store.pathOf(DEFAULT_FOLDER) } = storedIn(store);
      try {
        writeLesson(folder, draftLesson(lab, id, language));
      } catch (error) {
        return diskFailure(id, error);
      }
      return change({ folder });
    },
    keepLesson: (text) => change({ received: [...receivedBut(text.id), text] }),
    forgetLesson: ({ id }) => change({ received: receivedBut(id) }),
  };
}
