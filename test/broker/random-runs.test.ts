import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queueContents } from '../../core/control/live';
import { eventsAfter } from '../../core/insight/trace';
import { expectEveryCopyAccountedFor } from '../conformance/in-process/copy-invariant';
import { Player, VHOST } from '../conformance/in-process/player';
import { playRandom, randomSteps } from './random-steps';

const pace = fc.constantFrom(0, 10);

function played(steps, paceMs) {
  const player = new Player({ paceMs });
  const tags = new Map();
  for (const step of steps) playRandom(player, tags, step);
  return { player, tags };
}

test('whatever clients and the node do, every copy ends exactly once', () => {
  fc.assert(
    fc.property(randomSteps, pace, (steps, paceMs) => expectEveryCopyAccountedFor(played(steps, paceMs).player.world)),
    { seed: 1, numRuns: 200 },
  );
}, 30_000);

test('a copy of a world runs on exactly as the original does', () => {
  const trace = ({ world }) => JSON.stringify([...eventsAfter(world.trace, 0)]);
  fc.assert(
    fc.property(randomSteps, randomSteps, pace, (before, after, paceMs) => {
      const { player, tags } = played(before, paceMs);
      const [fork, forkTags] = [player.fork(), new Map(tags)];
      // One after the other, so that anything that they share and change would show.
      for (const step of after) playRandom(player, tags, step);
      for (const step of after) playRandom(fork, forkTags, step);
      expect(trace(fork)).toBe(trace(player));
    }),
    { seed: 2, numRuns: 40 },
  );
}, 30_000);

test.each([
  { 'x-max-priority': 9 },
  { 'x-queue-type': 'quorum' },
  { 'x-queue-type': 'quorum', 'x-delivery-limit': -1 },
])('a queue with %j shows its ready messages in the order in which it delivers them', (table) => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(9), { minLength: 6, maxLength: 20 }),
      fc.shuffledSubarray([1, 2, 3, 4, 5]),
      (priorities, requeued) => {
        const player = new Player();
        player.play({ op: 'queue.declare', queue: 'a', durable: true, arguments: table });
        for (const [index, priority] of priorities.entries()) {
          player.play({ op: 'basic.publish', routingKey: 'a', body: `m${index}`, properties: { priority } });
        }
        for (let taken = 0; taken < 5; taken++) player.play({ op: 'basic.get', queue: 'a' });
        for (const deliveryTag of requeued) player.play({ op: 'basic.reject', deliveryTag, requeue: true });

        const { ready, readyCount, unackedCount } = queueContents(player.world, VHOST, 'a', 8);
        const delivered = player.play({ op: 'drain', queue: 'a' }).reply.messages.map(({ body }) => body);
        expect(ready.map(({ message }) => message.body)).toEqual(delivered.slice(0, 8));
        expect([readyCount, unackedCount]).toEqual([delivered.length, 5 - requeued.length]);
      },
    ),
    { seed: 3, numRuns: 40 },
  );
});
