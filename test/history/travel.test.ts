import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clientKey, mayHoldPasswords, queueKey, readLab, writeLab } from '../../core';
import { eventsAfter } from '../../core/insight/trace';
import { hashRun } from '../../core/run/report';
import { advanceTo, createRun } from '../../core/run/run';
import { binding, consumer, exchange, labOf, producer, queue } from '../run/labs';
import { drive } from './driving';

const Q = queueKey('/', 'q');
const KILL = { type: 'node', node: 'rabbit@node1', action: 'kill' };
const THREE_NODES = [1, 2, 3].map((number) => ({ name: `rabbit@node${number}` }));
const steady = (fields) => producer({ shape: 'steady', ratePerSecond: 10, ...fields });
const flowing = ({ faults = [], ...fields } = {}) => ({
  ...labOf({ paceMs: 10, clients: [steady(), consumer({ workMs: 250 })], ...fields }),
  faults,
});

test('Back undoes each Step, and the input before them', () => {
  const { send, act, seen } = drive(labOf({ paceMs: 400, clients: [producer(), consumer()] }));
  act({ type: 'publish', client: 'p' });
  const forward = Array.from({ length: 3 }, () => send({ type: 'step' }).nowMs);
  expect(forward).toEqual([400, 800, 1200]);
  const back = Array.from({ length: 5 }, () => [send({ type: 'back' }).nowMs, seen.ledger.totals.published]);
  expect(back.map(String)).toEqual(['800,1', '400,1', '0,1', '0,0', '0,0']);
  expect(Array.from({ length: 4 }, () => send({ type: 'step' }).nowMs)).toEqual([0, ...forward]);
  expect(seen.timeline.presentMs).toBeUndefined();
});

test('the past shows the lab as it was, and plays on into the present', () => {
  const { send, play, act, seen } = drive(flowing());
  play(1000);
  act({ type: 'edit', lab: flowing({ queues: [queue('q'), queue('later')] }) });
  play(1000);
  const past = send({ type: 'seek', to: { atMs: 500 } });
  expect(past).toMatchObject({ reset: true, jumped: true, nowMs: 500, timeline: { presentMs: 2000 } });
  expect(past.pastLab.definitions.queues).toHaveLength(1);
  expect(past.ledger.totals.published).toBe(5);
  expect(play(2000)).toMatchObject({ nowMs: 2500, pastLab: null });
  expect(seen.branches).toHaveLength(1);
});

test('acting in the past starts a branch, and the first is still there to switch to', () => {
  const { engine, send, play, act, seen } = drive(flowing());
  play(2000);
  const hash = hashRun(engine.live);
  send({ type: 'seek', to: { atMs: 1000 } });
  act(KILL);
  expect(seen.branches[1]).toEqual({ id: 2, current: true, origin: { from: 'past', branchId: 1, atMs: 1000 } });
  expect(seen.marks.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['fault', 'loss']));
  expect(send({ type: 'switch-branch', id: 1 })).toMatchObject({ nowMs: 2000, marks: [] });
  expect(hashRun(engine.live)).toBe(hash);
});

test('while real clients can connect, the live run goes on and takes their inputs behind the past', () => {
  const { engine, send, seen } = drive(flowing());
  engine.followWall(true);
  send({ type: 'play' });
  engine.tick(1000);
  send({ type: 'seek', to: { atMs: 200 } });
  engine.apply({ type: 'purge', vhost: '/', queue: 'q' });
  engine.tick(500);
  expect(seen).toMatchObject({ nowMs: 200, playback: { playing: false }, timeline: { presentMs: 1500, goesOn: true } });
  expect(seen.branches).toHaveLength(1);
  expect(send({ type: 'seek', to: 'present' })).toMatchObject({ nowMs: 1500, playback: { playing: true } });
});

/** A real client that has sent the protocol header and half a frame. */
function withRealClient() {
  const driven = drive(flowing());
  const { engine, play } = driven;
  const address = { node: 'rabbit@node1', host: '127.0.0.1', port: 1, peerHost: '127.0.0.1', peerPort: 2 };
  engine.followWall(true);
  engine.apply({ type: 'remote', id: 1, event: 'connect', ...address, connectedAt: 0 });
  engine.apply({ type: 'remote', id: 1, event: 'data', bytes: Buffer.from('AMQP\0\0\x09\x01\x01\0', 'latin1') });
  play(1000);
  return driven;
}

