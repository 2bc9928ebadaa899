import { describe, expect, test } from 'vitest';
import { consumer, producer, start } from '../../run/labs';
import { expectTranscript } from '../transcript';
import { CLUSTER, farewell, filled, nodes } from './openings';

const mirrored = (flag = 'durable', policy = 'ha-mode=all') => `
  ${CLUSTER}
  policy ha q ${policy}
  P@1 queue.declare q ${flag}
  P basic.publish q m0 m1 m2 m3
  P basic.publish q t4 transient
  P connection.close`;

describe.each(['stop', 'kill'])('after a %s of a leader with synchronised mirrors', (fault) => {
  test.each([
    [2, 3],
    [3, 2],
  ])('the oldest mirror is promoted: node %i', (older, younger) => {
    expectTranscript(`${mirrored('durable', nodes(1, older))}
      policy ha q ha-mode=all ha-sync-mode=automatic
      ${fault} 1
      mirrors q
      > node${older} node${younger}
    `);
  });

  test.each(['durable', 'transient'])('a %s queue has lost nothing, and flags all that it had', (flag) => {
    expectTranscript(`${mirrored(flag)}
      A@2 basic.get q noAck
      > m0
      ${fault} 1
      A basic.publish q n0
      A drain q
      > m1(R) m2(R) m3(R) t4(R) n0
    `);
  });

  test('a consumer elsewhere gets again what it holds, and an old tag still acks', () => {
    expectTranscript(`${mirrored()}
      A@2 basic.consume q prefetch=2
      > A: basic.deliver m0
      > A: basic.deliver m1
      A basic.ack m0
      > A: basic.deliver m2
      B@1 connection.open
      ${fault} 1
      > A: basic.deliver m1(R)
      > A: basic.deliver m2(R)
      > B: ${farewell(fault)}
      A basic.ack m1
      > A: basic.deliver m3(R)
      A connection.close
      C@3 drain q
      > m2(R) m3(R) t4(R)
    `);
  });

  test('a consumer with x-cancel-on-ha-failover is cancelled, and keeps its channel', () => {
    expectTranscript(`${mirrored()}
      A@2 basic.consume q prefetch=1 x-cancel-on-ha-failover=true
      > A: basic.deliver m0
      ${fault} 1
      > A: basic.cancel
      A drain q
      > m0(R) m1(R) m2(R) m3(R) t4(R)
    `);
  });

  test('a publisher on another node has everything confirmed, and it is read in order, once', () => {
    const lab = start({
      profile: '3.13',
      nodes: [1, 2, 3].map((number) => ({ name: `rabbit@node${number}` })),
      policies: [{ name: 'ha', pattern: '', definition: { 'ha-mode': 'all' } }],
      clients: [producer({ confirms: true, nodes: ['rabbit@node3'] }), consumer({ workMs: 1 })],
    });
    lab.steer('c', 'stop');
    for (let count = 0; count < 40; count++) {
      if (count === 20) lab.node(fault);
      lab.publish();
      lab.wait(3);
    }
    lab.node('start');
    lab.steer('c', 'start');
    lab.wait(5000);
    const ids = (type) => lab.events(type).map(({ message }) => message.id);
    expect(lab.events('confirmed').map(({ ack }) => ack)).toEqual(Array(40).fill(true));
    expect(ids('worked')).toEqual(ids('published'));
  });

  test.each([
    ['ha-sync-mode=manual', 'basic.qos', 'node1(behind)'],
    ['ha-sync-mode=manual', 'queue.purge', 'node1'],
    ['ha-sync-mode=automatic', 'basic.qos', 'node1'],
  ])('the old leader comes back as the youngest mirror (%s, case %#)', (mode, method, returned) => {
    expectTranscript(`${mirrored('durable', `ha-mode=all ${mode}`)}
      ${fault} 1
      ${method === 'queue.purge' ? 'A@2 queue.purge q\n> 5' : '# It keeps its messages.'}
      start 1
      mirrors q
      > node2 node3 ${returned}
    `);
  });
});

