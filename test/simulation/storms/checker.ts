import { integerOf } from '../../../core/amqp/table';
import { entryAt, latestMembership } from '../../../core/cluster/raft/log';
import { diskKey, queuesIn } from '../../../core/cluster/state';
import { placementView } from '../../../core/control/cluster-views';
import { queueContents } from '../../../core/control/live';
import { SAFE_QUEUES } from './storm';

// It stands outside the broker: it reads the trace and the disks, keeps its own history, and holds them to that.

function check(holds, describe) {
  if (!holds) throw new Error(describe());
}

const replicatedQueues = ({ cluster }) =>
  queuesIn(cluster.nodes.values().next().value.metadata).filter(({ members }) => members);

/** What each node has on disk for the queue, whether or not it is up. */
function* disksOf({ cluster }, queue) {
  const key = diskKey(queue.ref);
  for (const { disk } of cluster.nodes.values()) if (disk.queues.has(key)) yield disk.queues.get(key).member;
}

/** Whether one more disk can go, and still leave every queue a majority that keeps theirs. */
export const canSpareDisk = (world) =>
  replicatedQueues(world).every((queue) => {
    const disks = [...disksOf(world, queue)];
    const isWhole = (members) => members.length >= 3 && members.every((id) => disks.some((disk) => disk.id === id));
    return disks.length >= 3 && disks.every((disk) => isWhole(latestMembership(disk).members));
  });

/** Logs give up their oldest entries, so they are compared often enough to see each one. */
const EVENTS_BETWEEN_LOOKS = 16;

function stateText(machine) {
  const plain = (key, value) =>
    key === 'message' ? value.id : value instanceof Map || value instanceof Set ? [...value] : value;
  return JSON.stringify(machine, plain);
}

export class Checker {
  #world;
  #leaders = new Map();
  #histories = new Map();
  #comparedTo = new WeakMap();
  /** The ids of messages, and of copies. */
  #replicated = new Set();
  #owed = new Set();
  #taken = new Set();
  #confirmed = new Set();
  #worked = new Set();
  #open = new Set();
  #inStream = new Set();
  #copiesByOffset = new Map();
  #offsetsByCopy = new Map();

  constructor(world) {
    this.#world = world;
  }

  see(event) {
    const { type, message, copyId } = event;
    if (type === 'delivered') check(this.#open.has(copyId), () => `copy ${copyId} was delivered after its end`);
    if (type === 'delivered' && this.#inStream.has(copyId)) this.#seeOffset(event);
    if (type === 'enqueued') this.#taken.add(message.id);
    if (type === 'role' && event.role === 'leader') this.#seeLeader(event);
    else if (type === 'routed') this.#seeRouting(event);
    else if (type === 'confirmed' && event.ack && this.#replicated.has(message.id)) this.#confirmed.add(message.id);
    else if (type === 'worked' && event.ok) this.#worked.add(message.id);
    else if (type === 'dropped' || (type === 'delivered' && event.noAck)) this.#end(copyId);
    else if (type === 'acked' && !this.#inStream.has(copyId)) this.#end(copyId);
    if (event.id % EVENTS_BETWEEN_LOOKS === 0) this.look();
  }

  #seeLeader({ queue, term, node }) {
    const key = `${queue}, term ${term}`;
    check(!this.#leaders.has(key), () => `two leaders of ${key}: ${this.#leaders.get(key)} and ${node}`);
    this.#leaders.set(key, node);
  }

  #seeRouting({ message, copies, deadLetterOf }) {
    if (deadLetterOf && copies.length > 0) this.#end(deadLetterOf.copyId);
    for (const { copyId, queue } of copies) {
      this.#open.add(copyId);
      if (queue === 'stream') this.#inStream.add(copyId);
      if (!deadLetterOf && queue !== 'classic') this.#replicated.add(message.id);
      if (!deadLetterOf && SAFE_QUEUES.includes(queue)) this.#owed.add(message.id);
    }
  }

  #seeOffset({ copyId, message }) {
    const offset = integerOf(message.properties.headers['x-stream-offset']);
    const isKept =
      (this.#copiesByOffset.get(offset) ?? copyId) === copyId && (this.#offsetsByCopy.get(copyId) ?? offset) === offset;
    check(isKept, () => `offset ${offset} of the stream has changed its message`);
    this.#copiesByOffset.set(offset, copyId);
    this.#offsetsByCopy.set(copyId, offset);
  }

  #end(copyId) {
    check(this.#open.delete(copyId), () => `copy ${copyId} ended twice`);
  }

  /** What must hold at any time. */
  look() {
    for (const queue of replicatedQueues(this.#world)) {
      if (!this.#histories.has(queue.name)) this.#histories.set(queue.name, []);
      for (const disk of disksOf(this.#world, queue)) this.#compareLog(queue.name, disk);
    }
    const { copies, processed, waiting, deadLettered, refused, lost } = this.#world.trace.ledger.totals;
    const parts = [processed, waiting, deadLettered, refused, lost];
    const balances = Math.min(...parts) >= 0 && parts.reduce((a, b) => a + b) === copies;
    check(balances, () => `the ledger does not balance: ${copies} copies, as ${parts.join(' + ')}`);
  }

  #compareLog(name, disk) {
    const history = this.#histories.get(name);
    const first = Math.max(this.#comparedTo.get(disk) ?? 0, disk.compacted.index) + 1;
    for (let index = first; index <= disk.appliedIndex; index++) {
      const entry = entryAt(disk, index);
      history[index] ??= entry;
      check(history[index] === entry, () => `committed logs differ: ${name} at entry ${index}, on ${disk.id}`);
    }
    this.#comparedTo.set(disk, disk.appliedIndex);
  }

  /** What is amiss, if anything, for a cluster that has been mended and has had time to drain. */
  unrest() {
    const world = this.#world;
    // A stream, or a queue with limits, has only to take a message. It may drop it later, by its own rules.
    const lost = [...this.#confirmed].filter((id) => !(this.#owed.has(id) ? this.#worked : this.#taken).has(id));
    if (lost.length > 0) return `confirmed messages were lost: ${lost.join(', ')}`;
    for (const queue of replicatedQueues(world)) {
      const states = [...disksOf(world, queue)].map(({ appliedIndex, machine }) => appliedIndex + stateText(machine));
      if (states.length !== queue.members.length) return `${queue.name} has not got all its members back`;
      if (new Set(states).size > 1) return `the members of ${queue.name} differ at rest`;
      if (placementView(world, queue).state !== 'running') return `${queue.name} has no leader`;
    }
    const channels = [...world.cluster.nodes.values()].flatMap(({ memory }) => [...memory.channels.values()]);
    const unanswered = channels.find(({ unconfirmed }) => unconfirmed.size > 0);
    if (unanswered) return `${unanswered.ref.client} has had neither ack nor nack for a publish`;
    const left = [...this.#open].filter((copyId) => !this.#inStream.has(copyId));
    if (left.length > 0) return `not drained: copies ${left.join(', ')}`;
    const { waiting, deadLettered } = world.trace.ledger.totals;
    const kept = queueContents(world, '/', 'stream', 0)?.readyCount ?? 0;
    if (this.#open.size !== kept) return `the stream has ${kept} messages, and the trace ${this.#open.size}`;
    if (waiting + deadLettered > kept) return `the ledger has ${waiting + deadLettered} waiting, and no queue does`;
    return undefined;
  }
}
