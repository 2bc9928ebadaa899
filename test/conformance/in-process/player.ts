import { closeFields } from '../../../core/amqp/errors';
import { createMessage } from '../../../core/amqp/message';
import { authenticate, loginRefused } from '../../../core/broker/access/login';
import { FULL_PERMISSIONS } from '../../../core/broker/access/user';
import { handleNodeTask } from '../../../core/cluster/dispatch';
import { killNode, startNode, stopNode } from '../../../core/cluster/faults';
import { putVhost } from '../../../core/control/admin';
import { shownVhost } from '../../../core/control/live';
import { deletePolicy, putPolicy } from '../../../core/control/parameters';
import { FIRST_NODE } from '../../../core/lab/cluster';
import { nextTask } from '../../../core/sim/clock';
import { copyState } from '../../../core/sim/copy';
import { createSocket } from '../../../core/sim/socket';
import { hangUpOnNode, sendToNode } from '../../../core/wire';
import { createWorld } from '../../../core/world';
import { Names } from '../real/lib/names.mjs';
import { toWire } from '../real/lib/values.mjs';
import { ACCESS_OPS } from './access';
import { asRecorded, withDefaults } from './frames';

export const VHOST = 'vh-0a1b2c3d';
const USER = 'us-0a1b2c3d';
const MAX_DRAIN = 1000;
const NODE_OPS = { 'node.stop': stopNode, 'node.kill': killNode, 'node.start': startNode };

// Order is kept within a lane of one channel; between lanes or channels RabbitMQ promises none.
const LANES = { 'basic.deliver': 0, 'basic.cancel': 0, 'basic.return': 1, 'basic.ack': 1, 'basic.nack': 1 };
const lane = (event) => `${event.on} ${LANES[event.is] ?? 2}`;

/** Performs the steps of a scenario on a world of its own, as AMQP methods, and says what the broker did. */
export class Player {
  world;
  /** By letter, and by letter and number. Only what is open is here. */
  sockets = new Map();
  channels = new Map();
  #names = new Names(VHOST, USER);
  #wireTypes;
  /** It is shown each task before that runs. */
  #watch;
  #lastChannelNumber = new Map();
  #events = [];
  #reply;

  constructor({ profile = '4.2', paceMs = 0, wireTypes = false, plugins = [], watch = undefined } = {}) {
    this.world = createWorld({ profile, paceMs, seed: 1, plugins });
    this.#wireTypes = wireTypes;
    this.#watch = watch;
    putVhost(this.world, VHOST);
    shownVhost(this.world, VHOST).permissions.set('guest', FULL_PERMISSIONS);
  }

  /** Returns `{reply?, events?}`. Only `wait` moves the clock. */
  play(step) {
    const reply = this.#perform(this.#names.reveal(step));
    this.#run();
    const events = this.#events.splice(0).sort((a, b) => lane(a).localeCompare(lane(b)));
    return this.#names.hide({ ...(reply && { reply }), ...(events.length > 0 && { events }) });
  }

