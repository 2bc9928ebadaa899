import { expect, test } from 'vitest';
import { createEngine, createLab } from '../../core';
import { COMMANDS } from '../../core/control/ctl/commands';
import { advanceTo, applyInput, createRun } from '../../core/run/run';
import { itemsFrom } from '../../core/sim/log';
import { consumer, producer, queue } from '../run/labs';
import { Shell, nodes } from './shell';

const QUORUM = { 'x-queue-type': 'quorum' };
const CAP = `set_policy cap '^q$' '{"max-length":2}'`;

function busyCluster() {
  const clients = [producer({ shape: 'steady' }), consumer({ workMs: 5000 })];
  const shell = new Shell({ paceMs: 400, nodes: nodes(3), clients, definitions: { queues: [queue('q', QUORUM)] } });
  shell.advance(20_000);
  return shell;
}

test('a command has done its work when it returns, though messages travel slowly and nobody presses Play', () => {
  const shell = busyCluster();
  shell.input({ type: 'publish', client: 'p', count: 50 });
  shell.advance(5000);
  expect(shell.type('purge_queue q').exitCode).toBe(0);
  expect(Number(shell.rows('list_queues messages_ready'))).toBeLessThan(3);
  shell.type('delete_member q rabbit@node1');
  expect(shell.rows('list_queues members')).toEqual(['[rabbit@node2, rabbit@node3]']);
  expect(shell.rows('grow rabbit@node1 all')).toEqual(['/ q 3 ok']);
});

test('commands replay from the journal, and listings are not in it', () => {
  const shell = busyCluster();
  const lines = ['add_user bob pw', CAP, 'purge_queue q', 'shrink rabbit@node1', '-n rabbit@node1 stop_app'];
  for (const line of [...lines, '-n rabbit@node2 list_queues', 'help stop_app', 'stop_app --help']) shell.type(line);
  const journal = [...itemsFrom(shell.run.journal)];
  expect(journal).toHaveLength(lines.length);
  const again = createRun(shell.run.openingLab);
  for (const { atMs, input } of journal) {
    advanceTo(again, atMs);
    applyInput(again, input);
  }
  expect(again.lab).toEqual(shell.run.lab);
  expect([again.world.nowMs, again.world.ids, again.world.trace.ledger.totals]).toEqual([
    shell.world.nowMs,
    shell.world.ids,
    shell.world.trace.ledger.totals,
  ]);
});

test('close_connection closes the one that list_connections names, with the reason', () => {
  const shell = new Shell();
  for (const name of ['A', 'B']) shell.caller(name);
  const [, pid] = shell.rows('list_connections pid');
  shell.type(`close_connection "${pid}" "go away"`);
  expect(shell.takeHeard()).toEqual(['B: connection.close 320 CONNECTION_FORCED - go away']);
});

test('a node joins and is forgotten, in the lab too', () => {
  const shell = new Shell();
  expect(shell.type('-n rabbit@node2 list_queues')).toMatchObject({ exitCode: 69, hint: { about: 'noSuchNode' } });
  shell.type('-n rabbit@node2 join_cluster rabbit@node1');
  shell.type('-n rabbit@node3 join_cluster rabbit@node1');
  shell.type('-n rabbit@node2 stop_app');
  shell.type('forget_cluster_node rabbit@node2');
  expect(shell.run.lab.nodes.map(({ name }) => name)).toEqual(['rabbit@node1', 'rabbit@node3']);
  expect(JSON.parse(shell.type('cluster_status --formatter json').stdout).running_nodes).toEqual([
    'rabbit@node1',
    'rabbit@node3',
  ]);
});

test('the minority side of a partition refuses a change that the majority would take', () => {
  const shell = new Shell({ nodes: nodes(3) });
  shell.input({ type: 'partition', nodes: ['rabbit@node3'] });
  expect([3, 1].map((number) => shell.type(`-n rabbit@node${number} add_vhost shop`).exitCode)).toEqual([75, 0]);
});

test('reset leaves a lone node as new', () => {
  const shell = new Shell({ definitions: { queues: [queue('q')] } });
  for (const line of ['add_vhost shop', 'add_user bob pw', CAP, 'stop_app', 'reset', 'start_app']) shell.type(line);
  const left = ['list_vhosts', 'list_users', 'list_policies', 'list_queues', 'list_permissions'].flatMap((line) =>
    shell.rows(line),
  );
  expect(left).toEqual(['/', 'guest [administrator]', 'guest .* .* .*']);
  expect(shell.rows('list_exchanges')).toEqual(new Shell({}).rows('list_exchanges'));
});

test('an operator policy is a parameter too, and a policy is not', () => {
  const shell = new Shell({});
  shell.type(
    `set_parameter operator_policy cap '{"pattern":"q","definition":{"max-length":2},"priority":0,"apply-to":"queues"}'`,
  );
  expect(shell.rows('list_operator_policies')).toEqual(['/ cap q queues {"max-length":2} 0']);
  shell.type('clear_parameter operator_policy cap');
  const refused = [
    `set_parameter policy p '{}'`,
    'set_parameter operator_policy cap 5',
    'clear_parameter operator_policy cap',
    'clear_parameter vhost-limits limits',
  ];
  expect(refused.map((line) => shell.type(line).stderr.trim())).toEqual([
    'Error:\npolicies may not be set using this method',
    'Error:\nValidation failed\n\ncap not a list 5',
    'Error:\nParameter does not exist',
    'Error:\nParameter does not exist',
  ]);
});

