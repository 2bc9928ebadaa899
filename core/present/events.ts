import type { EventView } from '../insight/views';
import { SETTLING_METHODS } from './event-kinds';
import type { Translate } from './language';
import { detailOf } from './methods';
import { type EventWords, type Phrase, type PhraseValues, type Say, phrase } from './phrase';
import { wordRelayStatus } from './relays';
import { wordReplicaEvent, wordReplicatedMessage } from './replication';
import { formatDuration } from './units';

type MessageEvent = Extract<EventView, { message: unknown }>;
type ViewOf<Type> = Extract<EventView, { type: Type }>;

/** In a message's own story, the message is "it". */
export function wordEvent(t: Translate, event: EventView, { inStory = false } = {}): EventWords {
  if (!('message' in event)) return wordStateEvent(t, event);
  const { id, exchange, routingKey: key } = event.message;
  const about = {
    message: inStory ? t('insight.it') : t('insight.message', { id }),
    exchange,
    key,
    ...('client' in event && { client: event.client }),
    ...('queue' in event && { queue: event.queue, place: event.queue }),
  };
  return wordMessageEvent(event, (wording, values) => phrase(t, wording, { ...about, ...values }));
}

function wordMessageEvent(event: MessageEvent, say: Say): EventWords {
  switch (event.type) {
    case 'published':
      if (event.resend) {
        const { messageId: request, cause } = event.resend;
        return { text: say('insight.event.resent', { request }), detail: say(`insight.resent.${cause}`) };
      }
      return { text: say('insight.event.published'), detail: say('insight.detail.withKey') };
    case 'uncommitted':
      return { text: say('transactions.held.text'), detail: say('transactions.held.why') };
    case 'uncommitted-ack':
      return {
        text: say(`transactions.ack.${event.change}.text`, { kind: SETTLING_METHODS[event.settlement] }),
        detail: say(`transactions.ack.${event.change}.why`),
      };
    case 'discarded':
      if (event.cause === 'rolled-back' || event.cause === 'uncommitted') {
        return { text: say('transactions.discarded.text'), detail: say(`transactions.discarded.${event.cause}`) };
      }
      return { text: say('insight.event.discarded'), detail: say(`insight.discarded.${event.cause}`) };
    case 'routed':
      return wordRouting(event, say);
    case 'returned':
      return { text: say('insight.event.returned'), detail: say('insight.detail.returned') };
    case 'confirmed':
      if (event.byCommit) {
        const outcome = event.ack ? 'committed' : 'failed';
        return { text: say(`transactions.${outcome}.text`), detail: say(`transactions.${outcome}.why`) };
      }
      return event.ack
        ? { text: say('insight.event.confirmed'), detail: say('insight.detail.confirmed') }
        : { text: say('insight.event.nacked'), detail: say('insight.detail.nacked') };
    case 'enqueued': {
      const text = say('insight.event.enqueued');
      if (event.expiresAtMs === undefined) return { text };
      return { text, detail: say('insight.detail.expires', { time: formatDuration(event.expiresAtMs - event.atMs) }) };
    }
    case 'delivered':
      return {
        text: say(event.redelivered ? 'insight.event.redelivered' : 'insight.event.delivered'),
        detail: wordChoiceOfConsumer(event, say),
      };
    case 'received':
      return {
        text: say(event.redelivered ? 'insight.event.receivedAgain' : 'insight.event.received'),
        detail: say('insight.detail.fromQueue'),
      };
    case 'worked':
      return { text: say(event.ok ? 'insight.event.worked' : 'insight.event.failed') };
    case 'skipped':
      return {
        text: say('insight.event.skipped'),
        detail: say(`insight.detail.${event.byFlag ? 'flagged' : event.mistaken ? 'mistaken' : 'skipped'}`),
      };
    case 'parked':
      return {
        text: say('insight.event.parked', { to: event.parkingQueue }),
        detail: say('insight.detail.parked', { number: event.attempts }),
      };
    case 'settled':
      return { text: say(`insight.settled.${event.settlement}`) };
    case 'relayed':
      return { text: say('relays.event.relayed', { to: event.toVhost }), detail: say('insight.detail.withKey') };
    case 'acked':
      return { text: say('insight.event.acked') };
    case 'abandoned':
      return {
        text: say(`insight.abandoned.${event.cause}`),
        detail: say(event.noAck ? 'insight.detail.abandonedNoAck' : 'insight.detail.abandoned'),
      };
    case 'requeued':
      return { text: say('insight.event.requeued'), detail: say(`insight.requeued.${event.cause}`) };
    case 'dead-lettered':
      return {
        text: say('insight.event.deadLettered', { exchange: event.exchange }),
        detail: say(`insight.death.${event.reason}`),
      };
    case 'dropped':
      return { text: say('insight.event.dropped'), detail: say(`insight.loss.${event.cause}`) };
    case 'revived':
      return { text: say('mirroring.revived.text'), detail: say('mirroring.revived.why') };
    case 'logged':
    case 'committed':
    case 'overwritten':
    case 'resent':
      return wordReplicatedMessage(event, say);
    case 'answered':
      return wordAnswer(event, say);
    case 'unanswered':
      return { text: say('insight.event.unanswered') };
  }
}

