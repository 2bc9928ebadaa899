// A thin client over amqplib's connection: it sends any method, right or wrong, and reports every frame.
import { once } from 'node:events';
import net from 'node:net';
import { Connection, defs } from './amqplib.mjs';
import { bodyToJson, bodyToWire, headersToJson, toWire } from './values.mjs';

const REPLY_TIMEOUT_MS = 10_000;
const ZERO = { bit: false, shortstr: '', longstr: Buffer.alloc(0), table: {} };
const NO_REPLY = new Set(['basic.publish', 'basic.ack', 'basic.nack', 'basic.reject', 'basic.recover-async']);
const WITH_CONTENT = new Set(['basic.deliver', 'basic.return', 'basic.get-ok']);
const CAPABILITIES = [
  'publisher_confirms',
  'exchange_exchange_bindings',
  'basic.nack',
  'consumer_cancel_notify',
  'connection.blocked',
  'authentication_failure_close',
];

const methodId = (name) => defs[name.replace(/(?:^|[.-])(\w)/g, (_, letter) => letter.toUpperCase())];
const methodName = (id) =>
  defs
    .info(id)
    .name.replace(/\B[A-Z]/g, '-$&')
    .replace('-', '.')
    .toLowerCase();

function methodFields(id, given) {
  return Object.fromEntries(defs.info(id).args.map(({ name, type }) => [name, toWire(given[name]) ?? ZERO[type] ?? 0]));
}

