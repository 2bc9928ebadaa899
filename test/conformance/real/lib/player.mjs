// Performs the steps of one scenario in a vhost of its own and says what the broker did.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ClientConnection } from './client.mjs';
import { Names } from './names.mjs';

const DEFAULT_CHANNEL = 'A1';
const EVENT_TIMEOUT_MS = 3000;
const COUNT_PAUSE_MS = 30;
const RECORDING_PAUSE_MS = 25;
const MAX_DRAIN = 1000;
const MAX_SETTLE_ROUNDS = 200;
const EVERYTHING = { configure: '.*', write: '.*', read: '.*' };
// RabbitMQ finishes the work of these ops in the background, after it has replied.
const BACKGROUND_MS = {
  'basic.cancel': 40,
  'channel.close': 40,
  'connection.close': 150,
  'connection.drop': 150,
  'policy.set': 100,
  'policy.delete': 100,
};
// Order is kept within a lane of one channel; between lanes or channels RabbitMQ promises none.
const LANES = { 'basic.deliver': 0, 'basic.cancel': 0, 'basic.return': 1, 'basic.ack': 1, 'basic.nack': 1 };
const lane = (event) => `${event.on} ${LANES[event.is] ?? 2}`;

export class Player {
  /** The longest that the broker took over a trivial round trip: a sign of a stalled machine. */
  slowestPingMs = 0;
  #connections = new Map();
  #channels = new Map();
  #logins = new Map();
  #events = [];
  #userExists = false;
  #hasPublished = false;

  constructor(target, { settleMs = 0, wireTypes = false } = {}) {
    const id = randomBytes(4).toString('hex');
    Object.assign(this, { target, settleMs, wireTypes, vhost: `vh-${id}`, user: `us-${id}` });
    this.names = new Names(this.vhost, this.user);
  }

  async start() {
    await this.target.require('PUT', ['vhosts', this.vhost], {});
    await this.target.require('PUT', ['permissions', this.vhost, this.target.user], EVERYTHING);
  }

  async finish() {
    for (const connection of this.#connections.values()) connection.drop();
    if (this.#userExists) await this.target.require('DELETE', ['users', this.user]);
    await this.target.require('DELETE', ['vhosts', this.vhost]);
  }

  /** Returns {reply?, events?}. Without `expected` (when recording) it listens for longer instead. */
  async play(step, expected) {
    // A classic queue answers a declare ahead of the publishes waiting in its mailbox.
    if (step.op === 'queue.declare' && this.#hasPublished) await sleep(COUNT_PAUSE_MS);
    this.#hasPublished ||= step.op === 'basic.publish';

    const reply = await this.#perform(this.names.reveal(step));
    const actor = this.#channels.get(step.on ?? DEFAULT_CHANNEL);
    for (let round = 0; round < 2; round++) await this.#ping(actor?.isOpen ? [actor] : this.#openChannels());
    if (expected) await until(() => this.#events.length >= (expected.events?.length ?? 0));
    else await until(() => this.#openChannels().every((channel) => channel.unconfirmed.size === 0));

    const closed = this.#events.find((event) => event.is.endsWith('.close'));
    const pauseMs = Math.max(
      BACKGROUND_MS[closed?.is ?? step.op] ?? 0,
      this.settleMs,
      expected ? 0 : RECORDING_PAUSE_MS,
    );
    await this.#settle(pauseMs);
    return this.#observed(reply);
  }

  /** Whatever still arrives after the last step; nothing should. */
  async stragglers() {
    await this.#settle(RECORDING_PAUSE_MS);
    return this.#observed(undefined);
  }

  async #perform({ op, on = DEFAULT_CHANNEL, ...fields }) {
    const { target, vhost, user } = this;
    const http = async (...request) => ({ status: await target.request(...request) });
    switch (op) {
      case 'wait':
        return sleep(fields.ms);
      case 'policy.set':
        return http('PUT', ['policies', vhost, fields.name], fields.policy);
      case 'policy.delete':
        return http('DELETE', ['policies', vhost, fields.name]);
      case 'user.set':
        this.#userExists = true;
        return http('PUT', ['users', user], { password: fields.password, tags: fields.tags ?? '' });
      case 'permissions.set':
        return http('PUT', ['permissions', vhost, user], fields.permissions);
      case 'topic-permissions.set':
        return http('PUT', ['topic-permissions', vhost, user], fields.permissions);
      case 'connection.open':
        this.#logins.set(on[0], fields);
        return (await this.#connection(on[0])).isOpen ? {} : undefined;
      case 'connection.close':
        await (await this.#connection(on[0])).close();
        return {};
      case 'connection.drop':
        return (await this.#connection(on[0])).drop();
      case 'drain':
        return drain(await this.#channel(on), fields.queue);
      default:
        return (await this.#channel(on)).call(op, fields);
    }
  }

  async #connection(name) {
    if (!this.#connections.get(name)?.isOpen) {
      const { host, port, user, password } = this.target;
      const connection = new ClientConnection((event) => this.#events.push({ on: name, ...event }));
      this.#connections.set(name, connection);
      await connection.open({ user, password, vhost: this.vhost, ...this.#logins.get(name), host, port });
    }
    return this.#connections.get(name);
  }

  async #channel(name) {
    if (!this.#channels.get(name)?.isOpen) {
      const connection = await this.#connection(name[0]);
      if (!connection.isOpen) throw new Error(`connection refused: ${this.#events.at(-1)?.replyText}`);
      this.#channels.set(
        name,
        await connection.openChannel((event) => this.#events.push({ on: name, ...event }), this.wireTypes),
      );
    }
    return this.#channels.get(name);
  }

  #openChannels() {
    return [...this.#channels.values()].filter((channel) => channel.isOpen);
  }

  /** A round trip without side effects on each channel, which has then handled all that was sent on it. */
  async #ping(channels) {
    const started = performance.now();
    await Promise.all(channels.map((c) => c.call('exchange.declare', { exchange: 'amq.direct', passive: true })));
    this.slowestPingMs = Math.max(this.slowestPingMs, performance.now() - started);
  }

  /** Pauses, then pings every channel until a round brings nothing new. */
  async #settle(pauseMs) {
    if (pauseMs > 0) await sleep(pauseMs);
    for (let round = 0; round < MAX_SETTLE_ROUNDS; round++) {
      const before = this.#events.length;
      await this.#ping(this.#openChannels());
      if (this.#events.length === before) return;
    }
    throw new Error('the broker never went quiet');
  }

  #observed(reply) {
    const events = this.#events.splice(0).sort((a, b) => (lane(a) > lane(b)) - (lane(a) < lane(b)));
    return this.names.hide({ ...(reply && { reply }), ...(events.length > 0 && { events }) });
  }
}

async function until(done) {
  const deadline = performance.now() + EVENT_TIMEOUT_MS;
  while (!done() && performance.now() < deadline) await sleep(2);
}

async function drain(channel, queue) {
  const messages = [];
  while (messages.length < MAX_DRAIN) {
    const reply = await channel.call('basic.get', { queue, noAck: true });
    if (!reply) return undefined;
    if (reply.empty) return { messages };
    messages.push(reply);
  }
  throw new Error(`${queue} is not empty after ${MAX_DRAIN} messages`);
}