function wordRouting({ copies, mandatory, deadLetterOf, releaseOf }: ViewOf<'routed'>, say: Say): EventWords {
  const [first] = copies;
  if (!first) {
    const fate =
      releaseOf !== undefined ? 'delayed' : deadLetterOf ? 'deadLetter' : mandatory ? 'mandatory' : 'dropped';
    return { text: say('insight.event.unroutable'), detail: say(`insight.unroutable.${fate}`) };
  }
  if (copies.length === 1 && first.delayMs !== undefined) {
    const values = { exchange: first.queue, time: formatDuration(first.delayMs) };
    return { text: say('plugins.delay.held', values), detail: say('plugins.delay.why') };
  }
  if (copies.length === 1) return { text: say('insight.event.routed', { queue: first.queue }) };
  const listed = copies.slice(0, 5).map(({ queue }) => queue);
  return {
    text: say('insight.event.routedToMany', { number: copies.length }),
    detail: [{ text: listed.join(', ') + (copies.length > listed.length ? ', …' : '') }],
  };
}

function wordChoiceOfConsumer({ because, noAck, prefetch, held }: ViewOf<'delivered'>, say: Say): Phrase {
  const reason = say(`insight.because.${because}`);
  if (because === 'direct-reply') return reason;
  if (noAck) return because === 'stream' ? reason : [...reason, ...say('insight.room.noAck')];
  if (because === 'get') return reason;
  // A prefetch that was lowered leaves a consumer holding more than it allows.
  const free = Math.max(prefetch - held, 1);
  return [
    ...reason,
    ...(prefetch === 0 ? say('insight.room.any') : say('insight.room.slots', { count: free, prefetch })),
  ];
}

function wordAnswer({ message, requestId, waitedMs }: ViewOf<'answered'>, say: Say): EventWords {
  if (requestId === undefined) return { text: say('insight.event.strayReply'), detail: say('insight.detail.stray') };
  return {
    text: say('insight.event.answered', { request: requestId }),
    detail:
      message.parentId === undefined || message.parentId === requestId
        ? say('insight.detail.answered', { time: formatDuration(waitedMs) })
        : say('insight.detail.wrongAnswer', { request: message.parentId }),
  };
}

