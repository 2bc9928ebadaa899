import { describe, test } from 'vitest';
import { expectTranscript } from '../transcript';
import { CLUSTER, filled } from './openings';

const NOT_EMPTY = "channel.close 406 PRECONDITION_FAILED - queue 'q' in vhost '/' not empty";

describe.each(['stop', 'kill'])('on 3.13, after a %s of its home', (fault) => {
  test('a transient queue is gone at once, and its name is free', () => {
    expectTranscript(`
      ${CLUSTER}
      P@1 queue.declare q
      P connection.close
      ${fault} 1
      A@2 queue.declare q passive
      > A: channel.close 404 NOT_FOUND - no queue 'q' in vhost '/'
      B@2 queue.declare q
      B basic.publish q m0 confirm
      > B: basic.ack m0
    `);
  });

  test('a durable queue nacks, and is not taken for empty', () => {
    expectTranscript(`${filled()}
      ${fault} 1
      A@2 basic.publish q n0 confirm
      > A: basic.nack n0
      A queue.delete q ifEmpty
      > A: ${NOT_EMPTY}
    `);
  });
});

test('a mirrored queue whose leader stopped, and was not replaced, can be deleted but not if-empty', () => {
  expectTranscript(`${filled()}
    policy ha q ha-mode=all
    stop 1
    A@2 queue.delete q ifEmpty
    > A: ${NOT_EMPTY}
    B@2 queue.delete q
    > 0
    start 1
    B queue.declare q passive
    > B: channel.close 404 NOT_FOUND - no queue 'q' in vhost '/'
  `);
});
