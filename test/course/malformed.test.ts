import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listLessons, verifyLessons } from '../../core';
import { playableLessons } from '../../core/course/lesson';
import { renderLessonText } from '../../core/present/lesson-text';
import { PLAN, WORDS, tinyLesson } from './sources';

const problemsWith = (files) => verifyLessons([tinyLesson(files)])[0].problems;

test('a sound lesson has no problems, also as Windows saves it', () => {
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  expect(problemsWith({})).toEqual([]);
  expect(problemsWith({ 'lesson.yaml': windows(PLAN), 'en.md': windows(WORDS) })).toEqual([]);
});

test.each(['constructor', '__proto__', '订单 / 1'])('a queue may be called %s', (name) => {
  expect(problemsWith({ 'lesson.yaml': PLAN.replaceAll('jobs', name) })).toEqual([]);
});

test.each([
  ['broken YAML', 'jobs: {}', 'jobs: {', /^lesson\.yaml:7:\d+: /],
  [
    'a misspelt field',
    'spotlight:',
    'spotlite:',
    'lesson.yaml:11:5: steps.0.spotlite: Unknown field. Did you mean "spotlight"?',
  ],
  ['a misspelt action', '- publish: shop', '- wiat: 5', 'steps.0.play.0.wiat: Unknown field. Did you mean "wait"?'],
  ['a tab', '    spotlight', '\tspotlight', 'lesson.yaml:11:1: Tabs are not allowed as indentation. Use spaces'],
  ['a wide space', '    spotlight', '\u3000\u3000spotlight', 'lesson.yaml:11:1: This is a wide or non-breaking space'],
  ['a Chinese colon', 'spotlight: ', 'spotlight：', 'lesson.yaml:11:5: YAML takes ： for text'],
  ['a Chinese comma', 'shop, count', 'shop，count', /^lesson\.yaml:19:\d+: YAML takes ， for text/],
  ['a colon without a space', 'count: 2', 'count:2', 'lesson.yaml:19:28: A colon needs a space after it'],
  [
    'a number for a key',
    'count: 2',
    'key: 2',
    'lesson.yaml:19:28: steps.1.goal.probes.0.key.0: It must be text. Put it in quotes',
  ],
  ['a queue that publishes', '- publish: shop', '- publish: jobs', 'steps.0.play.0: "jobs" is no producer or consumer'],
  [
    'a misspelt setting',
    'worker: {}',
    'worker: { prefech: 1 }',
    'lesson.yaml:8:15: lab.consumers.worker.prefech: Unknown field',
  ],
  [
    'a value of the wrong type',
    'count: 2',
    'count: two',
    /^lesson\.yaml:19:28: steps\.1\.goal\.probes\.0\.count: .*must be a number/,
  ],
  [
    'an unknown event',
    'event: enqueued',
    'event: queued',
    /^lesson\.yaml:15:\d+: steps\.0\.claims\.0\.count\.event.*"enqueued"/,
  ],
  ['an id used twice', 'id: build', 'id: send', 'lesson.yaml:16:5: steps.1.id: An earlier step has this id'],
  ['an unquoted star', 'jobs: {}', 'jobs: { bind: { amq.topic: *.error } }', /^lesson\.yaml:6:32: .*in quotes/],
  [
    'an alias inside itself',
    'jobs: {}',
    'jobs: { arguments: &a { x: *a } }',
    'lesson.yaml:6:32: "a" is used inside itself',
  ],
  ['a merge without its star', 'jobs: {}', 'jobs: { <<: defaults }', /^lesson\.yaml:6:13: "<<" takes an alias/],
  ['a merge of a list', 'jobs: {}', 'jobs: { <<: [1] }', /^lesson\.yaml: Merge sources must be maps/],
  ['a client without a name', 'worker: {}', "'': {}", /^lesson\.yaml:8:5: .*A client needs a name/],
  ['an unquoted hash', 'jobs: {}', 'jobs:\n      bind:\n        amq.topic: #', /^lesson\.yaml:8:9: .*in quotes/],
  [
    'a name that nothing has',
    'spotlight: [jobs]',
    'spotlight: [job]',
    'lesson.yaml:11:17: steps.0.spotlight.0: Nothing in the lab is called "job"',
  ],
  [
    'a queue that RabbitMQ refuses',
    'jobs: {}',
    'jobs: {}\n    odd: { arguments: { x-message-ttl: -1 } }',
    /^lesson\.yaml:11:5: steps\.0: .*x-message-ttl/,
  ],
  [
    'a false claim',
    'is: 1',
    'is: 2',
    'lesson.yaml:15:9: steps.0.claims.0: The claim is false. Messages that entered a queue (jobs): 1, and the check needs at least 2.',
  ],
  [
    'a wait in vain',
    '- publish: shop',
    '- until: { event: acked }',
    'lesson.yaml:13:9: steps.0.play.0: This event never comes',
  ],
  [
    'a goal that is met already',
    'worker: {}',
    'worker: { queues: [jobs] }',
    'lesson.yaml:17:5: steps.1.goal: The goal is met before the learner acts',
  ],
  [
    'a solution that fails',
    'queues: [jobs]',
    'prefetch: 2',
    /^lesson\.yaml:22:7: steps\.1\.goal\.solution: This design fails\. .*entered the queue jobs/,
  ],
  [
    'a wrong design that passes',
    '      solution:',
    '      wrong: [{ fails: done, change: { consumers: { worker: { queues: [jobs] } } } }]\n      solution:',
    /^lesson\.yaml:22:15: steps\.1\.goal\.wrong\.0: This design should fail "done"/,
  ],
])('%s is reported with its place', (_, from, to, problem) => {
  expect(problemsWith({ 'lesson.yaml': PLAN.replace(from, to) })[0]).toMatch(problem);
});

