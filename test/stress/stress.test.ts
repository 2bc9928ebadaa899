import { describe, expect, test } from 'vitest';
import { translator } from '../../core/present/language';
import { wordHint } from '../../core/present/stress';
import { advanceTo, applyInput, createRun } from '../../core/run/run';
import { hasPassed, playTrial } from '../../core/stress';
import { shrink } from '../../core/stress/shrink';
import { binding, consumer, exchange, producer, queue } from '../run/labs';
import { stressed } from './stressing';

const QUORUM = { 'x-queue-type': 'quorum' };
const sender = (fields = {}) =>
  producer({ shape: 'steady', persistent: true, confirms: true, resend: true, ...fields });

describe('a file with no clients', () => {
  test('loses confirmed messages from a transient queue', async () => {
    const report = await stressed({ queues: [queue('q', {}, { durable: false })] });
    expect(report.verdicts).toEqual([expect.stringMatching(/^\d of 6 runs lost messages: q is not durable$/)]);
    expect(report.failures.every(({ lost }) => lost > 0)).toBe(true);
    expect(report.kinds[0].example.mishaps).toEqual([expect.objectContaining({ nodes: ['rabbit@node1'] })]);
    expect(hasPassed(report)).toBe(false);
  });

  test('blames a transient queue in a cluster for the same reason, though its consumer declares it anew', async () => {
    const { verdicts } = await stressed({ queues: [queue('q', {}, { durable: false })] }, { nodes: 3, seeds: 2 });
    expect(verdicts).toEqual([expect.stringMatching(/q is not durable$/)]);
  });

  test('goes ahead without what the broker refuses', async () => {
    const queues = [queue('q'), queue('bad', { 'x-message-ttl': -1 })];
    const exchanges = [exchange('x', 'fanout', { durable: false })];
    const report = await stressed(
      { queues, exchanges, bindings: [binding('x', 'q'), binding('x', 'bad')] },
      { seeds: 1 },
    );
    expect(report.published).toBeGreaterThan(20);
    expect(Object.keys(report.errors)).toContain('queue/%2F/bad');
  });

  test.each([
    ['a quorum queue on three nodes', QUORUM, 3],
    ['a stream on three nodes', { 'x-queue-type': 'stream' }, 3],
    ['a durable queue on one node', {}, 1],
    ['a full queue that refuses', { 'x-max-length': 2, 'x-overflow': 'reject-publish' }, 3],
  ])('neither loses nor repeats anything with %s', async (_what, table, nodes) => {
    const report = await stressed({ queues: [queue('q', table)] }, { nodes, seeds: 4 });
    expect(report).toMatchObject({ runs: 4, failures: [], kinds: [], excused: [] });
    expect(report.published).toBeGreaterThan(4 * 30);
  });

  test.each([
    ['expired', { 'x-message-ttl': 1000 }],
    ['maxlen', { 'x-max-length': 1 }],
    ['queue-deleted', { 'x-expires': 1000 }],
  ])('is not blamed for what is %s as the design asks', async (cause, table) => {
    const report = await stressed({ queues: [queue('q', table)] });
    expect(report.failures).toEqual([]);
    expect(report.excused.map(({ harm }) => harm.cause)).toContain(cause);
  });
});

