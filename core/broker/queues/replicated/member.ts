import { takeCommitted } from '../../../cluster/raft/log';
import type { LogEntry, Output, Role } from '../../../cluster/raft/state';
import { tell, tellUntold, withdrawDeliveries } from './account';
import { takeOffice } from './leading';
import { type Machine, type Order, applyEntry, enqueueAt, orderAt } from './machine';
import { noteMembers } from './regrouping';
import { signalOf } from './signals';
import { type Here, canReach, nodeOfMember, note } from './state';

// Carries out what Raft asks for, and applies what it has committed.

function changeRole(here: Here, role: Role, term: number): void {
  const { member, step } = here;
  if (member.raft.membership.members.length > 1) note(here, { type: 'role', role, term });
  if (role === 'leader') return takeOffice(here);
  if (member.callers) step.effects.push({ type: 'lead', term: undefined });
  member.callers = undefined;
}

function perform(here: Here, output: Output<Order, Machine>): void {
  const { member, step } = here;
  switch (output.type) {
    case 'send': {
      const { to, message } = output;
      const node = nodeOfMember(to);
      const body = { type: 'raft', from: member.raft.disk.id, to, message };
      if (canReach(step, node)) step.effects.push({ type: 'peer', node, body, shown: signalOf(message) });
      return;
    }
    case 'wake': {
      const command = { type: 'peer', node: step.node, body: { type: 'wake' } } as const;
      step.effects.push({ type: 'set-timer', atMs: output.atMs, command });
      return;
    }
    case 'role':
      return changeRole(here, output.role, output.term);
    case 'truncated':
      for (const entry of output.entries) {
        const enqueue = enqueueAt(entry);
        if (!enqueue) continue;
        const { copyId, envelope } = enqueue;
        note(here, { type: 'overwritten', copyId, message: envelope.message, index: entry.index });
      }
  }
}

function noteCommit(here: Here, entry: LogEntry<Order>): void {
  const { progress } = here.member.raft;
  const enqueue = enqueueAt(entry);
  if (!enqueue || progress.size === 0) return;
  const { index } = entry;
  const { copyId, envelope } = enqueue;
  const holders = [here.step.node];
  for (const [id, { matchIndex }] of progress) if (matchIndex >= index) holders.push(nodeOfMember(id));
  note(here, { type: 'committed', copyId, message: envelope.message, index, holders, memberCount: progress.size + 1 });
}

/** Only the member that applies an entry first has its effects. That is always a leader, as it knows of a commit first. */
function applyCommitted(here: Here, entry: LogEntry<Order>): void {
  const { type, member, step } = here;
  const { account } = member.stored;
  const { machine } = member.raft.disk;
  const order = orderAt(entry);
  const submission = order?.type === 'submission' ? order.submission : undefined;
  const isFirst = entry.index > account.appliedIndex;
  if (isFirst) {
    account.appliedIndex = entry.index;
    account.machine = machine;
    noteCommit(here, entry);
    if (entry.content.type === 'members') noteMembers(here, entry.content.members);
    if (order?.type === 'node' && order.firstPid === undefined) withdrawDeliveries(account, order.node, step);
  }
  // Its predecessor may have applied entries since it took office.
  if (entry.content.type === 'new-term' && member.callers) tellUntold(account, step);
  if (submission && member.callers) step.effects.push({ type: 'taken', submission });
  for (const effect of applyEntry(type, machine, entry, step, { local: member.local, latest: account.machine.state })) {
    const isLocal = effect.type === 'deliver' && type.capabilities.localCommands?.includes('consume');
    if (isFirst || isLocal) tell(account, effect, submission?.from, step);
    // Nothing comes after the end of the queue.
    if (isFirst && effect.type === 'deleted') member.raft.commitIndex = entry.index;
  }
}

export function drive(here: Here): void {
  const { outputs } = here.turn;
  for (;;) {
    for (let output = outputs.shift(); output; output = outputs.shift()) perform(here, output);
    const entry = takeCommitted(here.member.raft);
    if (!entry) return;
    applyCommitted(here, entry);
  }
}
