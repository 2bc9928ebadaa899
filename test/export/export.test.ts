import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { maskPasswords, narrowLab, omissionsOf, secretsOf, writeSortedDefinitions } from '../../core/export';
import { bindingKey, exchangeKey, queueKey } from '../../core/lab/keys';
import { createLab } from '../../core/lab/lab';
import { unimportable } from '../../core/remote';
import { SAMPLES, fixtureText, opened, sampleLab } from '../formats/files';
import { acceptableFile } from './generated';
import { asSets } from './sets';

const exported = (lab, extent = {}) => JSON.parse(writeSortedDefinitions(narrowLab(lab, extent)));
const names = (entries) => entries.map(({ name }) => name);

/** Every section and every object's keys the other way round. */
function reversed(value, depth = 0) {
  if (Array.isArray(value)) return depth === 1 ? value.map((item) => reversed(item, 2)).reverse() : value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, field]) => [key, reversed(field, depth + 1)])
      .reverse(),
  );
}

describe('the order of an export', () => {
  test.each(SAMPLES)('%s gives the same text in any order, and its export gives itself', (name) => {
    const text = writeSortedDefinitions(sampleLab(name));
    expect(writeSortedDefinitions(opened(reversed(JSON.parse(fixtureText(`definitions/${name}`)))).lab)).toBe(text);
    expect(writeSortedDefinitions(opened(text).lab)).toBe(text);
  });

  test('so does any lab', () => {
    const isStable = (file) => {
      const { lab } = opened(file);
      expect(writeSortedDefinitions({ ...lab, definitions: reversed(lab.definitions) })).toBe(
        writeSortedDefinitions(lab),
      );
    };
    fc.assert(fc.property(acceptableFile, isStable), { seed: 1, numRuns: 30 });
  });

  test('sorting loses nothing', () => {
    const original = JSON.parse(fixtureText('definitions/shop-4.2.json'));
    expect(asSets(exported(sampleLab('shop-4.2.json')))).toEqual(asSets(original));
    const text = writeSortedDefinitions(
      opened('{"queues": [{"name": "q", "__proto__": 1, "arguments": {"b": 9007199254740993, "a": 1.0}}]}').lab,
    );
    expect(text).toMatch(/"__proto__": 1,[^]*"a": 1\.0,\s+"b": 9007199254740993\n/);
  });

  test('of two users with one name, the last is still the last', () => {
    const users = [{ name: 'b', tags: 'z' }, { name: 'a' }, { name: 'b', tags: 'a' }];
    expect(exported(opened({ users }).lab).users).toEqual([users[1], users[0], users[2]]);
  });
});

describe('secrets', () => {
  test.each([
    ['amqp://me:pw@host:5672/v', 'amqp://me@host:5672/v'],
    ['amqp://me:12@host', 'amqp://me@host'],
    ['amqp://me@corp:p@ss@host/a@b', 'amqp://me@corp@host/a@b'],
    ['amqp://me:p/w ?@host', 'amqp://me@host'],
    ['amqps://host?keyfile=k&password=pw&verify=x', 'amqps://host?keyfile=k&password=&verify=x'],
    ['amqp://u:12/x@h', 'amqp://u@h'],
    ['amqp://u:12?x@h:5672/v', 'amqp://u@h:5672/v'],
    ['amqp://u:12 x@h', 'amqp://u@h'],
    ['amqp://u:/x@h', 'amqp://u@h'],
    ['amqps://host:4000/v?certfile=a@b', 'amqps://host:4000/v?certfile=a@b'],
    ['amqp://one:4000/v amqp://me:pw@two', 'amqp://one:4000/v amqp://me@two'],
    ['amqp://host:5672/a@b', 'amqp://host:5672/a@b'],
    ['amqp://me@[::1]:5672/a@b', 'amqp://me@[::1]:5672/a@b'],
    ['amqp:///shop', 'amqp:///shop'],
    ['amqp//me:pw@host', 'amqp//me@host'],
    ['amqp:/me:pw@host', 'amqp:/me@host'],
    ['me:pw@host:5672', 'me@host:5672'],
  ])('%s is exported as %s', (uri, kept) => {
    const { lab } = opened({
      parameters: [{ vhost: '/', component: 'federation-upstream', name: 'up', value: { uri: [uri] } }],
    });
    expect(exported(lab, { secrets: false }).parameters[0].value).toEqual({ uri: [kept] });
    expect(exported(lab).parameters[0].value).toEqual({ uri: [uri] });
    expect(secretsOf(lab).parameters).toBe(uri === kept ? 0 : 1);
  });

  test('a name that only looks like a login stays', () => {
    const value = { 'src-uri': 'amqp://', 'src-queue': 'mail:to@shop', 'dest-uri': 'amqp://', 'dest-queue': 'q' };
    const { lab } = opened({ parameters: [{ vhost: '/', component: 'shovel', name: 's', value }] });
    expect(exported(lab, { secrets: false }).parameters[0].value).toEqual(value);
  });

  test('users go with their permissions, a client forgets its user, and another plugin loses its password', () => {
    const shop = sampleLab('shop-4.2.json');
    const global_parameters = [{ name: 'replication', value: { username: 'me', password: 'pw' } }];
    const lab = createLab({
      definitions: { ...shop.definitions, global_parameters },
      clients: [{ kind: 'consumer', name: 'c', user: 'dashboard' }],
    });
    const file = exported(lab, { secrets: false });
    expect([file.users, file.permissions, file.topic_permissions]).toEqual([undefined, undefined, undefined]);
    expect(file.global_parameters[0].value).toEqual({ username: 'me' });
    expect(narrowLab(lab, { secrets: false }).clients[0].user).toBeUndefined();
  });

  test('a user who is only given permissions is counted, as those go too', () => {
    const permissions = [{ user: 'guest', vhost: '/', configure: '', write: '', read: '' }];
    expect(secretsOf(opened({ permissions }).lab).users).toBe(1);
  });

  test('a refusal that quotes URIs shows none of their passwords', () => {
    expect(maskPasswords('"amqp://u:one@h/a/b" not a valid URI: {x,\n"amqp://u:t/wo@h"}')).toBe(
      '"amqp://u:***@h/a/b" not a valid URI: {x,\n"amqp://u:***@h"}',
    );
  });
});

