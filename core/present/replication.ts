import type { ReplicaEvent, ReplicatedMessageEvent } from '../insight/replication-events';
import type { EventView } from '../insight/views';
import type { EventWords, Say } from './phrase';

export function wordReplicatedMessage(
  event: Extract<EventView, { type: ReplicatedMessageEvent['type'] }>,
  say: Say,
): EventWords {
  const values = {
    node: event.node,
    ...(event.type === 'resent' ? { to: event.leader } : { index: event.index }),
    ...(event.type === 'committed' && { held: event.holders.length, members: event.memberCount }),
  };
  return { text: say(`replication.${event.type}.text`, values), detail: say(`replication.${event.type}.why`, values) };
}

export function wordReplicaEvent(event: ReplicaEvent, say: Say): EventWords {
  const { node, queue } = event;
  switch (event.type) {
    case 'role':
      return {
        text: say(`replication.role.${event.role}.text`, { node, queue }),
        detail: say(`replication.role.${event.role}.why`, { term: event.term }),
      };
    case 'mirror':
      return {
        text: say(`mirroring.mirror.${event.change}.text`, { node, queue }),
        detail: say(`mirroring.mirror.${event.change}.why`),
      };
    case 'member':
      return {
        text: say(`replication.member.${event.change}`, { node, queue }),
        ...(event.change === 'refused' && { detail: say(`replication.refusal.${event.reason}`, { node }) }),
      };
    case 'signal':
      return wordSignal(event, say);
  }
}

/** The cluster view numbers its boxes by message, so an entry comes with its message, or with a word on the difference. */
function wordSignal(
  { kind, node, queue, to, index, messageId }: ReplicaEvent & { type: 'signal' },
  say: Say,
): EventWords {
  const values = { node, queue, to, index: index ?? 0 };
  if (kind === 'append' && messageId !== undefined) {
    const key = index === undefined ? 'replication.carried' : 'replication.carriedEntry';
    return { text: say(key, { ...values, id: messageId }) };
  }
  const text = say(`replication.signal.${kind}`, values);
  return index === undefined ? { text } : { text, detail: say('replication.numbering') };
}