const behind = (keys = '') => `${filled()}
  policy ha q ${`ha-mode=all ${keys}`.trim()}
  P@1 basic.publish q n0 n1 confirm
  > P: basic.ack n0
  > P: basic.ack n1
  P connection.close
  watch dropped`;

describe('a leader with only unsynchronised mirrors', () => {
  test.each([
    ['kill', ''],
    ['stop', 'ha-promote-on-shutdown=always'],
    ['kill', 'ha-promote-on-shutdown=always'],
  ])('is replaced after a %s %s, and what they lacked is lost for good', (fault, keys) => {
    expectTranscript(`${behind(keys)}
      A@2 basic.consume q prefetch=1
      > A: basic.deliver m0
      ${fault} 1
      > q: m0 dropped, unsynchronised-mirror
      > q: m1 dropped, unsynchronised-mirror
      > q: m2 dropped, unsynchronised-mirror
      > A: basic.deliver n0(R)
      # A still holds m0, and may yet process it.
      losses
      > 2 lost, unsynchronised-mirror
      mirrors q
      > node2 node3
      start 1
      A connection.close
      B@1 drain q
      > n0(R) n1(R)
    `);
  });

  const UNPROMOTED = [
    ['stop', '', 'm0 m1 m2 n0 n1'],
    ['stop', 'ha-promote-on-failure=when-synced', 'm0 m1 m2 n0 n1'],
    ['kill', 'ha-promote-on-failure=when-synced', 'm0(R) m1(R) m2(R) n0(R) n1(R)'],
  ];

  test.each(UNPROMOTED)('is not replaced after a %s %s, and leads again with everything', (fault, keys, read) => {
    expectTranscript(`${behind(keys)}
      ${fault} 1
      mirrors q
      > down
      start 1
      mirrors q
      > node1 node2(behind) node3(behind)
      A@2 drain q
      > ${read}
    `);
  });

  test.each(UNPROMOTED)('leaves clients waiting a minute after a %s %s', (fault, keys) => {
    const nack = '\n> C: basic.nack x0';
    expectTranscript(`${behind(keys)}
      A@2 basic.consume q prefetch=1
      > A: basic.deliver m0
      ${fault} 1
      B@2 queue.declare q passive
      > B: no answer to queue.declare
      C@2 basic.publish q x0 confirm
      > q: x0 dropped, queue-down${fault === 'stop' ? nack : ''}
      advance 59s
      advance 2s
      > A: basic.cancel
      > B: channel.close 404 NOT_FOUND - failed to perform operation on queue 'q' in vhost '/' due to timeout
      start 1${fault === 'kill' ? nack : ''}
    `);
  });
});

describe.each(['stop', 'kill'])('after a %s', (fault) => {
  test.each([
    [1, 'manual', 'node2 node3(behind)'],
    [1, 'automatic', 'node2 node3'],
    [2, 'manual', 'node1 node3(behind)'],
    [2, 'automatic', 'node1 node3'],
  ])('of node %i, exactly 2 with %s sync uses the third node, and keeps to it', (node, mode, placed) => {
    expectTranscript(`${mirrored('durable', nodes(1, 2))}
      policy ha q ha-mode=exactly ha-params=2 ha-sync-mode=${mode}
      ${fault} ${node}
      mirrors q
      > ${placed}
      start ${node}
      mirrors q
      > ${placed}
    `);
  });

  test('of a mirror’s node, a consumer sees nothing', () => {
    expectTranscript(`${mirrored()}
      A@3 basic.consume q prefetch=1
      > A: basic.deliver m0
      ${fault} 2
      A basic.ack m0
      > A: basic.deliver m1
    `);
  });

  test('of one of the named nodes, the other leads alone until it is back', () => {
    expectTranscript(`${mirrored('durable', nodes(1, 2))}
      ${fault} 1
      mirrors q
      > node2
      start 1
      mirrors q
      > node2 node1(behind)
    `);
  });
});
