import type { AmqpError } from '../../amqp/errors';
import type { ClientMethod } from '../../amqp/methods';
import { schedule } from '../../sim/clock';
import type { World } from '../../world';
import type { Channel } from './channel';

/** Holds a method until a node comes back or the time is up. Then it fails with `error`, or with none has a last try. */
export function stall(world: World, channel: Channel, asked: ClientMethod, forMs: number, error?: AmqpError): void {
  // The copy tells another attempt at this method from a like one that comes later.
  if (channel.deadline?.method !== asked) channel.deadline = { method: { ...asked }, atMs: world.nowMs + forMs };
  const { ref, deadline } = channel;
  channel.stalled = { method: deadline.method, error: error && { ...error, afterMs: undefined } };
  schedule(world, Math.max(deadline.atMs, world.nowMs), {
    to: 'node',
    type: 'channel',
    node: ref.node,
    channel: ref,
    notice: { type: 'time-up' },
  });
}

export const isOverdue = ({ nowMs }: World, { deadline }: Channel, method: ClientMethod): boolean =>
  deadline?.method === method && nowMs >= deadline.atMs;