test('a branch closes real clients, in both runs, and only once the user has agreed', () => {
  const { engine, send, act, seen } = withRealClient();
  const first = engine.live;
  send({ type: 'seek', to: { atMs: 500 } });
  expect(act({ type: 'edit', lab: flowing({ paceMs: 1 }) }).realClientsAtStake).toBe(1);
  expect(send({ type: 'close-real-clients', closes: false }).editDropped).toBe(true);
  expect([seen.branches.length, first.world.gateway.remotes.size, first.lab.paceMs]).toEqual([1, 1, 10]);
  act(KILL);
  expect(send({ type: 'close-real-clients', closes: true }).branches).toHaveLength(2);
  expect([first, engine.live].map(({ world }) => world.gateway.remotes.size)).toEqual([0, 0]);
});

test('a saved run is known to hold passwords once a real client or the console has sent something', () => {
  const holdsThem = ({ send }) =>
    mayHoldPasswords(send({ type: 'ask', id: 1, name: 'recording', params: null }).reply.answer);
  const own = drive(labOf());
  own.act(KILL);
  expect([holdsThem(own), holdsThem(withRealClient())]).toEqual([false, true]);
  own.engine.call({ type: 'ctl', args: ['add_user', 'ann', 'secret'] });
  expect(holdsThem(own)).toBe(true);
});

test("a saved run carries real clients' bytes, and leaves none of them connected", () => {
  const { engine, send } = withRealClient();
  const { answer } = send({ type: 'ask', id: 1, name: 'recording', params: null }).reply;
  const other = reopen(readLab(new TextEncoder().encode(writeLab(engine.live.lab, answer))));
  expect(other.seen.replayed).toBe('same');
  expect(other.engine.live.world.gateway.remotes.size).toBe(0);
});

test('a run from elsewhere opens as a branch, paused at its moment, with its future marked', () => {
  const { send, finish, seen } = drive(labOf({}));
  const journal = [{ atMs: 900, input: KILL }];
  send({ type: 'open-run', title: 'night', lab: flowing(), journal, atMs: 800, endMs: 2000 });
  finish();
  expect(seen).toMatchObject({ nowMs: 800, timeline: { presentMs: 2000 }, lab: { paceMs: 10 } });
  const { event } = seen.marks.find(({ kind }) => kind === 'fault');
  expect(send({ type: 'seek-event', eventId: event.id }).nodes[0].state).not.toBe('running');
});

test('a variation gets the same traffic and the same faults, and keeps to the moment that is shown', () => {
  const clients = [steady({ shape: 'random' }), consumer({ workMs: 500, jitter: 0.5 })];
  const { send, play, act, seen } = drive(flowing({ clients }));
  play(1000);
  act({ type: 'publish', client: 'p', count: 5 });
  play(1000);
  const { compared } = send({ type: 'vary', variation: { item: clientKey('c'), path: ['prefetch'], value: 50 } });
  expect(compared).toMatchObject({ behind: false, sameFaults: true, changes: { nowMs: 2000 } });
  expect(compared.changes.ledger.totals.published).toBe(seen.ledger.totals.published);
  expect(compared.changes.queues[Q].unackedCount).toBeGreaterThan(10);
  expect(act({ type: 'client', client: 'c', action: 'crash' }).compared).toMatchObject({
    sameFaults: true,
    changes: { clients: { [clientKey('c')]: { status: 'crashed' } } },
  });
  expect(play(500).compared.changes.nowMs).toBe(2500);
  expect(send({ type: 'seek', to: { atMs: 700 } }).compared.changes).toMatchObject({ nowMs: 700, reset: true });
  expect(act(KILL).compared.sameFaults).toBe(false);
});

test("neither the broker's chance nor another client's shifts a producer's traffic", () => {
  const source = producer({ shape: 'random', ratePerSecond: 20, body: '{random}', keys: [{ key: 'a' }, { key: 'b' }] });
  const traffic = (fields) => {
    const run = createRun(labOf({ paceMs: 1, nodes: THREE_NODES, ...fields }));
    advanceTo(run, 2000);
    const published = [...eventsAfter(run.world.trace, 0)].filter(({ type }) => type === 'published');
    return published.map(({ atMs, message }) => `${atMs} ${message.origin.key} ${message.body}`);
  };
  const plain = traffic({ clients: [source] });
  expect(plain.length).toBeGreaterThan(20);
  const queues = [queue('q', { 'x-queue-type': 'quorum' })];
  expect(traffic({ queues, clients: [consumer({ jitter: 1, failShare: 0.5 }), source] })).toEqual(plain);
});

function savedRun(tamper = (json) => json) {
  const { engine, send, play, act } = drive(flowing());
  play(1000.5);
  act({ type: 'edit', lab: flowing({ paceMs: 20 }) });
  act(KILL);
  play(500);
  const { answer } = send({ type: 'ask', id: 1, name: 'recording', params: null }).reply;
  const text = JSON.stringify(tamper(JSON.parse(writeLab(engine.live.lab, answer))));
  return { hash: hashRun(engine.live), ...readLab(new TextEncoder().encode(text)) };
}

