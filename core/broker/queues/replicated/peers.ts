import { losePeer, receive, regainPeer, wake } from '../../../cluster/raft/raft';
import type { MemberId } from '../../../cluster/raft/state';
import type { PeerNews } from '../queue-type';
import { reviewNodes } from './leading';
import { askWhoIsThere, post } from './regrouping';
import { type Here, type PeerMessage, canReach, nodeOfMember } from './state';

// What a member hears from and about the other nodes.

function isThere({ member: { silent, present }, step }: Here, id: MemberId): boolean {
  const node = nodeOfMember(id);
  return canReach(step, node) && !silent.has(node) && (present.get(node) ?? id) === id;
}

/** Tells Raft of every member that is not there, which it may only just have learnt to be a member. */
export function reportAbsent(here: Here): void {
  const { raft } = here.member;
  const { successor, leader } = raft;
  for (const id of [...raft.membership.members, ...(leader === undefined ? [] : [leader])]) {
    if (!raft.unreachable.has(id) && !isThere(here, id)) losePeer(raft, id, here.turn);
  }
  // What was submitted while it tried to hand over has been ignored, and must come again.
  if (raft.successor !== successor) here.step.effects.push({ type: 'lead', term: raft.disk.term });
}

export function hearNews(here: Here, { type, node }: PeerNews): void {
  const { raft, silent, present } = here.member;
  if (type === 'peer-silent') silent.add(node);
  else silent.delete(node);
  if (type === 'peer-down') present.delete(node);
  if (type === 'peer-up') {
    for (const id of new Set([...raft.unreachable, ...raft.membership.members])) {
      if (nodeOfMember(id) === node && isThere(here, id)) regainPeer(raft, id, here.turn);
    }
    if (raft.role === 'leader') askWhoIsThere(here);
  }
  reportAbsent(here);
  reviewNodes(here);
}

export function hearPeer(here: Here, node: string, body: PeerMessage): void {
  const { member, turn } = here;
  const { raft } = member;
  const { id } = raft.disk;
  if (body.type === 'wake') return wake(raft, turn);
  if (body.type === 'present') {
    member.present.set(node, body.id);
    return reportAbsent(here);
  }
  if (body.type === 'who' || body.to !== id) return post(here, node, { type: 'present', id });
  const { membership, leader } = raft;
  receive(raft, body.from, body.message, turn);
  if (raft.membership !== membership || raft.leader !== leader) reportAbsent(here);
}