test.each([
  ['a missing step', '{#send}', '{#sent}', 'en.md:1: The step "## Its title {#send}" is missing'],
  ['a missing part', '### hint', '### tip', 'en.md:9: "### hint" is missing under "Build {#build}"'],
  [
    'a part that nothing calls for',
    'Send one.',
    'Send one.\n\n### question\n\nWhy?',
    'en.md:9: Nothing in lesson.yaml calls for "question"',
  ],
  ['a heading without text', 'Drag.', '', 'en.md:17: There is no text under "hint"'],
])('%s is reported with its line', (_, from, to, problem) => {
  expect(problemsWith({ 'en.md': WORDS.replace(from, to) })[0]).toBe(problem);
});

test.each([
  ['missing', undefined, 'lesson.yaml: The file is missing'],
  ['empty', '', /^lesson\.yaml:1:1: /],
  ['not UTF-8', Uint8Array.of(0xc4, 0xe3, 0xba, 0xc3), 'lesson.yaml: The file is not UTF-8'],
  ['huge', '#'.repeat(500_001), 'lesson.yaml: The file is larger than 500000 bytes'],
  ['nested without end', '['.repeat(20_000), /^lesson\.yaml:1:/],
])('a plan that is %s is refused', (_, content, problem) => {
  expect(problemsWith({ 'lesson.yaml': content })[0]).toMatch(problem);
});

test.each([
  ['publishes a hundred million messages', `{ publish: shop, count: 5000, key: [${'a, '.repeat(20_000)}] }`, '{}'],
  ['polls an empty queue for a day', 'wait: 86400000', '{ queues: [jobs], mode: poll, pollMs: 10 }'],
])('a script that %s is given up', (_, action, worker) => {
  const plan = PLAN.replace('publish: shop', action).replace('worker: {}', `worker: ${worker}`);
  const [problem] = problemsWith({ 'lesson.yaml': plan.replace('lab:', 'lab:\n  paceMs: 0') });
  expect(problem).toMatch(/^lesson\.yaml:13:5: steps\.0\.play: The script causes more than 50000 events, or polls/);
});

