import { addMember, handOver, mayChangeMembers, removeMember } from '../../../cluster/raft/leader';
import { type MemberId, peersOf } from '../../../cluster/raft/state';
import type { Command, Step } from '../queue-type';
import { type Here, type PeerMessage, canReach, nodeOfMember, note } from './state';

// The definitions say on which nodes a queue has a process, and the leader brings the Raft group into line with that.

export const nodesOf = ({ queue }: Step): readonly string[] => queue.members ?? [];

export function post({ step }: Here, node: string, body: PeerMessage): void {
  if (node !== step.node && canReach(step, node)) step.effects.push({ type: 'peer', node, body });
}

const memberOn = ({ member }: Here, node: string): MemberId | undefined =>
  member.raft.membership.members.find((id) => nodeOfMember(id) === node);

export function askWhoIsThere(here: Here): void {
  for (const node of nodesOf(here.step)) if (memberOn(here, node) === undefined) post(here, node, { type: 'who' });
}

function dismiss({ member: { raft }, turn }: Here, id: MemberId): void {
  if (id !== raft.disk.id) return removeMember(raft, id, turn);
  for (const peer of peersOf(raft)) if (raft.successor === undefined) handOver(raft, peer, turn);
}

/** The group is as it should be, so the processes that it has left behind can go. */
function settleDown({ type, member, step }: Here, isWanted: (node: string) => boolean): void {
  const { leaving, locals } = member.stored.account;
  const gone = nodesOf(step).filter((node) => !isWanted(node));
  for (const node of gone) {
    if (locals.has(node)) type.closeLocal?.(locals.get(node), step);
    locals.delete(node);
  }
  if (gone.length > 0) step.effects.push({ type: 'set-members', members: nodesOf(step).filter(isWanted) });
  leaving.clear();
  member.present.clear();
}

/** Makes the next change that is wanted, if this member may make one now, and says whether it did. */
export function regroup(here: Here): boolean {
  const { member, step, turn } = here;
  const { raft, present } = member;
  const { membership } = raft;
  const { leaving } = member.stored.account;
  const isWanted = (node: string): boolean => step.nodes.has(node) && !leaving.has(node);
  if (present.size === 0 && leaving.size === 0 && nodesOf(step).every((node) => step.nodes.has(node))) return false;
  if (!mayChangeMembers(raft) || raft.successor !== undefined) return false;
  // The member of a node that has lost its disk must go before the node can join again.
  const isStale = (id: MemberId): boolean => (present.get(nodeOfMember(id)) ?? id) !== id;
  // Those that are gone for good go first, or they might be left as half of the group.
  const unwanted =
    membership.members.findLast((id) => !step.nodes.has(nodeOfMember(id)) || isStale(id)) ??
    membership.members.findLast((id) => !isWanted(nodeOfMember(id)));
  const isNew = (node: string): boolean => isWanted(node) && nodesOf(step).includes(node) && !memberOn(here, node);
  const [, newcomer] = [...present].find(([node]) => isNew(node)) ?? [];
  if (unwanted !== undefined) dismiss(here, unwanted);
  else if (newcomer !== undefined) addMember(raft, newcomer, turn);
  else settleDown(here, isWanted);
  return raft.membership !== membership || turn.outputs.length > 0;
}

export function noteMembers(here: Here, members: readonly MemberId[]): void {
  const { account } = here.member.stored;
  const added = members.find((id) => !account.members.includes(id));
  const changed = added ?? account.members.find((id) => !members.includes(id));
  account.members = members;
  if (changed) note(here, { type: 'member', change: added ? 'added' : 'removed' }, nodeOfMember(changed));
}

export function receiveWish(here: Here, { change, node }: Command<'regroup'>): void {
  const { member, step, turn } = here;
  const { leaving } = member.stored.account;
  const nodes = nodesOf(step);
  const id = memberOn(here, node);
  const isStaying = (other: string): boolean => step.nodes.has(other) && !leaving.has(other);
  if (change === 'lead') {
    if (id !== undefined && member.raft.successor === undefined) handOver(member.raft, id, turn);
  } else if (change === 'add') {
    leaving.delete(node);
    if (!nodes.includes(node)) step.effects.push({ type: 'set-members', members: [...nodes, node] });
  } else if (member.raft.membership.members.some((other) => other !== id && isStaying(nodeOfMember(other)))) {
    leaving.add(node);
  } else {
    note(here, { type: 'member', change: 'refused', reason: 'last-member' }, node);
  }
}
