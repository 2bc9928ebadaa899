import type { RaftMessage } from '../../../cluster/raft/state';
import type { Signal } from '../queue-type';
import { type Order, enqueueAt } from './machine';

/** What a learner should see of a message between members. The rest takes no time, but overtakes nothing. */
export function signalOf(message: RaftMessage<Order>): Signal | undefined {
  switch (message.type) {
    case 'append': {
      const last = message.entries.at(-1);
      return last && { kind: 'append', index: last.index, messageId: enqueueAt(last)?.envelope.message.id };
    }
    case 'appended':
      return { kind: 'appended', index: message.index };
    case 'snapshot':
      return { kind: 'snapshot', index: message.snapshot.index };
    case 'pre-vote':
    case 'request-vote':
      return { kind: message.type };
    case 'pre-vote-reply':
      return message.granted ? { kind: 'pre-vote-granted' } : undefined;
    case 'vote':
      return { kind: message.granted ? 'vote-granted' : 'vote-refused' };
    case 'mismatch':
    case 'commit':
    case 'take-over':
      return undefined;
  }
}
