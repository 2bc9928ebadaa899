import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { verifyLessons } from '../../core';
import { applyChange, labFrom } from '../../core/course/change/apply';
import { keysNamed } from '../../core/course/change/named';
import { changeSchema } from '../../core/course/schema/change';
import { operatorPoliciesOf, permissionsOf, usersOf } from '../../core/lab/access';
import { awayKey, clientKey, queueKey } from '../../core/lab/keys';
import { labSchema } from '../../core/lab/lab';
import { parametersOf } from '../../core/lab/parameters';
import { createRun } from '../../core/run/run';
import { learn } from './learner';
import { PLAN, tinyLesson } from './sources';

const changeOf = (yaml: string) => changeSchema.parse(parse(yaml));

const SITES = labFrom(
  changeOf(`
nodes: 2
plugins: []
backlogLimits: { rabbit@node2: { messages: 5 } }
users:
  app: { tags: [monitoring], permissions: { shop: { read: '.*' }, depot: { write: '^a' } } }
vhosts:
  shop:
    defaultQueueType: quorum
    exchanges: { events: {} }
    queues: { orders: { bind: { events: a } } }
    consumers: { clerk: { queues: [orders] } }
    operatorPolicies: { cap: { pattern: '.*', apply-to: queues, definition: { max-length: 9 } } }
    notes: { why: { text: Hello } }
    shovels:
      move:
        settings: { src-uri: 'amqp:///shop', src-queue: orders, dest-uri: 'amqp://east/depot', dest-queue: orders }
  depot:
    broker: east
    exchanges: { events: {} }
    queues: { orders: { bind: { events: b }, seenFrom: { shop: [100, 38] } } }
`),
);
const changed = (yaml: string) => applyChange(SITES, changeOf(yaml));

describe('a change', () => {
  test('makes a whole lab, which the broker takes', () => {
    expect(labSchema.parse(SITES)).toEqual(SITES);
    expect([...createRun(SITES).refusals]).toEqual([]);
    expect(SITES).toMatchObject({
      plugins: [],
      nodes: [{}, { backlogLimit: { messages: 5, alarm: 'memory' } }],
      separateVhosts: [{ vhost: 'depot', host: 'east' }],
      notes: [{ id: 'why', vhost: 'shop', text: 'Hello' }],
      positions: { [awayKey(queueKey('depot', 'orders'), 'shop')]: { x: 0, y: 0 } },
    });
    expect(operatorPoliciesOf(SITES.definitions)).toMatchObject([{ vhost: 'shop', name: 'cap' }]);
  });

  test('that says nothing changes nothing', () => {
    expect(changed('{}')).toEqual(SITES);
  });

  test('in one vhost leaves the same name in another alone', () => {
    const { queues, bindings } = changed('vhosts: { depot: { queues: { orders: null } } }').definitions;
    expect(queues).toMatchObject([{ vhost: 'shop' }]);
    expect(bindings).toMatchObject([{ vhost: 'shop', routing_key: 'a' }]);
  });

  test('moves a client to the vhost that names it', () => {
    expect(changed('vhosts: { depot: { consumers: { clerk: {} } } }').clients).toMatchObject([
      { vhost: 'depot', queues: ['orders'] },
    ]);
  });

  test('keeps the settings, permissions and limits that it does not give', () => {
    const { definitions, nodes } = changed(`
nodes: 3
shovels: { move: { settings: { ack-mode: no-ack, dest-queue: null } } }
users: { app: { permissions: { depot: null } } }`);
    expect(parametersOf(definitions).map(({ value }) => Object.keys(value))).toEqual([
      ['src-uri', 'src-queue', 'dest-uri', 'ack-mode'],
    ]);
    expect(usersOf(definitions)).toMatchObject([{ tags: ['monitoring'] }]);
    expect(permissionsOf(definitions)).toEqual([{ user: 'app', vhost: 'shop', configure: '', write: '', read: '.*' }]);
    expect(nodes[1].backlogLimit.messages).toBe(5);
  });

  test('removes with null', () => {
    const lab = changed(`
{ shovels: { move: null }, operatorPolicies: { cap: null }, notes: { why: null }, users: { app: null },
  vhosts: { depot: null }, backlogLimits: { rabbit@node2: null } }`);
    expect(lab).toMatchObject({ notes: [], separateVhosts: [], definitions: { parameters: [], users: [] } });
    expect(lab.nodes[1]).toEqual({ name: 'rabbit@node2' });
  });

  test('can keep a place for a queue that the lab does not declare', () => {
    const lab = changed('vhosts: { shop: { queues: { later: { at: [0, 0], declared: false } } } }');
    expect(lab.definitions).toEqual(SITES.definitions);
    expect(keysNamed(lab, 'later')).toEqual([queueKey('shop', 'later')]);
  });

  test('gives names to shovels and separate brokers', () => {
    expect(keysNamed(SITES, 'shovel move@shop')).toEqual([clientKey('shovel move@shop')]);
    expect(keysNamed(SITES, 'rabbit@east')).toHaveLength(1);
  });
});

describe('a command in a script', () => {
  const lessonWith = (line: string, selector: string) =>
    tinyLesson({
      'lesson.yaml': PLAN.replace('- publish: shop', `[{ publish: shop }, { wait: 2000 }, { run: "${line}" }]`).replace(
        'event: enqueued, queue: jobs',
        selector,
      ),
    });
  const problemsWith = (...parts) => verifyLessons([lessonWith(...parts)])[0].problems.join();

  test.each([
    ['rabbitmqctl list_queues', 'event: command, prints: jobs 1, exitCode: 0', /^$/],
    ['rabbitmqctl list_queues', 'event: command, prints: jobs 2', /The claim is false/],
    ['rabbitmqctl purge_queue jobs', 'event: dropped, why: purged', /^$/],
    ['rabbitmqctl purge_queue', 'event: command, exitCode: 64', /^$/],
    ['rabbitmqctl list_queues | wc', 'event: command', /The console cannot run this/],
  ])('%s is held to %s', (line, selector, problems) => {
    expect(problemsWith(line, selector)).toMatch(problems);
  });

  test('opens the console', () => {
    const { seen } = learn('tiny', 'send', [lessonWith('rabbitmqctl list_queues', 'event: command')]);
    expect(seen.lesson.drawer).toBe('console');
  });
});