const LISTINGS = [
  'list_vhosts name description',
  'list_users',
  'list_policies',
  'list_operator_policies',
  'list_parameters',
  'list_user_permissions bob',
  'list_user_permissions guest',
  'list_topic_permissions',
  'list_global_parameters',
];
const listings = (shell) => LISTINGS.map((line) => shell.rows(line));

test('the lab keeps what commands have set, so that it opens as the broker was', () => {
  const shell = new Shell({ definitions: { queues: [queue('q'), { name: 'cart', vhost: 'old' }] } });
  const lines = [
    'add_vhost shop --description Shop',
    'delete_vhost old',
    'add_user bob pw',
    'set_user_tags bob monitoring',
    'set_permissions -p shop bob a b c',
    'set_topic_permissions bob amq.topic a b',
    'change_password guest secret',
    CAP,
    `set_operator_policy top q '{"max-length":1}'`,
    `set_vhost_limits '{"max-queues":9}'`,
    `set_parameter shovel s '{"src-uri":"amqp://","src-queue":"q","dest-uri":"amqp:///shop","dest-queue":"q"}'`,
    'set_cluster_name farm',
    'rabbitmq-plugins enable rabbitmq_delayed_message_exchange',
  ];
  for (const line of lines) expect(shell.type(line).stderr, line).toBe('');
  const now = listings(shell);
  const reopened = new Shell(JSON.parse(JSON.stringify(shell.run.lab)));
  expect(listings(reopened)).toEqual(now);
  expect(reopened.type('authenticate_user guest secret').exitCode).toBe(0);
  expect(reopened.world.plugins).toContain('rabbitmq_delayed_message_exchange');

  // Neither a restart nor a later edit brings back what has gone, or sets anything twice.
  shell.watched = new Set(['policy-set', 'access']);
  shell.takeWatched();
  for (const line of ['stop_app', 'start_app']) shell.type(line);
  shell.edit({ paceMs: 1 });
  expect([listings(shell), shell.takeWatched()]).toEqual([now, []]);
});

test('the window is sent the changed lab, and an edit that had not seen it does not undo the command', () => {
  const updates = [];
  const engine = createEngine({ lessons: [], emit: (update) => updates.push(update) });
  const lab = createLab({ definitions: { queues: [queue('q')] } });
  engine.send({ type: 'open', lab });
  engine.send({ type: 'ctl', id: 7, call: { type: 'ctl', args: ['add_vhost', 'shop'] } });
  const [change, reply] = updates.slice(-2);
  expect(change).toMatchObject({ amended: true, lab: { definitions: { vhosts: [{ name: '/' }, { name: 'shop' }] } } });
  expect(reply.reply).toMatchObject({ id: 7, answer: { stdout: 'Adding vhost "shop" ...\n' } });
  const vhostCount = (labCount) => {
    engine.send({ type: 'input', input: { type: 'edit', lab }, labCount });
    return engine.live.world.cluster.nodes.get('rabbit@node1').metadata.vhosts.size;
  };
  expect([vhostCount(0), vhostCount(1)]).toEqual([2, 1]);
});

test('definitions go out and come in through the caller’s files', () => {
  const from = new Shell({ definitions: { queues: [queue('q', QUORUM)] } });
  from.type(CAP);
  const { file } = from.type('export_definitions out.json');
  const to = new Shell();
  expect(to.type('import_definitions out.json')).toMatchObject({ wants: { path: file.path }, exitCode: 65 });
  to.type('import_definitions out.json', { input: file.text });
  expect(to.rows('list_queues name type policy')).toEqual(['q quorum cap']);
});

test('every command has help in both languages, and answers whatever words it is given', () => {
  const words = ['q', '', 'rabbit@node2', '{}', '__proto__', 'null', '-1', 'guest', 'all'];
  const shell = new Shell({ profile: '3.13', nodes: nodes(2), definitions: { queues: [queue('q', QUORUM)] } });
  for (const [name, { words: slots = [], rest }] of COMMANDS) {
    const [english, chinese] = ['en', 'zh-CN'].map((language) => shell.type(`help ${name}`, { language }).stdout);
    expect(english).toContain(`[--quiet] ${name}`);
    expect(english + chinese).not.toContain('ctl.');
    expect(chinese).not.toBe(english);
    for (const [index] of words.entries()) {
      const given = Array.from(
        { length: slots.length + (rest ? index % 2 : 0) },
        (_, at) => `'${words[(index + 2 * at) % words.length]}'`,
      );
      const { exitCode, stderr } = shell.type([name, ...given].join(' '));
      expect(exitCode === 0, `${name} ${given}`).toBe(stderr === '');
    }
    shell.type('start_app');
  }
});
