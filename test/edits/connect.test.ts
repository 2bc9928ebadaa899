import { describe, expect, test } from 'vitest';
import { addItem, bindingKey, connect, noteKey, queueKey, runLab, setBindingKey } from '../../core';
import { bound, c, labOf, labWith, q, x } from './labs';

const parts = () =>
  labWith({
    exchanges: [
      ...['direct', 'topic', 'fanout', 'headers'].map((type) => ({ name: type, type })),
      { name: 'inner', type: 'direct', internal: true },
    ],
    queues: [
      { name: 'a' },
      { name: 'b' },
      { name: 'log', arguments: { 'x-queue-type': 'stream' } },
      { name: 'far', vhost: 'other' },
    ],
    clients: [
      { kind: 'producer', name: 'p', shape: 'count', count: 3 },
      { kind: 'consumer', name: 'c', workMs: 1 },
    ],
    notes: [{ id: 'n', text: '' }],
  });

const linked = (lab, ...pairs) => pairs.reduce((each, [from, to]) => labOf(connect(each, from, to)), lab);

describe('linking', () => {
  const toDeadLetters = [q('a'), x('inner')];
  const toQueue = [x('inner'), q('b')];
  test.each([
    [toDeadLetters, toQueue],
    [toQueue, toDeadLetters],
  ])('dead letters reach their queue, in whichever order the links are drawn', (...links) => {
    const lab = linked(parts(), [c('p'), q('a')], [q('a'), c('c')], ...links);
    const clients = lab.clients.map((client) => (client.kind === 'consumer' ? { ...client, failShare: 1 } : client));
    expect(runLab({ ...lab, clients }, 20_000)).toMatchObject({ published: 3, deadLettered: 3, lost: 0 });
  });

  test.each([
    [c('p'), c('c'), 'client-to-client'],
    [q('a'), q('b'), 'queue-to-queue'],
    [q('a'), c('p'), 'into-producer'],
    [c('p'), x('inner'), 'internal-exchange'],
    [x(''), q('a'), 'default-exchange'],
    [x('direct'), x(''), 'default-exchange'],
    [x(''), c('c'), 'default-exchange'],
    [q('log'), x('direct'), 'stream-dead-letter'],
    [x('direct'), queueKey('other', 'far'), 'other-vhost'],
    [x('direct'), q('missing'), 'not-in-lab'],
    [q('a'), q('a'), 'itself'],
    [noteKey('n'), q('a'), 'note'],
  ])('%s to %s is refused as %s', (from, to, problem) => {
    expect(connect(parts(), from, to)).toEqual({ problem });
  });

  test.each([
    [c('p'), x('direct')],
    [c('p'), q('a')],
    [x('fanout'), q('a')],
    [x('fanout'), c('c')],
    [q('a'), c('c')],
    [q('a'), x('direct')],
  ])('%s to %s cannot be drawn twice', (from, to) => {
    expect(connect(linked(parts(), [from, to]), from, to)).toEqual({ problem: 'already-linked' });
  });

  test.each(['direct', 'topic', 'fanout', 'headers', 'amq.topic'])(
    'a chain through %s carries messages, in whichever order it is drawn',
    (name) => {
      const links = [
        [c('p'), x(name)],
        [x(name), q('a')],
        [q('a'), c('c')],
      ];
      for (const order of [links, links.toReversed()]) {
        expect(runLab(linked(parts(), ...order), 20_000)).toMatchObject({ processed: 3, lost: 0 });
      }
    },
  );

  test('a producer reaches a queue through the default exchange, and a consumer an exchange through a queue of its own', () => {
    expect(runLab(linked(parts(), [c('p'), q('a')], [q('a'), c('c')]), 20_000).processed).toBe(3);
    expect(runLab(linked(parts(), [x('direct'), c('c')], [c('p'), x('direct')]), 20_000).processed).toBe(3);
  });

  test('a queue linked to an exchange sends its dead letters there', () => {
    expect(linked(parts(), [q('a'), x('fanout')]).definitions.queues[0].arguments).toEqual({
      'x-dead-letter-exchange': 'fanout',
    });
  });

  test('a second binding between two items gets another key', () => {
    const lab = linked(parts(), [x('topic'), q('a')], [x('topic'), q('a')]);
    expect(lab.definitions.bindings.map((binding) => binding.routing_key)).toEqual(['#', 'key-1']);
  });

  test('new items get names that are free', () => {
    const first = addItem(labWith(), 'queue', '/', { x: 1.4, y: 2.6 });
    const second = addItem(first.lab, 'queue', '/');
    expect(second.key).toBe(q('queue-2'));
    expect(second.lab.positions).toEqual({ [q('queue-1')]: { x: 1, y: 3 } });
  });
});

describe('the key on an edge', () => {
  const lab = labWith({ bindings: [bound('e', 'a', 'one'), bound('e', 'a', 'two')] });
  const key = bindingKey(lab.definitions.bindings[0]);

  test('is changed in place, spaces and all', () => {
    const result = setBindingKey(lab, key, ' 订单.# ');
    expect(labOf(result).definitions.bindings.map((binding) => binding.routing_key)).toEqual([' 订单.# ', 'two']);
    expect(result.key).toBe(bindingKey(result.lab.definitions.bindings[0]));
  });

  test('may be 255 bytes long and no more, and may not repeat its neighbour', () => {
    expect(setBindingKey(lab, key, '字'.repeat(85))).toHaveProperty('lab');
    expect(setBindingKey(lab, key, '字'.repeat(86))).toEqual({ problem: 'too-long' });
    expect(setBindingKey(lab, key, 'two')).toEqual({ problem: 'already-linked' });
  });

  test('may be that of a subscription', () => {
    const subscribed = connect(parts(), x('topic'), c('c'));
    expect(labOf(setBindingKey(subscribed.lab, subscribed.key, 'a.*')).clients[1].subscriptions).toEqual([
      { exchange: 'topic', routingKey: 'a.*' },
    ]);
  });
});
