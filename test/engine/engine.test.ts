import { expect, test } from 'vitest';
import { SHOWN_MESSAGES, clientKey, createEngine, exchangeKey, queueKey } from '../../core';
import { binding, consumer, exchange, labOf, producer, queue } from '../run/labs';

function open(fields) {
  const updates = [];
  // Through JSON, as every host sends them.
  const engine = createEngine({ lessons: [], emit: (update) => updates.push(JSON.parse(JSON.stringify(update))) });
  const send = (command) => {
    engine.send(command);
    return updates.at(-1);
  };
  const tick = (ms) => {
    engine.tick(ms);
    return updates.at(-1);
  };
  const opened = send({ type: 'open', lab: labOf({ paceMs: 400, ...fields }) });
  const publish = (count = 1, draft = undefined) =>
    send({ type: 'input', input: { type: 'publish', client: 'p', count, draft } });
  return { engine, opened, send, tick, publish };
}

test('a lab opens paused, with all that the window needs to draw it', () => {
  const { opened, tick } = open({ clients: [producer(), consumer()] });
  expect(opened).toMatchObject({
    reset: true,
    playback: { playing: false },
    queues: { [queueKey('/', 'q')]: { readyCount: 0, consumerCount: 1 } },
    clients: { [clientKey('p')]: { status: 'running' } },
  });
  expect(tick(1000).nowMs).toBe(0);
});

test('the clock follows the wall at the chosen speed, and only changes are sent', () => {
  const { send, tick } = open({ clients: [producer(), consumer()] });
  send({ type: 'speed', speed: 2 });
  send({ type: 'play' });
  expect(tick(100)).toEqual({ nowMs: 200, playback: { playing: true, speed: 2 } });
});

test('a publish sets a flight going, which takes the pace', () => {
  expect(open({ clients: [producer()] }).publish().flights).toMatchObject([
    { kind: 'message', path: [clientKey('p'), exchangeKey('/', '')], departsMs: 0, arrivesMs: 400 },
  ]);
});

test('Step goes from event to event, and stays put when none is to come', () => {
  const { send, publish } = open({ clients: [producer(), consumer()] });
  publish();
  const steps = Array.from({ length: 6 }, () => send({ type: 'step' }));
  expect(steps.map(({ nowMs, events = [] }) => [nowMs, ...events.map(({ type }) => type)].join(' '))).toEqual([
    '400 routed',
    '800 enqueued delivered',
    '1200 received',
    '1300 worked settled',
    '1700 acked',
    '1700',
  ]);
});

test('Step comes back when a consumer only polls an empty queue', () => {
  expect(open({ clients: [consumer({ mode: 'poll' })] }).send({ type: 'step' }).nowMs).toBe(0);
});

test('Step crosses a long quiet time, and the charts cover it', () => {
  const { send } = open({
    queues: [queue('q'), queue('r', { 'x-expires': 60_000 })],
    clients: [consumer({ mode: 'poll' })],
  });
  expect(send({ type: 'step' }).nowMs).toBe(60_000);
  const { answer } = send({ type: 'ask', id: 1, name: 'charts', params: { queues: [null] } }).reply;
  expect(answer.endsMs.at(-1)).toBe(60_000);
});

test('Restart begins the edited lab afresh, and goes on playing', () => {
  const { send, tick, publish } = open({ clients: [producer()] });
  send({ type: 'input', input: { type: 'edit', lab: labOf({ queues: [queue('r')], clients: [producer()] }) } });
  publish();
  send({ type: 'play' });
  tick(200);
  const update = send({ type: 'restart' });
  expect(update).toMatchObject({ reset: true, nowMs: 0, playback: { playing: true } });
  expect(Object.keys(update.queues)).toEqual([queueKey('/', 'r')]);
  expect(update.ledger.totals.published).toBe(0);
});

test("a followed message's story has a verdict on each binding, and grows as it goes on", () => {
  const { send, publish } = open({
    queues: [queue('q'), queue('r')],
    exchanges: [exchange('x', 'topic')],
    bindings: [binding('x', 'r', 'b.*'), binding('x', 'q', 'a.*')],
    clients: [producer({ targets: [{ exchange: 'x' }] })],
  });
  publish(1, { key: 'a.1', body: 'hello' });
  expect(send({ type: 'follow', messageId: 1 }).story).toMatchObject({ message: { body: 'hello' }, complete: true });
  const { events } = send({ type: 'step' }).story;
  expect(events.map(({ type }) => type)).toEqual(['published', 'routed']);
  expect(events[1].visits[0].verdicts).toMatchObject([
    { binding: { destination: 'q' }, matched: true },
    { binding: { destination: 'r' }, matched: false },
  ]);
});

test('a lab too busy for real time falls behind, and sends a sample with exact counts', () => {
  const { send, tick } = open({ paceMs: 0, clients: [producer({ shape: 'steady', ratePerSecond: 100_000 })] });
  send({ type: 'play' });
  const update = tick(250);
  expect(update.nowMs).toBeLessThan(250);
  expect(update.sampled).toBe(true);
  expect(update.queues[queueKey('/', 'q')].ready).toHaveLength(SHOWN_MESSAGES);
  expect(update.queues[queueKey('/', 'q')].readyCount).toBe(update.ledger.totals.published);
});

test('an edit that changes the profile starts the run again, on that profile', () => {
  const policies = [{ name: 'ha', pattern: '', definition: { 'ha-mode': 'all' } }];
  const { opened, send, tick } = open({ policies });
  expect(opened.events.map(({ type }) => type)).toContain('refused');
  send({ type: 'play' });
  tick(100);
  const update = send({ type: 'input', input: { type: 'edit', lab: labOf({ profile: '3.13', policies }) } });
  expect(update).toMatchObject({ reset: true, nowMs: 0 });
  expect(update.events.map(({ type }) => type)).toContain('policy-set');
});

test('only the first update tells of a new engine, though the lessons are listed again', () => {
  const updates = [];
  const engine = createEngine({ lessons: [], emit: (update) => updates.push(update) });
  engine.send({ type: 'lesson', command: { type: 'shelve', own: [], received: [] } });
  expect(updates.map(({ isFirst, lessons }) => [isFirst, lessons])).toEqual([
    [true, []],
    [undefined, []],
  ]);
});