function inTime(promise, what) {
  let timer;
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer to ${what} in ${REPLY_TIMEOUT_MS} ms`)), REPLY_TIMEOUT_MS);
  });
  return Promise.race([promise, timeout]).finally(() => clearTimeout(timer));
}

export class ClientConnection {
  isOpen = false;
  #socket;
  #wire;

  /** `report` is told of a connection.close from the broker, or of a socket lost without one. */
  constructor(report) {
    this.report = report;
  }

  async open({ host, port, vhost, user, password, frameMax = 131072 }) {
    this.#socket = net.connect({ host, port, noDelay: true });
    await inTime(once(this.#socket, 'connect'), 'a TCP connection');
    const wire = (this.#wire = new Connection(this.#socket));
    const recvFrame = wire.recvFrame.bind(wire);
    let refused = false;
    wire.recvFrame = () => {
      const frame = recvFrame();
      if (frame?.id === defs.ConnectionClose && !refused) {
        // recvFrame calls itself, so a frame can pass twice
        [this.isOpen, refused] = [false, true];
        this.report({ is: 'connection.close', ...frame.fields });
      }
      return frame;
    };
    wire.on('error', (error) => {
      if (this.isOpen) this.report({ is: 'connection.lost', reason: error.message });
      this.isOpen = false;
    });
    const handshake = {
      clientProperties: {
        product: 'conformance',
        capabilities: Object.fromEntries(CAPABILITIES.map((c) => [c, true])),
      },
      mechanism: 'PLAIN',
      response: Buffer.from(`\0${user}\0${password}`),
      locale: 'en_US',
      channelMax: 0,
      frameMax,
      heartbeat: 0,
      virtualHost: vhost,
      capabilities: '',
      insist: 0,
    };
    const error = await inTime(new Promise((resolve) => wire.open(handshake, resolve)), 'the handshake');
    if (error) this.drop();
    if (error && !refused) throw error;
    this.isOpen = !error;
  }

  async openChannel(report, wireTypes) {
    const channel = new ClientChannel(this, this.#wire, report, wireTypes);
    await channel.call('channel.open');
    return channel;
  }

  async close() {
    await inTime(new Promise((resolve) => this.#wire.close(resolve)), 'connection.close');
    this.drop();
  }

  drop() {
    this.isOpen = false;
    this.#socket?.destroy();
  }
}

class ClientChannel {
  unconfirmed = new Set();
  #closed = false;
  #nextPublish = 0; // stays 0 until confirm.select
  #answer = null;
  #incoming = null;

  constructor(connection, wire, report, wireTypes) {
    Object.assign(this, { connection, wire, report, wireTypes });
    this.number = wire.freshChannel(this); // never released, so a number is never used twice
  }

  get isOpen() {
    return !this.#closed && this.connection.isOpen;
  }

  /** Sends a method and returns its fields. Nobody waits for the reply, so that is reported like any other frame. */
  send(name, given = {}) {
    const id = methodId(name);
    if (!id) throw new Error(`unknown op ${name}`);
    const fields = methodFields(id, given);
    if (name === 'basic.publish') {
      if (this.#nextPublish) this.unconfirmed.add(this.#nextPublish++);
      this.wire.sendMessage(
        this.number,
        id,
        fields,
        defs.BasicProperties,
        toWire(given.properties ?? {}),
        bodyToWire(given.body),
      );
    } else {
      this.wire.sendMethod(this.number, id, fields);
    }
    if (name === 'confirm.select') this.#nextPublish ||= 1;
    return fields;
  }

  /** Resolves to the reply's fields; to undefined if the method has no reply or the channel closed instead. */
  async call(name, given = {}) {
    const fields = this.send(name, given);
    if (NO_REPLY.has(name) || fields.nowait) return undefined;

    const frame = await inTime(new Promise((resolve) => (this.#answer = resolve)), name);
    if (!frame) return undefined;
    const { is, ...reply } = frame;
    if (is === 'basic.get-empty') return { empty: true };
    if (is !== `${name}-ok`) throw new Error(`${name} was answered with ${is}`);
    if (name === 'channel.close') this.#closed = true;
    return reply;
  }

  // accept, toClosed and onBufferDrain are what amqplib's connection expects of a channel.
  accept(frame) {
    if (frame.id === defs.BasicProperties) {
      const properties = Object.fromEntries(Object.entries(frame.fields).filter(([, value]) => value !== undefined));
      if (properties.headers) properties.headers = headersToJson(properties.headers, this.wireTypes);
      if (Object.keys(properties).length > 0) this.#incoming.method.properties = properties;
      this.#incoming.size = frame.size;
    } else if (frame.content) {
      this.#incoming.body = Buffer.concat([this.#incoming.body, frame.content]);
    } else {
      if (this.#incoming) throw new Error(`${methodName(frame.id)} arrived in the middle of a message`);
      const method = { is: methodName(frame.id), ...frame.fields };
      if (!WITH_CONTENT.has(method.is)) return this.#dispatch(method);
      this.#incoming = { method, body: Buffer.alloc(0) };
    }
    const { method, body, size } = this.#incoming;
    if (body.length !== size) return;
    this.#incoming = null;
    this.#dispatch({ ...method, body: bodyToJson(body) });
  }

  toClosed() {
    this.#closed = true;
    this.#answer?.(undefined);
  }

  onBufferDrain() {}

  #dispatch(method) {
    if (method.is === 'basic.ack' || method.is === 'basic.nack') return this.#confirm(method);
    if (method.is === 'basic.cancel') return this.report({ is: method.is, consumerTag: method.consumerTag });
    if (this.#answer && /-(ok|empty)$/.test(method.is)) {
      this.#answer(method);
      this.#answer = null;
      return;
    }
    this.report(method);
    if (method.is === 'channel.close') {
      this.wire.sendMethod(this.number, defs.ChannelCloseOk, {});
      this.toClosed();
    }
  }

  /** How a broker batches confirms is its own business, so each publish is reported on its own. */
  #confirm({ is, deliveryTag, multiple }) {
    const earlier = multiple ? [...this.unconfirmed].filter((tag) => tag < deliveryTag) : [];
    const tags =
      multiple && !this.unconfirmed.has(deliveryTag) && earlier.length > 0 ? earlier : [...earlier, deliveryTag];
    for (const tag of tags) {
      this.unconfirmed.delete(tag);
      this.report({ is, deliveryTag: tag });
    }
  }
}
