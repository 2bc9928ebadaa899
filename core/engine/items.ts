import type { Message } from '../amqp/message';
import type { DeliveryFields } from '../amqp/methods';
import { heldByHand } from '../clients/by-hand';
import { unconfirmedCount } from '../clients/channels';
import { uncommittedCount } from '../clients/transactions';
import { nodesFor } from '../clients/connection';
import { allHeld, heldCount } from '../clients/inbox';
import type { ClientState } from '../clients/state';
import { nodesOf } from '../cluster/state';
import { findQueued } from '../control/find-queued';
import { queueContents } from '../control/live';
import type { LiveVhost, QueueContents, QueuedCopy } from '../control/views';
import { type ItemKey, clientKey, queueKey } from '../lab/keys';
import type { World } from '../world';
import { type ClientView, type HeldView, type QueueView, type QueuedView, SHOWN_MESSAGES } from './views';

// What queues and clients show on their faces.

function* everyQueue(world: World, vhosts: readonly LiveVhost[]): Generator<[ItemKey, QueueContents]> {
  for (const vhost of vhosts) {
    for (const { name } of vhost.queues) {
      const contents = queueContents(world, vhost.name, name, SHOWN_MESSAGES);
      if (contents) yield [queueKey(vhost.name, name), contents];
    }
  }
}

type Held = DeliveryFields & Pick<HeldView, 'channel'>;

function shownHeld({ session }: ClientState): Held[] {
  if (!session) return [];
  const shown: Held[] = [];
  for (const delivery of allHeld(session.inbox)) {
    if (shown.push(delivery) === SHOWN_MESSAGES) return shown;
  }
  return [...shown, ...heldByHand(session)].slice(0, SHOWN_MESSAGES);
}

function queuedView({ message, enqueuedAtMs, expiresAtMs, redelivered }: QueuedCopy): QueuedView {
  return { messageId: message.id, routingKey: message.routingKey, enqueuedAtMs, expiresAtMs, redelivered };
}

function heldView({ message, copy, deliveryTag, redelivered, channel }: Held): HeldView {
  return {
    messageId: message.id,
    routingKey: message.routingKey,
    queue: copy.queue,
    deliveryTag,
    redelivered,
    channel,
  };
}

/** A sound start may wait for a new queue's election and then for a commit. */
const SOUND_START = { ms: 1000, hops: 6 };

function isStalled({ nowMs, paceMs }: World, { status, session, failedAttempts }: ClientState): boolean {
  if (!session || (status !== 'connecting' && session.awaitedReplies === 0)) return false;
  return failedAttempts > 0 || nowMs - session.askedAtMs > SOUND_START.ms + SOUND_START.hops * paceMs;
}

function onlyNodeOf(world: World, client: ClientState): string | undefined {
  if (client.status !== 'disconnected' || !client.config.reconnect) return undefined;
  const [name = '', ...others] = nodesFor(world, client);
  const node = world.cluster.nodes.get(name);
  if (!node || node.state === 'running' || others.length > 0) return undefined;
  return nodesOf(world.cluster, node.broker).some(({ state }) => state === 'running') ? name : undefined;
}

function clientView(world: World, client: ClientState): ClientView {
  const { status, pausedAtMs, session, error, counts, outbox } = client;
  const work = session?.work;
  return {
    status: status === 'running' && pausedAtMs !== undefined ? 'paused' : status,
    error,
    node: session?.socket.node,
    stalled: isStalled(world, client) || undefined,
    onlyNode: onlyNodeOf(world, client),
    blocked: session?.blocked,
    ownQueue: session?.ownQueue?.name,
    counts: { ...counts },
    unconfirmedCount: session ? unconfirmedCount(session) : 0,
    uncommittedCount: session ? uncommittedCount(session) : 0,
    unsentCount: outbox.unsentCount,
    storedCount: outbox.unsentCount + outbox.rows.size,
    openCallCount: session?.calls.size ?? 0,
    heldCount: session ? heldCount(session.inbox) + heldByHand(session).length : 0,
    held: shownHeld(client).map(heldView),
    work: work && { startedAtMs: work.startedAtMs, endsAtMs: work.endsAtMs, pausedAtMs },
  };
}

export const queueViews = (world: World, vhosts: readonly LiveVhost[]): Map<ItemKey, QueueView> =>
  new Map(
    Array.from(everyQueue(world, vhosts), ([key, contents]) => [
      key,
      { ...contents, ready: contents.ready.map(queuedView), unacked: contents.unacked.map(queuedView) },
    ]),
  );

export const clientViews = (world: World): Map<ItemKey, ClientView> =>
  new Map(Array.from(world.clients, ([name, client]) => [clientKey(name), clientView(world, client)]));

/** A message that a queue has or a client shows, for when its events have left the trace. */
export function findShown(world: World, vhosts: readonly LiveVhost[], messageId: number): Message | undefined {
  if (messageId > world.ids.message) return undefined;
  for (const { name: vhost, queues } of vhosts) {
    for (const { name } of queues) {
      const [copy] =
        findQueued(world, vhost, name, 'unacked', messageId) ??
        findQueued(world, vhost, name, 'ready', messageId) ??
        [];
      if (copy) return copy.message;
    }
  }
  return [...world.clients.values()].flatMap(shownHeld).find(({ message }) => message.id === messageId)?.message;
}
