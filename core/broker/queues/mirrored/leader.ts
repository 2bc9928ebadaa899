import { entriesOf } from '../classic/backlog';
import { classic } from '../classic/classic';
import type { ClassicQueue } from '../classic/state';
import { type Entry, unackedEntries } from '../entry';
import type { Effect, QueueCommand, Step, Submission } from '../queue-type';
import { chooseMirrors } from './policy';
import { type HeldConfirm, type Leader, type ToLeader, type ToMirror, alliesOf, report } from './state';

// A leader is a classic queue. It reads that queue's effects, and passes on to its mirrors what came and went.

export const createLeader = (queue: ClassicQueue): Leader => ({
  is: 'leader',
  queue,
  mirrors: new Map(),
  lastBatch: 0,
  confirms: [],
  serials: new Map(),
});

export const heldBy = ({ queue }: Leader): Entry[] => [...unackedEntries(queue), ...entriesOf(queue.ready)];

/** A channel publishes to the mirrors as it does to the leader, so nothing takes time on the way to them. */
export function tellMirrors(nodes: Iterable<string>, body: ToMirror, { effects }: Step): void {
  for (const node of nodes) effects.push({ type: 'peer', node, body });
}

function removedBy(effect: Effect): number | undefined {
  if (effect.type === 'acked' || effect.type === 'dropped' || effect.type === 'died') return effect.entry.copyId;
  const carrier = effect.type === 'reply' ? effect.reply : effect;
  return 'delivery' in carrier && carrier.delivery.noAck ? carrier.delivery.copyId : undefined;
}

/** Holds back the confirm of a message that the queue took. */
function replicate(leader: Leader, own: readonly Effect[], step: Step): void {
  const batch = leader.lastBatch + 1;
  const added: Entry[] = [];
  const confirms: HeldConfirm[] = [];
  for (const effect of own) {
    if (effect.type === 'enqueued') added.push(effect.entry);
    const copyId = added.at(-1)?.copyId;
    if (effect.type === 'confirm' && copyId !== undefined && step.from && leader.mirrors.size > 0) {
      confirms.push({ batch, copyId, sequence: effect.sequence, to: step.from });
    } else step.effects.push(effect);
  }
  const removed = own.flatMap((effect) => removedBy(effect) ?? []);
  if (added.length + removed.length === 0) return;
  leader.lastBatch = batch;
  leader.confirms.push(...confirms);
  tellMirrors(leader.mirrors.keys(), { type: 'batch', batch, added, removed, confirms }, step);
}

/** The audit takes the place of the queue's own account of its messages, as another leader may still have them. */
export function endWith(own: readonly Effect[], step: Step): void {
  for (const effect of own) if (effect.type !== 'dropped') step.effects.push(effect);
  step.effects.push({ type: 'audit', cause: 'queue-deleted' });
}

export function serve(leader: Leader, command: QueueCommand, step: Step): void {
  const own: Effect[] = [];
  classic.apply(leader.queue, command, { ...step, effects: own });
  if (own.some(({ type }) => type === 'deleted')) endWith(own, step);
  else replicate(leader, own, step);
}

export function takeSubmission(leader: Leader, submission: Submission, step: Step): void {
  const { sender, serial, command } = submission;
  step.effects.push({ type: 'taken', submission });
  if (serial < (leader.serials.get(sender) ?? 0)) return;
  leader.serials.set(sender, serial + 1);
  serve(leader, command, step);
}

function releaseConfirms({ mirrors, confirms }: Leader, step: Step): void {
  const batch = Math.min(...Array.from(mirrors.values(), ({ answeredBatch }) => answeredBatch));
  const firstHeld = confirms.findIndex((confirm) => confirm.batch > batch);
  const released = confirms.splice(0, firstHeld < 0 ? confirms.length : firstHeld);
  for (const { sequence, to } of released) step.effects.push({ type: 'confirm', sequence, ack: true, to });
  if (released.length > 0) tellMirrors(mirrors.keys(), { type: 'confirmed', batch }, step);
}

export function synchronise(leader: Leader, step: Step): void {
  const behind = [...leader.mirrors].flatMap(([node, { synchronised }]) => (synchronised ? [] : [node]));
  if (behind.length > 0) tellMirrors(behind, { type: 'sync', entries: heldBy(leader) }, step);
}

export function hearMirror(leader: Leader, node: string, news: ToLeader, step: Step): void {
  const mirror = leader.mirrors.get(node);
  if (!mirror) return;
  if (news.type === 'synchronised') mirror.synchronised = true;
  else mirror.answeredBatch = Math.max(mirror.answeredBatch, news.batch);
  releaseConfirms(leader, step);
}

/** Brings the mirrors into line with the policy and the nodes that are there. A `fresh` leader starts a new term. */
export function placeMirrors(leader: Leader, fresh: boolean, step: Step): void {
  const { queue, node: home, effects } = step;
  // An exclusive queue goes with its connection, so there is nothing to fail over to.
  const mirroring = queue.owner ? undefined : queue.config.mirroring;
  const before = queue.members?.filter((node) => node !== home) ?? [];
  const wanted = chooseMirrors(mirroring, before, alliesOf(step), step.chance);
  if (!queue.members && wanted.length === 0) return;

  const starts = fresh || !queue.members;
  const term = queue.term + Number(starts);
  const joining = wanted.filter((node) => !leader.mirrors.has(node));
  const leaving = before.filter((node) => !wanted.includes(node));
  if (starts || joining.length + leaving.length > 0) effects.push({ type: 'set-members', members: [home, ...wanted] });
  if (starts) effects.push({ type: 'lead', term });
  if (!queue.members) effects.push({ type: 'audit', cause: 'node-down' });
  for (const node of leaving) {
    leader.mirrors.delete(node);
    report(step, node, 'removed');
  }
  for (const node of joining) {
    leader.mirrors.set(node, { answeredBatch: leader.lastBatch, synchronised: false });
    if (!before.includes(node)) report(step, node, 'added');
    const copyIds = heldBy(leader).map(({ copyId }) => copyId);
    tellMirrors([node], { type: 'follow', term, copyIds, confirms: [...leader.confirms] }, step);
  }
  releaseConfirms(leader, step);
  if (mirroring?.syncsAutomatically) synchronise(leader, step);
}

/** A leader that its policy leaves out makes way, as soon as a mirror has everything. */
export function successorOf({ mirrors }: Leader, { queue, node }: Step): string | undefined {
  if (queue.config.mirroring?.nodes?.includes(node) ?? true) return undefined;
  return [...mirrors].find(([, { synchronised }]) => synchronised)?.[0];
}
