import type { ReplicaState } from '../../../control/views';
import { classic } from '../classic/classic';
import { storedCount, storedEntries } from '../classic/store';
import { viewEntries } from '../entry';
import type { Effect, QueueCommand, QueueType, Step } from '../queue-type';
import { endWith, hearMirror, heldBy, placeMirrors, serve, synchronise, takeSubmission } from './leader';
import { createMirror, hearLeader, isSynchronised } from './mirror';
import { lead, makeWay, promote, reviewLeader } from './promotion';
import type { Leader, Mirror, Replica, Stored, ToLeader, ToMirror } from './state';

function applyToLeader(replica: Replica, leader: Leader, command: QueueCommand, step: Step): void {
  switch (command.type) {
    case 'submit':
      return takeSubmission(leader, command.submission, step);
    case 'sync':
      return synchronise(leader, step);
    case 'peer':
      hearMirror(leader, command.node, command.body as ToLeader, step);
      return makeWay(replica, leader, step);
    case 'peer-up':
    case 'peer-down':
    case 'reconfigure':
      if (step.queue.members) serve(leader, command, step);
      else classic.apply(leader.queue, command, step);
      if (step.effects.some(({ type }) => type === 'deleted')) return;
      placeMirrors(leader, false, step);
      return makeWay(replica, leader, step);
    default:
      return step.queue.members ? serve(leader, command, step) : classic.apply(leader.queue, command, step);
  }
}

function applyToMirror(replica: Replica, mirror: Mirror, command: QueueCommand, step: Step): void {
  if (command.type === 'peer-down') reviewLeader(replica, mirror, command.how, step);
  else if (command.type === 'delete') endWith([{ type: 'deleted', cause: command.cause }], step);
  else if (command.type === 'peer') {
    const news = command.body as ToMirror;
    if (news.type !== 'take-over') hearLeader(mirror, command.node, news, step);
    else if (mirror.term === step.queue.term) promote(replica, mirror, step);
  }
}

function start(store: Stored['store'], step: Step): Replica {
  const replica: Replica = { role: createMirror(), stored: { store: undefined } };
  const { queue, node } = step;
  if (queue.leader !== node) return replica;
  lead(replica, store ? classic.recover(store, step) : classic.create(queue, step, true), step);
  return replica;
}

function halt({ role }: Replica, orderly: boolean, step: Step): void {
  if (role.is === 'mirror') return;
  if (!step.queue.members) return classic.halt?.(role.queue, orderly, step);
  // Mirrors keep a queue alive that would go with its node.
  if (role.mirrors.size > 0) {
    return classic.halt?.(role.queue, orderly, { ...step, queue: { ...step.queue, autoDelete: false }, effects: [] });
  }
  // It is for the audit to find out which messages are lost.
  const effects: Effect[] = [];
  classic.halt?.(role.queue, orderly, { ...step, effects });
  step.effects.push(...effects.filter(({ type }) => type !== 'dropped'));
}

function mirrorState(mirror: Mirror): ReplicaState {
  if (isSynchronised(mirror)) return { role: 'mirror', synchronised: true };
  const shortfall = { held: mirror.entries.size, lacking: mirror.missing.size };
  return { role: 'mirror', synchronised: false, shortfall };
}

/** The classic queue as a node runs it: alone, or under an `ha-mode` policy as a leader or a mirror. */
export const mirrorable: QueueType<Replica, Stored> = {
  capabilities: { ...classic.capabilities, mayBeMirrored: true },
  create: (_queue, step) => start(undefined, step),
  recover: ({ store }, step) => start(store, step),
  apply(replica, command, step) {
    const { role } = replica;
    if (role.is === 'leader') applyToLeader(replica, role, command, step);
    else applyToMirror(replica, role, command, step);
  },
  stored: ({ stored }) => stored,
  halt,
  lose: ({ store }, cause, step) => store && classic.lose(store, cause, step),
  holdings(stored, replica) {
    if (replica) return replica.role.is === 'leader' ? heldBy(replica.role) : replica.role.entries.values();
    return stored?.store ? storedEntries(stored.store) : [];
  },
  replica(stored, replica, { members }) {
    if (replica?.role.is === 'mirror') return mirrorState(replica.role);
    const role = !members ? 'home' : (replica ?? stored?.store) ? 'leader' : 'mirror';
    if (replica || role === 'mirror') return { role };
    return { role, storedCount: stored?.store ? storedCount(stored.store) : 0 };
  },
  isInUse: ({ role }) => role.is === 'mirror' || classic.isInUse(role.queue),
  wouldRefuse: ({ role }, message, config, burst) =>
    role.is === 'leader' && Boolean(classic.wouldRefuse?.(role.queue, message, config, burst)),
  view({ role }, limit, skipped) {
    if (role.is === 'leader') return classic.view(role.queue, limit, skipped);
    const ready = viewEntries(role.entries.values(), limit, skipped?.ready);
    return { readyCount: role.entries.size, unackedCount: 0, consumerCount: 0, ready, unacked: [] };
  },
};
