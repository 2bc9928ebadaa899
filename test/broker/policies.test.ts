import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compilePattern } from '../../core/broker/policies/pattern';
import { killNode } from '../../core/cluster/faults';
import { putQueue, putVhost } from '../../core/control/admin';
import { putPolicy } from '../../core/control/parameters';
import { FIRST_NODE } from '../../core/lab/cluster';
import { liveVhosts } from '../../core/control/live';
import { createWorld } from '../../core/world';

function worldOf(profile = '4.2', defaultQueueType) {
  const world = createWorld({ profile, paceMs: 0, seed: 1 });
  putVhost(world, '/', defaultQueueType);
  return world;
}

const policy = (name, definition, more) => ({ name, pattern: '.*', applyTo: 'all', priority: 0, definition, ...more });
const queue = (name, more) => ({ name, durable: true, autoDelete: false, arguments: {}, ...more });

test('a queue shows which policy won, and where each value comes from', () => {
  const world = worldOf('4.2', 'quorum');
  putPolicy(world, '/', policy('low', { expires: 5000 }));
  putPolicy(world, '/', policy('high', { 'max-length': 3, 'message-ttl': 900 }, { priority: 1 }));
  putQueue(world, '/', queue('jobs', { arguments: { 'x-max-length': 10, 'x-message-ttl': 100 } }));
  const [{ type, policies, settings }] = liveVhosts(world)[0].queues;
  expect([type, policies]).toEqual(['quorum', ['high', 'low']]);
  expect(settings).toEqual({
    'max-length': { value: 3, from: 'policy' },
    'message-ttl': { value: 100, from: 'argument' },
    'delivery-limit': { value: 20, from: 'default' },
  });
});

test('only 3.13 accepts a mirroring policy', () => {
  const mirroring = policy('ha', { 'ha-mode': 'all' });
  expect(putPolicy(worldOf('3.13'), '/', mirroring)).toBeUndefined();
  expect(putPolicy(worldOf('4.2'), '/', mirroring)).toBe(
    'Validation failed\n\n[{<<"ha-mode">>,<<"all">>}] are not recognised policy settings\n',
  );
});

test('nothing can be changed while the node is down', () => {
  const world = worldOf();
  killNode(world, FIRST_NODE);
  expect(putQueue(world, '/', queue('jobs'))).toBe('node rabbit@node1 is not running');
  expect(liveVhosts(world)[0].queues).toEqual([]);
});

describe('a pattern', () => {
  const name = fc
    .array(fc.constantFrom('amq.', 'a', 'b', '.', 'dlq', '.dlq'), { maxLength: 4 })
    .map((parts) => parts.join(''));

  test.each([
    String.raw`^(?!amq\.).*`,
    String.raw`^(?!.*\.dlq$).*`,
    String.raw`^(?!a|b)(?!dlq).+`,
    String.raw`^a\.(?!dlq)`,
    String.raw`.*(?<!\.dlq)$`,
    String.raw`^(?!amq\.).+(?<!a|b)$`,
    String.raw`^((?!\.dlq).)*$`,
  ])('%s leaves out the same names as in an engine that backtracks', (pattern) => {
    const matches = compilePattern(pattern);
    fc.assert(
      fc.property(name, (text) => matches(text) === new RegExp(pattern).test(text)),
      { seed: 1, numRuns: 300 },
    );
  });

  test('that would backtrack for ever is simply matched', () => {
    expect(compilePattern('^(a+)+$')(`${'a'.repeat(254)}!`)).toBe(false);
  });

  test.each([String.raw`(a)\1`, 'a(?=b)', '^(?!a)b|c', 'a|b(?<!c)$', '^a(?!b)*', 'a++', 'a'.repeat(10_001)])(
    'that cannot be run safely is refused, and not called invalid (%#)',
    (pattern) => {
      expect(putPolicy(worldOf(), '/', policy('p', { expires: 1 }, { pattern }))).toMatch(/^Warren cannot run this/);
    },
  );
});
