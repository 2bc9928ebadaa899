import { propose } from '../../../cluster/raft/leader';
import { entriesFrom, lastIndex } from '../../../cluster/raft/log';
import { copyState } from '../../../sim/copy';
import { isSame } from '../../../sim/same';
import type { Submission } from '../queue-type';
import { tellUntold } from './account';
import { type Order, orderAt, trackCallers } from './machine';
import { askWhoIsThere } from './regrouping';
import { type Here, canReach, note } from './state';

// What the leader puts in the log.

export function order({ member: { raft, callers }, turn }: Here, command: Order): void {
  if (!callers || raft.role !== 'leader') return;
  trackCallers(callers, command);
  propose(raft, { type: 'command', command }, turn);
}

/** Logs each node that has gone, come back or restarted, of those that have used the queue. */
export function reviewNodes(here: Here): void {
  const { member, step } = here;
  if (!member.callers) return;
  tellUntold(member.stored.account, step);
  for (const [node, { sender, away }] of member.callers) {
    const firstPid = canReach(step, node) ? step.nodes.get(node)?.memory?.firstPid : undefined;
    if (firstPid !== (away ? undefined : sender)) order(here, { type: 'node', node, firstPid });
  }
}

export function takeOffice(here: Here): void {
  const { member, step } = here;
  const { disk } = member.raft;
  const callers = copyState(disk.machine.callers);
  let { config } = disk.machine;
  for (const logged of entriesFrom(disk, disk.appliedIndex + 1).map(orderAt)) {
    trackCallers(callers, logged);
    if (logged?.type === 'configure') config = logged.config;
  }
  member.callers = callers;
  member.stored.account.term = Math.max(member.stored.account.term, disk.term);
  step.effects.push({ type: 'lead', term: disk.term });
  if (!isSame(config, step.queue.config)) order(here, { type: 'configure', config: step.queue.config });
  reviewNodes(here);
  askWhoIsThere(here);
}

/** A channel's global prefetch can change, and what is in the log must not. */
function fixed(submission: Submission): Submission {
  const { command } = submission;
  if (command.type !== 'consume') return submission;
  const subscription = { ...command.subscription, limiter: { ...command.subscription.limiter } };
  return { ...submission, command: { ...command, subscription } };
}

/** Only the next in line is logged, so a command that is sent to one leader after another takes effect once. */
export function receiveSubmission(here: Here, submission: Submission): void {
  const { raft, callers } = here.member;
  const { node, sender, serial, command } = submission;
  if (!callers || raft.successor !== undefined) return;
  if ((callers.get(node)?.sender ?? sender) !== sender) order(here, { type: 'node', node, firstPid: sender });
  if (serial !== (callers.get(node)?.nextSerial ?? 0)) {
    const applied = raft.disk.machine.callers.get(node);
    if (applied?.sender === sender && serial < applied.nextSerial)
      here.step.effects.push({ type: 'taken', submission });
    return;
  }
  if (command.type === 'enqueue' && raft.progress.size > 0) {
    const { copyId, envelope } = command;
    const { disk } = raft;
    note(here, { type: 'logged', copyId, message: envelope.message, index: lastIndex(disk) + 1, term: disk.term });
  }
  order(here, { type: 'submission', submission: fixed(submission) });
}