test('a misspelt field is one problem, and not also all that follows from it', () => {
  expect(problemsWith({ 'lesson.yaml': PLAN.replace('claims:', 'claim:') })).toHaveLength(1);
});

test.each([
  ['a comma', 'count: 2', 'key: [a，b]', 'YAML takes ， for text'],
  ['an argument', 'jobs: {}', 'jobs: { arguments: { x-max-lenght: 5 } }', 'Did you mean "x-max-length"?'],
  ['a consumer’s queue', 'consumers:', 'consumers:\n    clerk: { queues: [job] }', "clerk: NOT_FOUND - no queue 'job'"],
])('%s that may be meant is only pointed out beside a real mistake', (_, from, to, clue) => {
  const plan = PLAN.replace(from, to);
  expect(problemsWith({ 'lesson.yaml': plan })).toEqual([]);
  expect(problemsWith({ 'lesson.yaml': plan.replace('is: 1', 'is: 2') })[1]).toContain(clue);
});

test('headings count as people type them, and code stays as it is', () => {
  const typed = WORDS.replace('# Tiny', '#Tiny')
    .replace('## Send {#send}', '##Send｛＃send｝')
    .replace('{#build}', '{ #build }')
    .replace('### check done', '###\u3000Check：done');
  const wordsOf = (text) => playableLessons([tinyLesson({ 'en.md': `${text}\n~~~\n##code\n~~~` })])[0].words.get('en');
  expect(wordsOf(typed)).toEqual(wordsOf(WORDS));
  expect(wordsOf(typed).steps[1].solution).toContain('##code');
});

test('bold Chinese may end in punctuation', () => {
  expect(renderLessonText('**队列。**它', { inline: true })).toBe('<strong>队列。</strong>它');
});

test.each([
  ['101 steps', PLAN + Array.from({ length: 99 }, (_, index) => `  - id: s${index}\n`).join('')],
  ['1001 actions', PLAN.replace('      - publish: shop\n', '      - wait: 1\n'.repeat(1000))],
  ['301 checks', PLAN.replace(/ +- \{ count.*\n/, '$&'.repeat(300))],
  ['51 designs', `${PLAN}      alsoRight: [${'{}, '.repeat(50)}]`],
  ['2001 items', PLAN.replace('jobs: {}', Array.from({ length: 1998 }, (_, index) => `q${index}: {}`).join('\n    '))],
])('a lesson with %s is refused unplayed', (count, plan) => {
  expect(problemsWith({ 'lesson.yaml': plan })).toEqual([expect.stringContaining(`has ${count}, and may have`)]);
});

test('a lesson in one language is sound, and is listed with that one', () => {
  const lesson = tinyLesson({ 'en.md': undefined });
  expect(verifyLessons([lesson])[0].problems).toEqual([]);
  expect(listLessons([lesson])[0].languages).toEqual(['zh-CN']);
});

test('a lesson without words is not', () => {
  expect(problemsWith({ 'en.md': undefined, 'zh-CN.md': undefined })).toEqual([
    'en.md or zh-CN.md: The file is missing',
  ]);
});

test('a malformed lesson costs no other', () => {
  const broken = { ...tinyLesson({ 'lesson.yaml': 'steps: 3' }), id: 'broken' };
  expect(listLessons([broken, tinyLesson()]).map(({ id }) => id)).toEqual(['tiny']);
});

test('a lesson’s text runs no script and loads nothing', () => {
  const html = renderLessonText(
    '<script>x()</script> ![a](http://localhost/a.png) [b](http://localhost) <http://localhost>',
  );
  expect(html.match(/<\w+/g)).toEqual(['<p']);
});

test('the lesson in the manual is sound', () => {
  const manual = readFileSync(new URL('../../docs/writing-lessons.md', import.meta.url), 'utf8');
  const block = (language) => manual.split(`\`\`\`${language}\n`)[1].split('```')[0];
  expect(problemsWith({ 'lesson.yaml': block('yaml'), 'en.md': block('md'), 'zh-CN.md': undefined })).toEqual([]);
});
