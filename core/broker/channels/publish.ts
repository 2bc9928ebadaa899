import { type Refusal, accessRefused, notFound, notImplemented, preconditionFailed } from '../../amqp/errors';
import { DIRECT_REPLY_TO, type Message, withProperties } from '../../amqp/message';
import type { ClientMethod, Method } from '../../amqp/methods';
import { fieldOf, isList, wireType } from '../../amqp/table';
import { vhostOf } from '../../cluster/state';
import { record } from '../../insight/trace';
import type { World } from '../../world';
import { checkMessage, checkRight } from '../access/permissions';
import { sendCopies } from '../copies';
import { envelop } from '../envelope';
import type { Exchange } from '../exchanges/exchange';
import { route } from '../exchanges/route';
import { resourceName } from '../names';
import { PROFILES } from '../profiles';
import { withPublishedDeaths } from '../published-deaths';
import { ttlFault } from '../queues/arguments';
import type { QueueRef } from '../queues/queue';
import type { Burst } from '../queues/queue-type';
import type { Vhost } from '../vhost';
import { type Channel, arrivalOfNext, send } from './channel';
import { awaitConfirms } from './confirms';
import { countPublish } from './counting';
import { type Holdup, holdupsOn } from './minority';
import { checkRemembered } from './remembering';
import { isOverdue, stall } from './stalling';
import { type Routed, holdPublish } from './uncommitted';

const NO_ROUTE = 312;

function checkSize(world: World, { bodyBytes }: Message): Refusal {
  const { maxMessageBytes } = PROFILES[world.profile];
  if (bodyBytes <= maxMessageBytes) return undefined;
  return preconditionFailed(`message size ${bodyBytes} is larger than configured max size ${maxMessageBytes}`);
}

function checkExpiration({ properties: { expiration } }: Message): Refusal {
  if (expiration === undefined) return undefined;
  const [digits] = /^[+-]?\d+/.exec(expiration) ?? [];
  const leftover = expiration.slice(digits?.length);
  const fault =
    digits === undefined
      ? 'no_integer'
      : leftover
        ? `{leftover_string,${JSON.stringify(leftover)}}`
        : ttlFault(Number(digits));
  return fault === undefined ? undefined : preconditionFailed(`invalid expiration '${expiration}': ${fault}`);
}

function checkKeysHeader({ properties }: Message, name: 'CC' | 'BCC'): Refusal {
  const keys = fieldOf(properties.headers, name);
  if (keys === undefined || isList(keys)) return undefined;
  return preconditionFailed(`invalid message: {unacceptable_type_in_header,"${name}",${wireType(keys)}}`);
}

const checkReplyTo = (channel: Channel, { properties }: Message): Refusal =>
  properties.replyTo === DIRECT_REPLY_TO && !channel.replyConsumer
    ? preconditionFailed('fast reply consumer does not exist')
    : undefined;

function withReplyAddress({ replyConsumer }: Channel, message: Message): Message {
  if (!replyConsumer || message.properties.replyTo !== DIRECT_REPLY_TO) return message;
  return withProperties(message, { ...message.properties, replyTo: replyConsumer.address });
}

/** Each channel is a process of its own, so they do not keep step: a later one is slower, by less than half a hop. */
const lagOf = ({ number }: Channel): number => (1 - 1 / number) / 2;

/** Fails the method, or holds it for as long as the most patient of those queues allows. */
export function waitForMembers(world: World, channel: Channel, method: ClientMethod, holdups: Holdup[]): Refusal {
  const refusal = holdups.find((holdup) => holdup.refusal)?.refusal;
  const longestMs = holdups.reduce((most, { forMs }) => Math.max(most, forMs), 0);
  if (!refusal) stall(world, channel, method, longestMs);
  return refusal;
}

export function sendToQueues(
  world: World,
  channel: Channel,
  { found, envelope, mandatory }: Routed,
  sequence: number | undefined,
  givenUp: readonly QueueRef[] | undefined,
  burst?: Burst,
): void {
  const { vhost, links, ref } = channel;
  const { message } = envelope;
  const sender = {
    address: ref,
    vhost,
    links,
    channel: ref,
    sequence,
    burst,
    mandatory,
    lagHops: lagOf(channel),
    givenUp,
    deadLetterOf: undefined,
  };
  countPublish(world, channel, message.exchange, found, mandatory);
  const copyCount = sendCopies(world, found, envelope, sender);
  const replyCount = PROFILES[world.profile].treatsDirectReplyAsQueue ? found.replyAddresses.length : 0;
  if (mandatory && found.destinations.length + replyCount === 0) {
    const arrivesMs = arrivalOfNext(world, channel);
    // A direct reply or a delayed message goes on its way all the same, so its story does not end here.
    if (copyCount === 0) record(world, { type: 'returned', vhost, message, client: ref.client, arrivesMs });
    send(world, channel, { is: 'basic.return', replyCode: NO_ROUTE, replyText: 'NO_ROUTE', message });
  }
  if (sequence !== undefined) awaitConfirms(world, channel, sequence, message, found.destinations.length);
}

function accept(
  world: World,
  channel: Channel,
  vhost: Vhost,
  exchange: Exchange,
  method: Method<'basic.publish'>,
): Refusal {
  const { message: published, mandatory = false } = method;
  const { transaction } = channel;
  const plain = envelop(withReplyAddress(channel, published));
  const envelope = PROFILES[world.profile].trustsPublishedDeaths ? withPublishedDeaths(plain) : plain;
  const found = route(vhost, exchange, envelope, 'publish');
  const routed = { found, envelope, mandatory };
  if (transaction) return holdPublish(world, channel, transaction, routed);
  if (channel.rememberedQueues.size > 0) {
    const crash = found.destinations.map(({ queue }) => checkRemembered(world, channel, queue)).find(Boolean);
    if (crash) return crash;
  }
  const holdups = holdupsOn(world, channel, found);
  if (holdups && !isOverdue(world, channel, method)) return waitForMembers(world, channel, method, holdups);
  const sequence = channel.nextSequence === undefined ? undefined : channel.nextSequence++;
  const givenUp = holdups?.map(({ queue }) => queue);
  sendToQueues(world, channel, routed, sequence, givenUp);
  return undefined;
}

export function publish(world: World, channel: Channel, method: Method<'basic.publish'>): Refusal {
  const { message, immediate } = method;
  if (immediate) return notImplemented('immediate=true');
  const vhost = vhostOf(world.cluster, channel.ref.node, channel.vhost);
  const denial = checkRight(vhost, channel.user, 'write', 'exchange', message.exchange);
  if (denial) return denial;
  const exchange = vhost.exchanges.get(message.exchange);
  if (!exchange || exchange.internal) {
    const resource = resourceName('exchange', channel.vhost, message.exchange);
    return exchange ? accessRefused(`cannot publish to internal ${resource}`) : notFound(`no ${resource}`);
  }
  return (
    checkSize(world, message) ??
    checkReplyTo(channel, message) ??
    checkExpiration(message) ??
    checkKeysHeader(message, 'CC') ??
    checkKeysHeader(message, 'BCC') ??
    checkMessage(PROFILES[world.profile], vhost, channel.user, exchange, message) ??
    accept(world, channel, vhost, exchange, method)
  );
}
