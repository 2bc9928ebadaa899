import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import {
  createLab,
  draftLesson,
  lessonTextOf,
  packLesson,
  unpackLesson,
  verifyLessons,
  writeJsonSchema,
} from '../../core';
import { labFrom } from '../../core/course/change/apply';
import { playableLessons } from '../../core/course/lesson';
import { sourceOf } from '../../core/course/source';
import { keptCatalogue } from '../../electron/host/catalogue';
import { readLessons } from '../../electron/host/lessons';
import { readShelf, serveShelf } from '../../electron/host/shelf';
import { Store } from '../../electron/host/store';
import { learn } from './learner';
import { PLAN, SOURCES, WORDS, tinyLesson } from './sources';

const bytes = (text: string) => new TextEncoder().encode(text);
const tiny = (files = {}) => lessonTextOf(tinyLesson(files));
const some = (...ids: string[]) => SOURCES.filter(({ id }) => ids.includes(id));
const planOf = ({ files }) => parse(new TextDecoder().decode(files['lesson.yaml']), { merge: true });

describe('a lesson that is started from a lab', () => {
  test.each(some('topics', 'rpc', 'cluster-failover', 'vhosts-permissions', 'policies', 'shovel'))(
    'opens on that lab, and is sound: $id',
    (source) => {
      const lab = labFrom(playableLessons([source])[0].plan.lab);
      const draft = sourceOf(draftLesson(lab, 'mine', 'zh-CN'));
      expect(verifyLessons([draft])).toEqual([{ id: 'mine', problems: [] }]);
      const { clients, definitions, nodes, paceMs } = labFrom(playableLessons([draft])[0].plan.lab);
      const unordered = (...lists) => lists.map((list) => new Set(list));
      const contents = (each) => unordered(each.queues, each.exchanges, each.bindings, each.policies, each.permissions);
      expect(contents(definitions)).toEqual(contents(lab.definitions));
      expect([new Set(clients), nodes, paceMs]).toEqual([
        new Set(lab.clients.map((client) => (client.kind === 'producer' ? { ...client, shape: 'manual' } : client))),
        lab.nodes,
        lab.paceMs,
      ]);
    },
  );

  test('keeps odd names, and no password', () => {
    const value = { 'src-uri': 'amqp://ann:hunter2@far', 'src-queue': 'a', 'dest-uri': 'amqp://' };
    const queues = ['*.#', '12', 'null', '订单: {x}'].map((name) => ({ name }));
    const users = [{ name: 'ann', password: 'hunter2', tags: 'management' }];
    const parameters = [{ vhost: '/', component: 'shovel', name: 'move', value }];
    const draft = draftLesson(createLab({ definitions: { queues, users, parameters } }), 'mine', 'en');
    expect(draft.files['lesson.yaml']).not.toContain('hunter2');
    const { definitions } = labFrom(playableLessons([sourceOf(draft)])[0].plan.lab);
    expect(definitions.queues.map(({ name }) => name).sort()).toEqual(queues.map(({ name }) => name).sort());
    expect(definitions).toMatchObject({ users: [{ name: 'ann' }], parameters: [{ name: 'move' }] });
  });
});

test('the JSON Schema takes every lesson as it is written, and refuses a misspelt field', () => {
  const schema = z.fromJSONSchema(JSON.parse(writeJsonSchema()));
  for (const source of SOURCES) expect(schema.safeParse(planOf(source)).error, source.id).toBeUndefined();
  for (const typo of [
    ['spotlight', 'spotlite'],
    ['targets', 'target'],
    ['enqueued', 'queued'],
  ]) {
    expect(schema.safeParse(parse(PLAN.replace(typo[0], typo[1]))).success, typo[1]).toBe(false);
  }
});

test('a packed lesson comes out as it went in, and a damaged one says why', () => {
  expect(unpackLesson(bytes(`\uFEFF${packLesson(tiny())}`))).toEqual({ text: tiny() });
  expect(unpackLesson(bytes('{"queues": []}'))).toBeUndefined();
  expect(unpackLesson(bytes(packLesson(tiny({ 'lesson.yaml': undefined }))))).toEqual({
    problems: ['lesson.yaml: The file is missing'],
  });
  const elsewhere = tiny({ 'lesson.yaml': `docs: https://example.com/\n${PLAN}` });
  expect(unpackLesson(bytes(packLesson(elsewhere)))).toEqual({
    problems: [expect.stringContaining('under rabbitmq.com')],
  });
});

