import { createDurable } from '../../../cluster/raft/raft';
import type { Durable, MemberId, Snapshot } from '../../../cluster/raft/state';
import { lineKey } from '../../../cluster/state';
import { copyState } from '../../../sim/copy';
import type { ChannelRef } from '../../channels/channel';
import type { Effect, Step } from '../queue-type';
import type { Machine, Order } from './machine';
import { memberId } from './state';

/** What a group starts from: when the queue is declared, and again if it has lost every disk. */
interface Founding {
  readonly number: number;
  readonly snapshot: Snapshot<Machine>;
  /** The founders that have yet to start. */
  readonly awaited: Set<string>;
}

/** What is true of a replicated queue as a whole, and is kept by no node. Raft never reads it. */
export interface Account {
  founding: Founding;
  lastNumber: number;
  /** The last entry that any member has applied, and that member's machine. So the trace has each thing once. */
  appliedIndex: number;
  machine: Machine;
  members: readonly MemberId[];
  /** The latest term that has had a leader. */
  term: number;
  /** What a leader could not tell a node. The next to reach it does, as a channel would ask for what it missed. */
  untold: { readonly node: string; readonly effect: Effect }[];
  /** The nodes whose members an operator is waiting to see removed. */
  readonly leaving: Set<string>;
  /** What each running member keeps beside the log. */
  readonly locals: Map<string, unknown>;
}

function foundingOf(number: number, nodes: readonly string[], index: number, term: number, machine: Machine): Founding {
  const membership = { index, members: nodes.map((node) => memberId(node, number)) };
  return { number, snapshot: { index, term, membership, machine }, awaited: new Set(nodes) };
}

/** The first of the nodes is to lead. */
export function createAccount(nodes: readonly string[], machine: Machine): Account {
  const founding = foundingOf(0, nodes, 0, 0, machine);
  const { members } = founding.snapshot.membership;
  const empty = { untold: [], leaving: new Set<string>(), locals: new Map() };
  return { founding, lastNumber: 0, appliedIndex: 0, machine, members, term: 0, ...empty };
}

/** Only for when no member is left. Indexes, terms and ids go on, as the nodes' outboxes remember them. */
export function startEmpty(account: Account, nodes: readonly string[], machine: Machine): void {
  account.founding = foundingOf(++account.lastNumber, nodes, account.appliedIndex, account.term++, machine);
  account.machine = machine;
  account.members = account.founding.snapshot.membership.members;
}

/** A founder can start only once. After that, a node with nothing on disk is a stranger who must ask to join. */
export function enrol(account: Account, node: string): { disk: Durable<Order, Machine>; isFounder: boolean } {
  const { number, snapshot, awaited } = account.founding;
  const isFounder = awaited.delete(node);
  return {
    disk: createDurable(memberId(node, isFounder ? number : ++account.lastNumber), copyState(snapshot)),
    isFounder,
  };
}

function addressed(effect: Effect, from: ChannelRef | undefined): Effect {
  if (effect.type === 'confirm') return { type: 'confirm', sequence: effect.sequence, ack: effect.ack, to: from };
  return effect.type === 'reply' ? { type: 'reply', reply: effect.reply, to: from } : effect;
}

const isHeardBy = ({ node, peers, lines }: Step, other: string): boolean =>
  other === node || (peers.has(other) && peers.get(other) === lines.get(lineKey(node, other)));

const ASK_AGAIN = { type: 'gone' } as const;

/** Carries out an effect of a command that came from this channel, or keeps it until its node is in reach. */
export function tell({ untold }: Account, given: Effect, from: ChannelRef | undefined, step: Step): void {
  const answers = given.type === 'confirm' || given.type === 'reply';
  if (answers && !from) return;
  const effect = addressed(given, from);
  const to = effect.type === 'deliver' ? effect.to.channel : answers ? from : undefined;
  // With auto-ack the queue has let go of the message, so that is lost on the way.
  const isLetGo = effect.type === 'deliver' && effect.delivery.noAck;
  if (!to || isLetGo || isHeardBy(step, to.node)) {
    step.effects.push(effect);
  } else if (effect.type === 'reply' && effect.reply.type === 'got' && effect.reply.delivery.noAck) {
    step.effects.push(effect);
    untold.push({ node: to.node, effect: { ...effect, reply: ASK_AGAIN } });
  } else {
    untold.push({ node: to.node, effect });
  }
}

export function tellUntold(account: Account, step: Step): void {
  for (const { node, effect } of account.untold) if (isHeardBy(step, node)) step.effects.push(effect);
  account.untold = account.untold.filter(({ node }) => !isHeardBy(step, node));
}

/** What is left of an effect once the queue has taken back all that this node had to ack. */
function withdrawn(effect: Effect, node: string): Effect[] {
  if (effect.type === 'deliver') return effect.to.channel.node === node && !effect.delivery.noAck ? [] : [effect];
  const isGot = effect.type === 'reply' && effect.reply.type === 'got' && !effect.reply.delivery.noAck;
  return [isGot && effect.to?.node === node ? { ...effect, reply: ASK_AGAIN } : effect];
}

/** One commit can cover both a delivery and the loss of its node, so this step's own deliveries count too. */
export function withdrawDeliveries(account: Account, from: string, { effects }: Step): void {
  account.untold = account.untold.flatMap((told) =>
    withdrawn(told.effect, from).map((effect) => ({ ...told, effect })),
  );
  for (const effect of effects.splice(0)) effects.push(...withdrawn(effect, from));
}