describe('a lab’s own clients', () => {
  test('auto-ack is named, shrunk to one fault, and found again by a replay', async () => {
    const clients = [sender(), consumer({ name: 'billing', ack: 'auto', workMs: 900 })];
    const { verdicts, kinds, lab } = await stressed({ clients });
    expect(verdicts[0]).toMatch(/ of 6 runs lost messages: billing acks before it works$/);
    const { seed, mishaps, journal, atMs } = kinds[0].example;
    expect(mishaps).toHaveLength(1);

    const run = createRun({ ...lab, seed });
    const { totals } = run.world.trace.ledger;
    for (const entry of journal.filter((each) => each.atMs <= atMs)) {
      advanceTo(run, entry.atMs);
      expect(totals.lost).toBe(0);
      applyInput(run, entry.input);
    }
    advanceTo(run, atMs);
    expect(totals.lost).toBeGreaterThan(0);
  });

  test('a producer without confirms is named, wherever its messages were lost', async () => {
    const { verdicts } = await stressed({ clients: [sender({ confirms: false, ratePerSecond: 3 }), consumer()] });
    expect(verdicts[0]).toContain('lost messages: p publishes without confirms');
  });

  test('duplicates are reported, and pass', async () => {
    const report = await stressed({ clients: [sender(), consumer()] });
    expect(report.failures.length).toBeGreaterThan(0);
    expect(report.failures.every(({ lost, duplicated }) => lost === 0 && duplicated > 0)).toBe(true);
    expect(hasPassed(report)).toBe(true);
  });

  test('a loss that needs no fault is shrunk to none', async () => {
    const { kinds } = await stressed({ clients: [sender(), consumer({ failShare: 0.5 })] }, { seeds: 1 });
    expect(kinds[0]).toMatchObject({ harm: { outcome: 'lost', cause: 'rejected' }, example: { mishaps: [] } });
  });

  test('a consumer that never subscribes again leaves its queue stuck, which is no pass', async () => {
    const nodes = ['rabbit@node2'];
    const report = await stressed(
      { clients: [sender({ nodes }), consumer({ nodes, resubscribe: false })] },
      { nodes: 3 },
    );
    expect(report.verdicts).toContainEqual(expect.stringContaining('never drained: messages stay in q'));
    expect(hasPassed(report)).toBe(false);
  });
});

test('a run that throws is reported with its text, and is no pass', async () => {
  // An input that the run cannot read stands in for a failed assert.
  const broken = (setup, trial) =>
    playTrial(setup, trial.seed === 2 ? { ...trial, mishaps: [{ type: 'kill' }] } : trial);
  const report = await stressed({}, { seeds: 3 }, broken);
  expect(report.failures).toMatchObject([{ seed: 2, harm: { outcome: 'unfinished', cause: 'error' } }]);
  expect(report.verdicts).toEqual([
    expect.stringMatching(/^1 of 3 runs did not finish: Warren itself failed.*TypeError/),
  ]);
  expect(hasPassed(report)).toBe(false);
});

test('shrinking finds the fewest faults, even where leaving out any single one hides the harm', async () => {
  const harm = { outcome: 'lost', cause: 'abandoned', vhost: '/', place: 'c', count: 1 };
  const play = async ({ mishaps }) => ({ harms: ['abcde', 'bd'].includes(mishaps.join('')) ? [harm] : [] });
  expect(await shrink([{ seed: 7, mishaps: [...'abcde'] }], harm, play)).toEqual({ seed: 7, mishaps: ['b', 'd'] });
});

describe('dead letters', () => {
  const t = translator('en');
  const queues = [
    queue('q', { ...QUORUM, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' }),
    queue('dead'),
  ];

  test('are said to be untested while no consumer fails', async () => {
    expect(wordHint(t, await stressed({ queues }, { seeds: 1 }))).toContain('was not tested');
    expect(wordHint(t, await stressed({}, { seeds: 1 }))).toBeUndefined();
  });

  test('that are lost in two ways get two sentences, and the cure', async () => {
    const clients = [
      sender({ nodes: ['rabbit@node2', 'rabbit@node1'] }),
      consumer({ failShare: 1, nodes: ['rabbit@node2', 'rabbit@node1'] }),
    ];
    const report = await stressed({ queues, clients }, { nodes: 3, seeds: 5 });
    expect(
      report.verdicts
        .filter((verdict) => verdict.includes('at most once'))
        .map((verdict) => verdict.split(': ')[1])
        .sort(),
    ).toEqual([
      'q dead-letters at most once; not yet safe in dead when the node went down',
      'q dead-letters at most once; the home node of dead was down or out of reach',
    ]);
    expect(wordHint(t, report)).toContain('at-least-once');
  });
});