describe('the selection', () => {
  const bind = (source, destination) => ({ source, destination, destination_type: 'queue' });
  const lab = createLab({
    definitions: {
      vhosts: [{ name: '/', metadata: { default_queue_type: 'quorum' } }, { name: 'other' }],
      exchanges: [{ name: 'in', type: 'topic' }],
      queues: [{ name: 'a' }, { name: 'b' }],
      bindings: [bind('in', 'a'), bind('in', 'b'), bind('amq.topic', 'a')],
      policies: [
        { name: 'for-a', pattern: '^a$', definition: { 'federation-upstream': 'up' } },
        { name: 'for-b', pattern: '^b$', definition: { expires: 1 } },
        { name: 'for-exchanges', pattern: '', 'apply-to': 'exchanges', definition: { 'alternate-exchange': 'x' } },
      ],
      parameters: [{ vhost: '/', component: 'federation-upstream', name: 'up', value: { uri: 'amqp://' } }],
    },
  });

  test('takes what makes a queue behave as it does, and no binding with a missing end', () => {
    const file = exported(lab, { selection: [queueKey('/', 'a')] });
    expect(file).toMatchObject({
      exchanges: [],
      bindings: [{ source: 'amq.topic' }],
      vhosts: [lab.definitions.vhosts[0]],
    });
    expect([file.queues, file.policies, file.parameters].map(names)).toEqual([['a'], ['for-a'], ['up']]);
  });

  test('a binding brings its ends', () => {
    const file = exported(lab, { selection: [bindingKey(lab.definitions.bindings[1])] });
    expect(file).toEqual(exported(lab, { selection: [exchangeKey('/', 'in'), queueKey('/', 'b')] }));
    expect([file.queues, file.policies, file.parameters].map(names)).toEqual([['b'], ['for-b', 'for-exchanges'], []]);
    expect(file.bindings).toHaveLength(1);
  });
});

test('what definitions cannot hold is counted', () => {
  const lab = createLab({
    clients: [{ kind: 'consumer', name: 'c' }],
    definitions: { policies: [{ name: 'draft', pattern: '', definition: {} }] },
  });
  const live = ['/', 'other'].map((name) => ({ name, queues: [{ owner: 'c' }, {}] }));
  expect(omissionsOf(lab, live)).toEqual([
    { what: 'clients', count: 1 },
    { what: 'exclusiveQueues', count: 1 },
    { what: 'unfinished', count: 1 },
  ]);
});

test('the edits that no import can make are a changed queue, and a binding’s old key', () => {
  const definitionsWith = (table, key, policies = []) =>
    createLab({
      definitions: {
        exchanges: [{ name: 'x', type: 'direct' }],
        queues: [{ name: 'q', arguments: table }, { name: 'amq.reserved' }],
        bindings: [{ source: 'x', destination: 'q', destination_type: 'queue', routing_key: key }],
        policies,
      },
    }).definitions;
  const held = definitionsWith({}, 'a');
  const byPolicy = definitionsWith({}, 'a', [{ name: 'p', pattern: 'q', definition: { 'max-length': 5 } }]);
  expect(unimportable(held, byPolicy, byPolicy)).toEqual({ changed: [], deleted: [] });
  const edited = definitionsWith({ 'x-max-length': 5 }, 'b');
  expect(unimportable(held, edited, edited)).toMatchObject({
    changed: [{ names: { name: 'q' } }],
    deleted: [{ section: 'bindings', names: { routing_key: 'a' } }],
  });
  expect(unimportable(held, held, createLab().definitions)).toEqual({ changed: [], deleted: [] });
});
