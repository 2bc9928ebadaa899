import { traitsOf } from '../../broker/exchanges/types';
import type { ClientView, QueueView } from '../../engine/views';
import type { Consumer, Producer } from '../../lab/clients';
import type { Translate } from '../language';
import { formatDuration } from '../units';
import type { ExchangeNode, Ghost, GraphEdge, GraphNode, QueueNode } from './types';

// The few words that an item has room for.

export const joined = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' · ');

export function nameOf(t: Translate, node: GraphNode): string {
  if (node.kind === 'note') return node.text.split('\n', 1)[0] || t('canvas.kind.note');
  return node.kind === 'exchange' && node.name === '' ? t('canvas.face.defaultExchange') : node.name;
}

export const shortName = (node: string): string => node.replace(/^rabbit@/, '');

/** Its kind and its name. */
export const titleOf = (t: Translate, node: GraphNode): string =>
  t('canvas.item', { kind: t(`canvas.kind.${node.kind}`), name: nameOf(t, node) });

export function edgeText(t: Translate, { kind, label }: GraphEdge): string | undefined {
  if (kind === 'dead-letter' || kind === 'alternate') return t(`canvas.edge.${kind}`);
  return label === '' ? '""' : label;
}

/** A few words for the face, and the whole reason. */
export function wordGhost(t: Translate, ghost: Ghost): { short: string; long: string } {
  const why = ghost.why === 'deleted' ? ghost.cause : ghost.why;
  const long = t(`canvas.ghost.${why}.long`, { reason: ghost.why === 'refused' ? ghost.reason : '' });
  return { short: t(`canvas.ghost.${why}.short`), long };
}

/** What sets a queue apart from a plain one, the most telling first. */
export function badgesOf(t: Translate, { type, durable, exclusive, values }: QueueNode): string[] {
  const [ttlMs, maxLength] = [values.get('message-ttl'), values.get('max-length')];
  return [
    type !== 'classic' && type,
    typeof ttlMs === 'number' && `TTL ${formatDuration(ttlMs)}`,
    typeof maxLength === 'number' && `≤ ${maxLength}`,
    values.has('max-priority') && t('canvas.badge.priority'),
    values.get('single-active-consumer') === true && 'SAC',
    exclusive ? t('canvas.badge.exclusive') : !durable && t('canvas.badge.transient'),
    values.has('dead-letter-exchange') && 'DLX',
  ].filter((badge) => badge !== false);
}

/** What stands in an exchange's hexagon. A fanout has a drawing in its place. */
export const glyphOf = ({ name, type }: ExchangeNode): string => (name === '' ? '""' : (traitsOf(type)?.glyph ?? '?'));

export function exchangeLine(t: Translate, { name, type, internal }: ExchangeNode): string {
  return name === '' ? t('canvas.face.byQueueName') : joined(type, internal && t('canvas.face.internal'));
}

export function queueLine(t: Translate, { type }: Pick<QueueNode, 'type'>, view: QueueView): string {
  const { readyCount, unackedCount, consumerCount, keptLetterCount = 0 } = view;
  return joined(
    t(type === 'stream' ? 'canvas.face.kept' : 'canvas.face.ready', { number: readyCount }),
    unackedCount > 0 && t('canvas.face.unacked', { number: unackedCount }),
    keptLetterCount > 0 && t('canvas.face.keptLetters', { number: keptLetterCount }),
    unackedCount + keptLetterCount + consumerCount === 0 && t('canvas.face.noConsumer'),
  );
}

/** What keeps a client from its work, if anything does. An error is given as the broker's code and name for it. */
export function troubleOf(t: Translate, view: ClientView | undefined): string | undefined {
  if (view?.onlyNode) return t('canvas.status.onlyNode', { node: shortName(view.onlyNode) });
  if (view?.error) return `${view.error.replyCode} ${view.error.replyText.split(' ', 1).join()}`;
  if (view?.blocked !== undefined) return t('canvas.status.blocked');
  if (view?.stalled) return t(view.status === 'connecting' ? 'canvas.status.connecting' : 'canvas.status.unanswered');
  return view && view.status !== 'running' && view.status !== 'connecting'
    ? t(`canvas.status.${view.status}`)
    : undefined;
}

/** It wants a connection, and has none that works. */
export const isCutOff = (view: ClientView | undefined): boolean =>
  view?.status === 'disconnected' || (view?.status === 'connecting' && view.stalled === true);

export function producerLine(t: Translate, producer: Producer, view: ClientView | undefined): string {
  const { shape, ratePerSecond, targets, count } = producer;
  if (targets.length === 0) return t('canvas.face.unlinked');
  if (view?.openCallCount) return t('canvas.face.calls', { number: view.openCallCount });
  if (view?.unsentCount) return t('canvas.face.unsent', { number: view.unsentCount });
  if (shape === 'manual') return t('canvas.face.byHand');
  if (shape === 'count')
    return t('canvas.face.sent', { number: view ? view.counts.published - view.counts.resent : 0, total: count });
  return t(`canvas.face.rate.${shape}`, { rate: Number(ratePerSecond.toPrecision(3)) });
}

export function consumerLine(t: Translate, consumer: Consumer, readsByHand = false): string {
  const { queues, subscriptions, byHand, mode, ack, prefetch } = consumer;
  if (queues.length + subscriptions.length === 0) return t(readsByHand ? 'canvas.face.byHand' : 'canvas.face.unlinked');
  if (ack === 'auto') return t('canvas.face.autoAck');
  if (byHand) return t('canvas.face.byHand');
  if (mode === 'poll') return t('canvas.face.polling');
  return prefetch === 0 ? t('canvas.face.noPrefetch') : t('canvas.face.prefetch', { number: prefetch });
}

/** How much of the time from `startMs` to `endMs` has passed. */
export const progressOf = (startMs: number, endMs: number, nowMs: number): number =>
  nowMs >= endMs ? 1 : Math.max(0, (nowMs - startMs) / (endMs - startMs));
