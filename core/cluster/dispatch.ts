import { receiveDirectReply } from '../broker/channels/direct-reply-to';
import { receiveNotice } from '../broker/channels/inbox';
import { receiveFrame, receiveHangUp } from '../broker/connections/frames';
import { receiveDeadLetter } from '../broker/queues/dead-letter';
import { receiveKeptLetter } from '../broker/queues/forwarding';
import { expireIfUnused, receiveCommand } from '../broker/queues/process';
import type { NodeTask, World } from '../world';

export function handleNodeTask(world: World, task: NodeTask): void {
  switch (task.type) {
    case 'frame':
      return receiveFrame(world, task.socket, task.channel, task.method);
    case 'queue':
      return receiveCommand(world, task.queue, task.command, task.from);
    case 'channel':
      return receiveNotice(world, task.channel, task.notice);
    case 'hang-up':
      return receiveHangUp(world, task.socket);
    case 'dead-letter':
      return receiveDeadLetter(world, task.letter);
    case 'kept-letter':
      return receiveKeptLetter(world, task.queue, task.copyId);
    case 'direct-reply':
      return receiveDirectReply(world, task.reply);
    case 'queue-expiry':
      return expireIfUnused(world, task.queue);
  }
}
