import { createSocket } from '../../core/sim/socket';
import { sendToNode } from '../../core/wire';

/** `m1(R, count 1)` is redelivered, with an `x-delivery-count`; `m1@0` has a stream offset. */
function showMessage({ message, redelivered }) {
  const { 'x-delivery-count': count, 'x-stream-offset': offset } = message.properties.headers ?? {};
  const bare = (value) => value?.value ?? value;
  const marks = [redelivered && 'R', bare(count) && `count ${bare(count)}`].filter(Boolean).join(', ');
  return message.body + (offset === undefined ? '' : `@${bare(offset)}`) + (marks && `(${marks})`);
}

/** One connection with one channel, which it opens again when the broker has closed it. */
export class Caller {
  socket;
  isOpen = true;
  heard = [];
  /** The tags of what it holds, by body, and the bodies that it has published, by confirm number. */
  tags = new Map();
  published;
  /** Sees each method as it arrives. */
  onMethod;
  #stage;
  #channel;
  #lastChannel = 0;
  #reply;
  #waitsNow = false;

  constructor(stage, name, node) {
    this.#stage = stage;
    this.socket = { ...createSocket(++stage.world.ids.socket, name, node), mailbox: [] };
  }

  open(virtualHost) {
    this.#ask(0, { is: 'connection.open', virtualHost });
  }

  send(method) {
    sendToNode(this.#stage.world, this.socket, this.#channelFor(method), method);
  }

  /** Returns the reply, if it comes in this moment. One that comes later is heard like anything else. */
  call(method) {
    return this.#ask(this.#channelFor(method), method);
  }

  #channelFor({ is }) {
    if (is.startsWith('connection.')) return 0;
    if (this.#channel === undefined && this.isOpen) {
      this.#channel = ++this.#lastChannel;
      this.#ask(this.#channel, { is: 'channel.open' });
    }
    return this.#channel ?? this.#lastChannel;
  }

  #ask(channel, method) {
    if (!this.isOpen) return undefined;
    this.#reply = undefined;
    this.#waitsNow = true;
    sendToNode(this.#stage.world, this.socket, channel, method);
    this.#stage.advance(0);
    if (this.#waitsNow) this.#hear(`no answer to ${method.is}`);
    this.#waitsNow = false;
    return this.#reply;
  }

  /** Returns whether there was anything to read. */
  read() {
    const arrivals = this.socket.mailbox.splice(0);
    for (const arrival of arrivals) {
      if (!this.isOpen) break;
      if (arrival !== 'hang-up') this.#receive(arrival);
      else this.#hear('connection lost');
      if (arrival === 'hang-up' || arrival.method.is.startsWith('connection.close')) this.isOpen = false;
      if (!this.isOpen) this.#waitsNow = false;
    }
    return arrivals.length > 0;
  }

  #receive({ channel, method }) {
    const { is } = method;
    this.onMethod?.(method);
    const isReply = is.endsWith('-ok') || is === 'basic.get-empty';
    if ('copy' in method)
      this.tags.set(method.message.body, [...this.heldTags(method.message.body), method.deliveryTag]);
    if (isReply && this.#waitsNow) this.#reply = { ...method, shown: this.#show(method) };
    else this.#hear([is, this.#show(method)].filter(Boolean).join(' '));
    if (isReply || is.endsWith('.close')) this.#waitsNow = false;
    if (is.endsWith('.close')) sendToNode(this.#stage.world, this.socket, channel, { is: `${is}-ok` });
    if (is.startsWith('channel.close')) [this.#channel, this.published, this.tags] = [undefined, undefined, new Map()];
  }

  heldTags(body) {
    return this.tags.get(body) ?? [];
  }

  #show(method) {
    const { is, replyCode, replyText, deliveryTag, messageCount, reason } = method;
    if (is === 'basic.ack' || is === 'basic.nack') return this.published[deliveryTag - 1];
    if (is === 'basic.return') return `${replyCode} ${method.message.body}`;
    if ('message' in method) return showMessage(method);
    return replyCode ? `${replyCode} ${replyText}` : (reason ?? messageCount?.toString());
  }

  #hear(text) {
    this.heard.push(`${this.socket.client}: ${text}`);
  }
}