  /** A player that goes on from here in a copy of the world. */
  fork() {
    const fork = new Player({ wireTypes: this.#wireTypes });
    const state = [this.world, this.sockets, this.channels, this.#lastChannelNumber];
    [fork.world, fork.sockets, fork.channels, fork.#lastChannelNumber] = copyState(state);
    return fork;
  }

  #perform({ op, on = 'A1', ...fields }) {
    const { world } = this;
    switch (op) {
      case 'wait':
        return this.#run(fields.ms);
      case 'node.stop':
      case 'node.kill':
      case 'node.start':
        return NODE_OPS[op](world, FIRST_NODE);
      case 'policy.set': {
        const { pattern, 'apply-to': applyTo = 'all', priority = 0, definition } = fields.policy;
        const existed = shownVhost(world, VHOST).policies.has(fields.name);
        const refusal = putPolicy(world, VHOST, { name: fields.name, pattern, applyTo, priority, definition });
        return { status: refusal ? 400 : existed ? 204 : 201 };
      }
      case 'policy.delete':
        return { status: deletePolicy(world, VHOST, fields.name) ? 404 : 204 };
      case 'user.set':
      case 'user.delete':
      case 'user-limit.set':
      case 'permissions.set':
      case 'topic-permissions.set':
      case 'operator-policy.set':
      case 'vhost-limit.set':
        return { status: ACCESS_OPS[op](world, VHOST, USER, fields) };
      case 'connection.open':
        return this.#socket(on[0], fields) && {};
      case 'connection.close':
        return this.#socket(on[0]) && this.#call(this.sockets.get(on[0]), 0, { is: op });
      case 'connection.drop':
        if (this.#socket(on[0])) hangUpOnNode(world, this.sockets.get(on[0]));
        return this.#forget(on[0]);
      case 'drain':
        return this.#drain(on, fields.queue);
      case 'basic.publish': {
        const { exchange = '', routingKey = '', properties = {}, body = '', ...flags } = fields;
        const id = ++world.ids.message;
        const message = createMessage({
          id,
          parentId: undefined,
          exchange,
          routingKey,
          properties,
          body: toWire(body),
        });
        return this.#onChannel(on, { is: op, message, ...flags });
      }
      default:
        return this.#onChannel(on, withDefaults(op, fields));
    }
  }

  #drain(on, queue) {
    const messages = [];
    while (messages.length < MAX_DRAIN) {
      const reply = this.#onChannel(on, { is: 'basic.get', queue, noAck: true });
      if (!reply || reply.empty) return reply && { messages };
      messages.push(reply);
    }
    throw new Error(`${queue} is not empty after ${MAX_DRAIN} messages`);
  }

  #socket(letter, { vhost: virtualHost = VHOST, user = 'guest', password = 'guest' } = {}) {
    if (!this.sockets.has(letter)) {
      if (!authenticate(this.world, FIRST_NODE, user, password)) {
        return void this.#events.push({ on: letter, is: 'connection.close', ...closeFields(loginRefused('PLAIN')) });
      }
      const socket = createSocket(++this.world.ids.socket, letter, FIRST_NODE);
      this.sockets.set(letter, socket);
      this.#call(socket, 0, { is: 'connection.open', virtualHost, user });
    }
    return this.sockets.get(letter);
  }

  #onChannel(on, method) {
    const socket = this.#socket(on[0]);
    if (!socket) return undefined;
    if (!this.channels.has(on)) {
      this.#lastChannelNumber.set(socket.id, (this.#lastChannelNumber.get(socket.id) ?? 0) + 1);
      this.channels.set(on, this.#lastChannelNumber.get(socket.id));
      this.#call(socket, this.channels.get(on), { is: 'channel.open' });
    }
    return this.#call(socket, this.channels.get(on), method);
  }

  #call(socket, channel, method) {
    this.#reply = undefined;
    sendToNode(this.world, socket, channel, method);
    this.#run();
    return this.#reply;
  }

  #forget(letter) {
    this.sockets.delete(letter);
    for (const on of this.channels.keys()) if (on[0] === letter) this.channels.delete(on);
  }

  #run(forMs = 0) {
    const { world } = this;
    const untilMs = world.nowMs + forMs;
    for (let task = nextTask(world, untilMs); task; task = nextTask(world, untilMs)) {
      this.#watch?.(task);
      if (task.to === 'node') handleNodeTask(world, task);
      else if (this.sockets.get(task.socket.client)?.id === task.socket.id) this.#receive(task);
    }
    world.nowMs = untilMs;
  }

  #receive({ type, socket, channel, method }) {
    const letter = socket.client;
    if (type === 'hang-up') {
      this.#events.push({ on: letter, is: 'connection.lost' });
      return this.#forget(letter);
    }
    const [on] = [...this.channels].find(([name, number]) => name[0] === letter && number === channel) ?? [letter];
    const { is, ...fields } = asRecorded(method, this.#wireTypes);
    if (is === 'basic.get-empty') this.#reply = { empty: true };
    else if (is.endsWith('-ok')) this.#reply = fields;
    else this.#events.push({ on, is, ...fields });

    if (is.endsWith('.close')) sendToNode(this.world, socket, channel, { is: `${is}-ok` });
    if (is.startsWith('channel.close')) this.channels.delete(on);
    if (is.startsWith('connection.close')) this.#forget(letter);
  }
}