function reopen({ lab, run }) {
  const other = drive();
  other.send({ type: 'open', lab, recording: run.recording });
  other.finish();
  return other;
}

test('a saved run comes out the same in another engine', () => {
  const saved = savedRun();
  const { engine, seen } = reopen(saved);
  expect(seen).toMatchObject({ replayed: 'same', nowMs: 1500.5 });
  expect(seen.lab).toBeUndefined();
  expect(hashRun(engine.live)).toBe(saved.hash);
});

test.each([
  ['hash-of-outcome', 'same'],
  ['hash-of-state', 'unchecked'],
])('a run that an earlier release saved with a %s is replayed', (name, replayed) => {
  const { seen } = reopen(readLab(readFileSync(`test/fixtures/runs/${name}.warren.json`)));
  expect(seen).toMatchObject({ replayed, nowMs: 12_000 });
});

test('a saved run that comes out differently says so, and its lab starts afresh', () => {
  const { engine, seen } = reopen(savedRun((json) => ({ ...json, run: { ...json.run, hash: 'another release' } })));
  expect(seen).toMatchObject({ replayed: 'different', nowMs: 0 });
  expect(engine.live.lab.paceMs).toBe(20);
});

test('a saved run that lacks one of its inputs comes out differently', () => {
  const { seen } = reopen(
    savedRun((json) => ({ ...json, run: { ...json.run, journal: json.run.journal.slice(0, 1) } })),
  );
  expect(seen.replayed).toBe('different');
});

test('a saved run with an input that this release does not know leaves its lab readable', () => {
  const journal = [{ atMs: 0, input: { type: 'earthquake' } }];
  expect(savedRun((json) => ({ ...json, run: { ...json.run, journal } }))).toMatchObject({
    ok: true,
    lab: { paceMs: 20 },
    run: { problem: { path: ['run', 'journal', 0, 'input', 'type'] } },
  });
});

const toX = (fields) => steady({ targets: [{ exchange: 'x' }], keys: [{ key: 'a.b' }], ...fields });
const withX = { exchanges: [exchange('x', 'topic')] };
const after = (atMs, fault) => ({ faults: [{ atMs, fault }] });

test.each([
  [{ when: 'lost' }, { ...withX, clients: [toX()] }, 'routed'],
  [{ when: 'returned' }, { ...withX, clients: [toX({ mandatory: true })] }, 'returned'],
  [{ when: 'closed' }, { clients: [toX()] }, 'closed'],
  [{ when: 'key', pattern: '*.b' }, { ...withX, bindings: [binding('x', 'q', '#')], clients: [toX()] }, 'routed'],
  [{ when: 'length', vhost: '/', queue: 'q', length: 3 }, { clients: [steady()] }, 'enqueued'],
  [
    { when: 'dead-lettered' },
    { queues: [queue('q', { 'x-message-ttl': 50, 'x-dead-letter-exchange': 'amq.fanout' })], clients: [steady()] },
    'dead-lettered',
  ],
  [
    { when: 'leader' },
    { nodes: THREE_NODES, queues: [queue('q', { 'x-queue-type': 'quorum' })], clients: [], ...after(500, KILL) },
    'role',
  ],
  [
    { when: 'duplicated' },
    {
      clients: [producer({ shape: 'count', count: 1 }), consumer({ workMs: 100, nodes: [] }), consumer({ name: 'd' })],
      paceMs: 100,
      ...after(450, { type: 'client-link', client: 'c', cut: true }),
    },
    'worked',
  ],
])('it pauses when %j, in the moment of the event', (condition, fields, type) => {
  const { engine, send, seen } = drive(flowing(fields));
  send({ type: 'pause-when', conditions: [condition] });
  send({ type: 'play' });
  for (let left = 200; left > 0 && engine.playing; left--) engine.tick(1000);
  expect(seen.struck).toMatchObject({ condition, event: { type, atMs: seen.nowMs } });
  expect(seen.nowMs).toBeGreaterThan(condition.when === 'leader' ? 500 : 0);
});

test('a queue strikes as it passes the length, and not again while it stays over it', () => {
  const { send, play, seen } = drive(flowing({ clients: [steady()] }));
  send({ type: 'pause-when', conditions: [{ when: 'length', vhost: '/', queue: 'q', length: 3 }] });
  expect(play(1000).queues[Q].readyCount).toBe(4);
  expect(play(1000).struck).toBeUndefined();
  send({ type: 'seek', to: { atMs: 0 } });
  expect(play(1000).struck.event.id).toBe(seen.struck.event.id);
});