test('a packed lesson whose steps are together too heavy is refused at the step that goes too far', () => {
  const ids = ['first', 'second', 'third'];
  const play = '{ change: { seed: 1 } }, '.repeat(120);
  const step = (id) => `  - { id: ${id}, play: [${play}], claims: [{ ledger: lost, is: 0 }] }\n`;
  const lab = `lab: { queues: { ${Array.from({ length: 300 }, (_, index) => `q${index}: {}`).join(', ')} } }`;
  const heavy = tiny({
    'lesson.yaml': `${lab}\nsteps:\n${ids.map(step).join('')}`,
    'en.md': `# Heavy\n\nVery.\n\n${ids.map((id) => `## Wait {#${id}}\n\nWait.\n\n`).join('')}`,
    'zh-CN.md': undefined,
  });
  expect(unpackLesson(bytes(packLesson(heavy)))).toEqual({
    problems: [expect.stringMatching(/^lesson\.yaml:4:5: steps\.1: .*more than 60000 events/)],
  });
});

describe('the engine', () => {
  test('reopens a teacher’s step when it is saved, and keeps it through a mistake', () => {
    const learner = learn('hello-world');
    const save = (files) => {
      learner.send('shelve', { own: [tiny(files)], received: [] });
      learner.watch();
      return learner.seen.ownReports[0].problems;
    };
    expect(save({})).toEqual([]);
    learner.send('start', { id: 'tiny', step: 1 });
    save({ 'en.md': WORDS.replace('Link them', 'Join them') });
    expect(learner.seen.lesson).toMatchObject({ step: 1, words: { en: { text: 'Join them.' } } });

    expect(save({ 'lesson.yaml': PLAN.replace('order', 'ordre') })).toEqual([
      'lesson.yaml:1:1: ordre: Unknown field. Did you mean "order"?',
    ]);
    expect(learner.seen.lesson.words.en.text).toBe('Join them.');
    expect(save({ 'lesson.yaml': PLAN.replace('is: 1', 'is: 2') })).toEqual([
      expect.stringMatching(/^lesson.yaml:15:.*false/),
    ]);
  });

  test('lets a teacher’s lesson replace one of Warren’s, and a stranger’s never', () => {
    const learner = learn('hello-world');
    const namesake = { ...tiny(), id: 'hello-world' };
    const titles = () => learner.seen.lessons.map(({ words }) => words.en.title);
    learner.send('shelve', { own: [], received: [namesake] });
    expect(titles()).toEqual(['Hello, world']);
    learner.send('shelve', { own: [namesake], received: [] });
    expect(titles()).toEqual(['Tiny']);
  });
});

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'warren 课程-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('a lesson is found from its own folder, its track and its course, under the names that editors give', () => {
  const course = temporaryFolder();
  const lesson = join(course, 'mine', 'tiny');
  mkdirSync(join(lesson, 'pictures', 'old'), { recursive: true });
  const files = { 'lesson.yml': PLAN, 'en.md': WORDS, 'en.md.txt': 'An old copy', 'zh.md.txt': WORDS };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(lesson, name), text);
  for (const folder of [course, join(course, 'mine'), lesson])
    expect(readLessons(folder).map(lessonTextOf)).toEqual([tiny()]);
});

test('a lesson that lacks its plan is not passed over, in a course or in a track', () => {
  const course = temporaryFolder();
  mkdirSync(join(course, 'mine', 'tiny'), { recursive: true });
  writeFileSync(join(course, 'mine', 'tiny', 'en.md'), WORDS);
  for (const folder of [course, join(course, 'mine')])
    expect(readLessons(folder)).toMatchObject([{ track: 'mine', id: 'tiny' }]);
});

test('the kept catalogue follows the lessons', () => {
  const folder = temporaryFolder();
  const titleWith = (words) => keptCatalogue([tinyLesson({ 'en.md': words })], folder)[0].words.en.title;
  expect([WORDS, WORDS, WORDS.replace('Tiny', 'Huge')].map(titleWith)).toEqual(['Tiny', 'Tiny', 'Huge']);
});

test('the host opens a folder as it is typed, sees a save, and overwrites no lesson', async () => {
  const folder = temporaryFolder();
  const store = new Store(join(folder, '.home'));
  const host = serveShelf(store);
  expect(await host.openLessonFolder(join(folder, 'missing'))).toMatchObject({ code: 'ENOENT' });
  expect(await host.openLessonFolder(` "${folder}/" `)).toMatchObject({ folder, own: [] });

  const request = { lab: createLab(), id: 'mine', language: 'en' } as const;
  await host.draftLesson(request);
  const { stamp } = readShelf(store);
  expect(await host.readShelf({ stamp })).toBeUndefined();
  const words = join(folder, 'my-lessons/mine/en.md');
  writeFileSync(words, 'changed');
  expect(await host.readShelf({ stamp })).toMatchObject({ own: [{ files: { 'en.md': 'changed' } }] });
  expect(await host.draftLesson(request)).toMatchObject({ code: 'EEXIST' });
  expect(readFileSync(words, 'utf8')).toBe('changed');
});
