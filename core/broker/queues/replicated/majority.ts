import type { World } from '../../../world';
import { processAt } from '../process';
import type { Queue } from '../queue';
import { type Member, nodeOfMember } from './state';

/**
 * Whether most members of a quorum queue or a stream are on the nodes that `answers` accepts. The process on a node that
 * has lost its disk is not the member that was there, and does not count until the group has taken it in.
 */
export function hasMostMembers(world: World, { ref, leader }: Queue, answers: (node: string) => boolean): boolean {
  const account = world.cluster.accounts.get(ref.id);
  if (!account) return false;
  const raftOn = (node: string): Member['raft'] | undefined =>
    (processAt(world, node, ref)?.state as Member | undefined)?.raft;
  const leading = raftOn(leader);
  // A leader goes by a new membership from the moment that it has proposed it.
  const { members } = leading?.role === 'leader' ? leading.membership : account;
  const present = members.filter((id) => answers(nodeOfMember(id)) && raftOn(nodeOfMember(id))?.disk.id === id);
  return present.length * 2 > members.length;
}
