import { describe, expect, test } from 'vitest';
import { createMessage } from '../../core/amqp/message';
import { sendToNode } from '../../core/wire';
import { expectEveryCopyAccountedFor } from '../conformance/in-process/copy-invariant';
import { withDefaults } from '../conformance/in-process/frames';
import RECORDED from './nodes-down.json';
import {
  LISTEN_SECONDS,
  LOOK,
  PROBES,
  RETURN_SECONDS,
  SETTLE_SECONDS,
  SITUATIONS,
  STEP_SECONDS,
  describeFrame,
  describeLate,
  describeLook,
  setUp,
} from './real/probes.mjs';
import { Stage } from './stage';
import { play } from './transcript';

function send(stage, caller, { is, body, routingKey, ...fields }) {
  if (is === 'channel.open') return sendToNode(stage.world, caller.socket, 2, { is });
  if (is !== 'basic.publish') return caller.send(withDefaults(is, fields));
  const id = ++stage.world.ids.message;
  const message = createMessage({ id, exchange: '', routingKey, properties: { deliveryMode: 2 }, body });
  caller.send({ is, message, ...fields });
}

function prepared(stage, name, via, steps) {
  const caller = stage.caller(name, via);
  caller.published = [];
  // Any method opens the channel.
  for (const step of [{ is: 'channel.flow', active: true }, ...steps]) {
    send(stage, caller, step);
    stage.advance(0);
  }
  return caller;
}

function answersTo(probe, { action, nodes }) {
  const stage = new Stage();
  play(stage, 'cluster 3');
  prepared(stage, 'Maker', probe.via, [...setUp(probe), { is: 'connection.close' }]);
  const caller = prepared(stage, 'Prober', 1, probe.before);
  stage.advance(SETTLE_SECONDS * 1000);

  const answers = [];
  let afterMs = 0;
  const noting = (describe) => (method) => answers.push(describe({ ...method, body: method.message?.body }));
  caller.onMethod = noting((frame) => describeFrame(frame, afterMs));
  play(stage, `${action} ${nodes.join(' ')}`);
  stage.advance(SETTLE_SECONDS * 1000);
  send(stage, caller, probe.step);
  for (stage.advance(0); afterMs < LISTEN_SECONDS * 1000; stage.advance(STEP_SECONDS * 1000)) {
    afterMs += STEP_SECONDS * 1000;
  }

  caller.onMethod = noting(describeLate);
  play(stage, `start ${nodes.join(' ')}`);
  stage.advance(RETURN_SECONDS * 1000);

  const looker = prepared(stage, 'Looker', 1, []);
  caller.onMethod = looker.onMethod = noting((frame) => describeLook(frame, probe));
  send(stage, looker, LOOK);
  stage.advance(STEP_SECONDS * 1000);
  expectEveryCopyAccountedFor(stage.world);
  return answers;
}

/** RabbitMQ's minute of retries takes longer on a busy host, and it lays out an Erlang term by the length of its names. */
const roughly = (answers) =>
  answers
    .map((answer) => answer.replace(/after (75|90|105) s/, 'after 60 s').replace(/(\{timeout,).*/s, '$1'))
    .join(' | ');

const GONE = " | afterwards: channel.close 404 NOT_FOUND - no queue 'q' in vhost '/'";

/** Where docs/fidelity.md says that Warren differs: in which rows, what RabbitMQ has, and what Warren has instead. */
const DIFFERENCES = [
  // What timed out took effect later, as node 1 was the leader and had it in its log.
  [/2 and 3.*classic on node 1: queue.delete$/, GONE, ''],
  [/2 and 3.*classic on node 3: queue.delete$/, GONE, ' | afterwards: 2 ready'],
  [/2 and 3 stopped.*classic on node 3: queue.delete if-empty/, GONE, ' | afterwards: 2 ready'],
  [/2 and 3.*quorum led by node 1: queue.purge/, '0 ready', '2 ready'],
  [/stream.*basic.recover/, 'basic.deliver m1 | basic.recover-ok', 'basic.recover-ok | basic.deliver m1'],
];

describe.each(Object.keys(SITUATIONS))('with %s', (name) => {
  test.each(PROBES.map((probe) => [probe.id, probe]))('%s', (id, probe) => {
    const recorded = roughly(RECORDED[name][id]);
    const [, rabbit = '', warren = ''] = DIFFERENCES.find(([rows]) => rows.test(`${name}, ${id}`)) ?? [];
    expect(recorded).toContain(rabbit);
    expect(roughly(answersTo(probe, SITUATIONS[name]))).toBe(recorded.replace(rabbit, warren));
  });
});
