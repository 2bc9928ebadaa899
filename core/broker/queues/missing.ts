import type { World } from '../../world';
import type { ChannelRef } from '../channels/channel';
import { tellChannel } from '../links';
import type { QueueCommand } from './queue-type';

const CALLS = new Set<QueueCommand['type']>(['consume', 'cancel', 'get', 'count', 'purge', 'delete']);

/** Whether the channel waits for a reply to this command. */
export const isCall = ({ type }: QueueCommand): boolean => CALLS.has(type);

/** A queue that was deleted owes the publisher nothing, so a publish is acked. */
export function answerForDeleted(world: World, node: string, command: QueueCommand, from?: ChannelRef): void {
  if (!from) return;
  if (isCall(command)) tellChannel(world, node, from, { type: 'gone' });
  else if (command.type === 'enqueue' && command.sequence !== undefined) {
    tellChannel(world, node, from, { type: 'confirm', sequence: command.sequence, ack: true, node });
  }
}
