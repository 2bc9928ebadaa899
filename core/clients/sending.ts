import type { ServerMethod } from '../amqp/methods';
import type { Producer } from '../lab/clients';
import { firstItem, takeFirst } from '../sim/log';
import type { World } from '../world';
import { freeChannel, useChannel } from './channels';
import { hasUnsent, noteConfirm, noteSent, queueUp } from './outbox';
import { publish } from './publishing';
import { call } from './rpc';
import type { Connected } from './session';
import type { ChannelState, ClientState, Letter, Session } from './state';

// A producer's letters go out as soon as their thread has a channel to publish on.

const canSend = ({ status }: ClientState, { blocked }: Session, { heedBlocked }: Producer): boolean =>
  status === 'running' && !(heedBlocked && blocked !== undefined);

function sendLetter(connected: Connected, producer: Producer, channel: ChannelState, letter: Letter): void {
  const { world, client, session } = connected;
  const { outgoing, lastMessageId, cause } = letter;
  useChannel(session, producer, channel);
  if (producer.rpc) {
    call(connected, producer.rpc, outgoing);
    return;
  }
  const resend = lastMessageId !== undefined && cause ? { messageId: lastMessageId, cause } : undefined;
  const message = publish(connected, outgoing, { channel, resend });
  if (resend) client.counts.resent++;
  if (!outgoing.origin.kept || !producer.confirms) return;
  const sent = Object.freeze({ ...letter, sentCount: letter.sentCount + 1, lastMessageId: message.id });
  channel.unconfirmed.set(channel.publishCount, sent);
  noteSent(world, client, sent);
}

export function post(world: World, client: ClientState, producer: Producer, letter: Letter): void {
  const { session, outbox } = client;
  const isNext = session && canSend(client, session, producer) && !hasUnsent(outbox, letter.thread);
  const channel = isNext && freeChannel(session, producer, letter.thread);
  if (channel) sendLetter({ world, client, session }, producer, channel, letter);
  else queueUp(outbox, Object.freeze(letter));
}

/** Sends what can be sent, the oldest first. */
export function sendUnsent(connected: Connected, producer: Producer): void {
  const { client, session } = connected;
  const { outbox } = client;
  while (outbox.unsentCount > 0 && canSend(client, session, producer)) {
    const [next] = [...outbox.unsent]
      .flatMap(([thread, line]) => {
        const [letter, channel] = [firstItem(line), freeChannel(session, producer, thread)];
        return letter && channel ? [{ line, letter, channel }] : [];
      })
      .sort((a, b) => a.letter.id - b.letter.id);
    if (!next) return;
    takeFirst(next.line);
    outbox.unsentCount--;
    sendLetter(connected, producer, next.channel, next.letter);
  }
}

export function takeConfirm(
  connected: Connected,
  channel: ChannelState,
  confirm: Extract<ServerMethod, { is: 'basic.ack' | 'basic.nack' }>,
): void {
  const { world, client } = connected;
  const { deliveryTag, multiple } = confirm;
  const ack = confirm.is === 'basic.ack';
  for (let tag = multiple ? channel.confirmedUpTo + 1 : deliveryTag; tag <= deliveryTag; tag++) {
    const letter = channel.unconfirmed.get(tag);
    if (channel.unconfirmed.delete(tag)) client.counts[ack ? 'confirmed' : 'nacked']++;
    if (letter) noteConfirm(world, client, letter, ack);
  }
  if (multiple) channel.confirmedUpTo = Math.max(channel.confirmedUpTo, deliveryTag);
  if (client.config.kind === 'producer') sendUnsent(connected, client.config);
}