function wordStateEvent(t: Translate, event: Exclude<EventView, MessageEvent>): EventWords {
  const say: Say = (key, values) => phrase(t, key, values);
  const named = ({ kind, name }: { kind: ViewOf<'refused'>['kind']; name: string }): PhraseValues => ({
    kind: t(`insight.kind.${kind}`),
    name,
  });
  switch (event.type) {
    case 'declared':
      return event.client === undefined
        ? { text: say('insight.event.declared', named(event)) }
        : { text: say('insight.event.declaredBy', { ...named(event), client: event.client }) };
    case 'deleted':
      return { text: say('insight.event.deleted', named(event)), detail: say(`insight.deleted.${event.cause}`) };
    case 'recreated':
      return { text: say('insight.event.recreated', named(event)), detail: say('insight.detail.recreated') };
    case 'refused':
      return 'request' in event
        ? {
            text: say(`insight.request.${event.request}`, { name: event.name }),
            detail: say(`insight.request.${event.cause}`),
          }
        : { text: say('insight.event.refused', named(event)), detail: [{ text: event.reason }] };
    case 'bound':
    case 'unbound': {
      const { source: from, destination: to, routingKey: key } = event.binding;
      return {
        text: say(`insight.event.${event.type}`, { from, to }),
        detail: say('insight.detail.bindingKey', { key }),
      };
    }
    case 'policy-set':
    case 'policy-deleted':
      return { text: say(`insight.event.${event.type}`, { name: event.name }) };
    case 'transaction':
      return {
        text: say(`transactions.${event.by}`, { client: event.client }),
        detail: say('transactions.contents', { number: event.publishCount, count: event.ackCount }),
      };
    case 'access': {
      const values = { name: event.name, vhost: event.inVhost ?? '' };
      return { text: say(`access.event.${event.subject}.${event.isSet ? 'set' : 'cleared'}`, values) };
    }
    case 'subscribed':
      return { text: say('insight.event.subscribed', { client: event.client, queue: event.queue }) };
    case 'cancelled':
      return { text: say(`insight.cancelled.${event.by}`, { client: event.client, queue: event.queue }) };
    case 'closed':
      return {
        text: say(`insight.closed.${event.scope}`, { client: event.client }),
        detail: [{ text: `${event.replyCode} ${event.replyText}` }],
      };
    case 'relay':
      return wordRelayStatus(t, event);
    case 'node':
      return { text: say(`insight.node.${event.change}`, { node: event.node }) };
    case 'role':
    case 'member':
    case 'mirror':
    case 'signal':
      return wordReplicaEvent(event, say);
    case 'partitioned':
      return { text: say('insight.cluster.partitioned', { nodes: event.nodes.join(', ') }) };
    case 'split':
      return {
        text: say(`mirroring.split.${event.change}.text`, { node: event.node }),
        detail: say(`mirroring.split.${event.change}.why`),
      };
    case 'healed':
      return { text: say('insight.cluster.healed') };
    case 'alarm':
      return {
        text: say(`insight.cluster.${event.raised ? 'raised' : 'cleared'}.${event.alarm}`, { node: event.node }),
      };
    case 'blocked':
      return {
        text: say('insight.cluster.blocked', { client: event.client }),
        detail: say('insight.cluster.whyBlocked'),
      };
    case 'unblocked':
      return { text: say('insight.cluster.unblocked', { client: event.client }) };
    case 'client-link': {
      const state = event.cut ? 'cut' : event.delayMs > 0 ? 'slow' : 'sound';
      return {
        text: say(`insight.cluster.link.${state}`, { client: event.client, time: formatDuration(event.delayMs) }),
      };
    }
    case 'client':
      return { text: say(`insight.client.${event.change}`, { client: event.client, node: event.node ?? '' }) };
    case 'command':
      return { text: say('insight.event.command', { line: event.line }) };
    case 'method':
      return {
        text: say(`methods.${event.direction}`, { client: event.client, number: event.channel, kind: event.method }),
        detail: [{ text: detailOf(event) }],
      };
    case 'forgot':
      return {
        text: say('insight.event.forgot', { client: event.client, count: event.count }),
        detail: say('insight.detail.forgot'),
      };
  }
}
