import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explain } from '../../core/broker/exchanges/explain';
import { ROUTING_TYPES } from '../../core/broker/exchanges/types';
import { eventsAfter } from '../../core/insight/trace';
import { CONSISTENT_HASH, PLUGINS } from '../../core/lab/plugins';
import { Player } from '../conformance/in-process/player';

/** Binds one queue with each binding, publishes, and returns the verdicts and the queues that got a copy. */
function publishThrough(type, bindings, routingKey, headers) {
  const player = new Player();
  player.world.plugins = PLUGINS;
  player.play({ op: 'exchange.declare', exchange: 'e', type });
  for (const [index, binding] of bindings.entries()) {
    player.play({ op: 'queue.declare', queue: `q${index}` });
    const weight = type === CONSISTENT_HASH && { routingKey: String(index + 1) };
    player.play({ op: 'queue.bind', queue: `q${index}`, exchange: 'e', ...binding, ...weight });
  }
  player.play({ op: 'basic.publish', exchange: 'e', routingKey, properties: headers && { headers } });
  const { visits, copies, message } = [...eventsAfter(player.world.trace, 0)].find((event) => event.type === 'routed');
  return { verdicts: explain(visits[0], message), queues: copies.map(({ queue }) => queue) };
}

const key = fc
  .array(fc.constantFrom('a', 'a', 'b', 'A', '', '*', '#', '#', 'a*'), { maxLength: 4 })
  .map((words) => words.join('.'));
const value = fc.constantFrom(1, '1', { '!': 'int64', value: 1 }, true, null);
const table = (more) => fc.record({ h: value, constructor: value, 'x-h': value, ...more }, { requiredKeys: [] });
const binding = fc.record({
  routingKey: key,
  arguments: table({ 'x-match': fc.constantFrom('all', 'any', 'any-with-x') }),
});

test.each(ROUTING_TYPES.map(({ name }) => name))('a %s exchange routes exactly as its verdicts say', (type) => {
  fc.assert(
    fc.property(
      fc.array(binding),
      key,
      table({ CC: fc.array(key, { maxLength: 2 }) }),
      (bindings, routingKey, headers) => {
        const { verdicts, queues } = publishThrough(type, bindings, routingKey, headers);
        const matched = verdicts.filter((verdict) => verdict.matched).map((verdict) => verdict.binding.destination);
        expect(verdicts).toHaveLength(bindings.length);
        expect(queues.sort()).toEqual(matched.sort());
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ['logs.#.error', 'logs.a.b.error', 'words-match', 'logs=logs #=a.b error=error'],
  ['logs.*.error', 'logs.app.info', 'word-differs', 'logs=logs *=app error≠info'],
  ['#.error', 'logs.app.info', 'word-differs', '#=logs.app error≠info'],
  ['logs.*', 'logs', 'key-too-short', 'logs=logs *≠'],
  ['logs.*', 'logs.a.b', 'key-too-long', 'logs=logs *=a'],
  ['log*.error', 'logs.error', 'partial-wildcard', 'log*≠logs error?'],
])('%s against %s is explained word by word', (pattern, routingKey, because, words) => {
  const [verdict] = publishThrough('topic', [{ routingKey: pattern }], routingKey).verdicts;
  const signs = { match: '=', miss: '≠', unreached: '?' };
  expect(verdict.because).toBe(because);
  expect(verdict.words.map((word) => word.pattern + signs[word.result] + word.words.join('.')).join(' ')).toBe(words);
});

test('a direct exchange tells a wrong case and a hopeful wildcard from a different key', () => {
  const bindings = ['a.b', 'A.B', 'a.*', 'c'].map((routingKey) => ({ routingKey }));
  const reasons = publishThrough('direct', bindings, 'a.b').verdicts.map(({ because }) => because);
  expect(reasons).toEqual(['key-equal', 'case-differs', 'wildcard-is-literal', 'key-differs']);
});

test('a headers exchange gives a verdict on each pair', () => {
  const wanted = { same: 1, other: 1, text: 1, absent: 1, 'x-own': 1 };
  const [verdict] = publishThrough('headers', [{ arguments: wanted }], '', { same: 1, other: 2, text: '1' }).verdicts;
  expect(verdict.headers.map(({ result }) => result)).toEqual([
    'match',
    'differs',
    'type-differs',
    'missing',
    'ignored',
  ]);
});
