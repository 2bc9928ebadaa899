import type { Parting } from '../../../cluster/tasks';
import { append } from '../../../sim/log';
import { classic } from '../classic/classic';
import type { ClassicQueue } from '../classic/state';
import { createStore } from '../classic/store';
import type { Step } from '../queue-type';
import { createLeader, heldBy, placeMirrors, successorOf, tellMirrors } from './leader';
import { createMirror, isSynchronised } from './mirror';
import { type Leader, type Mirror, type Replica, report } from './state';

export function lead(replica: Replica, queue: ClassicQueue, step: Step): void {
  replica.role = createLeader(queue);
  replica.stored.store = queue.store;
  placeMirrors(replica.role, true, step);
}

/** A mirror cannot know what was delivered, so it reads its messages as a queue does after a crash: all redelivered. */
export function promote(replica: Replica, mirror: Mirror, step: Step): void {
  const whole = isSynchronised(mirror);
  report(step, step.node, whole ? 'promoted' : 'promoted-unsynchronised');
  const store = createStore(true);
  for (const entry of [...mirror.entries.values()].sort((a, b) => a.position - b.position)) {
    append(store.written, entry);
  }
  for (const { sequence, to, copyId } of mirror.confirms) {
    step.effects.push({ type: 'confirm', sequence, ack: !mirror.missing.has(copyId), to });
  }
  lead(replica, classic.recover(store, step), step);
  step.effects.push({ type: 'audit', cause: whole ? 'node-down' : 'unsynchronised-mirror' });
}

/** Follows the loss of any node. If the leader is gone, it is the oldest mirror that decides. */
export function reviewLeader(replica: Replica, mirror: Mirror, how: Parting, step: Step): void {
  const { queue, node, peers, effects } = step;
  const { leader, term } = mirror;
  if (leader === undefined || peers.has(leader) || term !== queue.term) return;
  if (queue.members?.find((member) => member === node || peers.has(member)) !== node) return;
  if (isSynchronised(mirror) || queue.config.mirroring?.promotesUnsynchronised[how]) {
    return promote(replica, mirror, step);
  }
  report(step, node, 'not-promoted');
  effects.push(queue.durable ? { type: 'set-members', members: [leader] } : { type: 'deleted', cause: 'node-down' });
  effects.push({ type: 'audit', cause: 'node-down' });
}

/** It stays on as the oldest mirror, until its successor has taken over and sent it away. */
export function makeWay(replica: Replica, leader: Leader, step: Step): void {
  const successor = successorOf(leader, step);
  if (successor === undefined) return;
  const { confirms } = leader;
  replica.role = { ...createMirror(heldBy(leader)), leader: successor, term: step.queue.term, confirms };
  step.effects.push({ type: 'lead', term: undefined });
  tellMirrors([successor], { type: 'take-over' }, step);
}
