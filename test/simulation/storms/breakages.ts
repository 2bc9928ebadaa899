import { tellChannel } from '../../../core/broker/links';
import { enqueueAt, orderAt } from '../../../core/broker/queues/replicated/machine';
import { entryAt } from '../../../core/cluster/raft/log';
import { createDurable } from '../../../core/cluster/raft/raft';
import { diskKey } from '../../../core/cluster/state';
import { copyState } from '../../../core/sim/copy';

// Three ways to get Raft wrong. Each reaches into the world straight after an event, so the product needs no switch.

function storedAt({ cluster }, { node, vhost, queue }) {
  const { metadata, disk } = cluster.nodes.get(node);
  const known = metadata.vhosts.get(vhost)?.queues.get(queue);
  return known && disk.queues.get(diskKey(known.ref));
}

/** The leader confirms a message as soon as its own log has it. */
export function confirmBeforeCommit(world, event) {
  const stored = event.type === 'logged' && storedAt(world, event);
  const entry = stored && entryAt(stored.member, event.index);
  const sequence = entry ? enqueueAt(entry)?.sequence : undefined;
  if (sequence === undefined) return;
  const { from } = orderAt(entry).submission;
  tellChannel(world, event.node, from, { type: 'confirm', sequence, ack: true, node: event.node });
}

/** A member forgets each vote that it casts, for itself or for another. */
export function voteTwice(world, event) {
  const hasVoted = event.type === 'role' ? event.role === 'candidate' : event.kind === 'vote-granted';
  const stored = hasVoted && storedAt(world, event);
  if (stored) stored.member.votedFor = undefined;
}

/** A node that goes down keeps its terms, its votes and who the members are, but none of its logs. */
export function forgetLog({ cluster }, { type, node, change }) {
  if (type !== 'node' || (change !== 'killed' && change !== 'stopped')) return;
  for (const stored of cluster.nodes.get(node)?.disk.queues.values() ?? []) {
    if (!stored.account) continue;
    const { id, term, votedFor, membership } = stored.member;
    const empty = createDurable(id, copyState(stored.account.founding.snapshot));
    stored.member = { ...empty, term, votedFor, membership };
  }
}
