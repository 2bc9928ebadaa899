import type { Queue } from '../../../broker/queues/queue';
import { streamStatus } from '../../../broker/queues/stream/status';
import { diskKey } from '../../../cluster/state';
import { consumerInfos } from '../../info/channels';
import { answeringNodes } from '../../info/nodes';
import type { Row } from '../cells';
import { type Job, TIMEOUT, VHOST, command } from '../command';
import { error } from '../failures';
import { queueOf } from '../lookups';
import { REFUSALS, changeMember, replicasOf } from '../members';

const tools = ['rabbitmq-streams'] as const;

function streamOf(job: Job, name: string, complaint: (type: string) => string): Queue {
  const queue = queueOf(job, name);
  if (queue.type !== 'stream') throw error(complaint(queue.type));
  return queue;
}

const FIGURES = ['epoch', 'offset', 'committed_offset', 'first_offset', 'readers', 'segments'];

function memberRows(job: Job, stream: Queue): Row[] {
  const { world, node: viewer, vhost } = job;
  const answering = answeringNodes(world, viewer);
  const consumers = consumerInfos(world, viewer).filter(
    ({ queue }) => queue.vhost === vhost && queue.name === stream.name,
  );
  const replicas = replicasOf(job, stream);
  const online = replicas.filter(({ node, running }) => running && answering.some(({ name }) => name === node));
  return replicas.map((replica) => {
    const { node, role, term } = replica;
    const stored = online.includes(replica) && world.cluster.nodes.get(node)?.disk.queues.get(diskKey(stream.ref));
    if (!stored) return { role: 'replica', node, ...Object.fromEntries(FIGURES.map((name) => [name, 'undefined'])) };
    const { segments, ...offsets } = streamStatus(stored);
    // Each replica reads from the writer.
    const followerCount = role === 'writer' ? online.length - 1 : 0;
    const readers = followerCount + consumers.filter(({ channel_details }) => channel_details.node === node).length;
    return { role, node, epoch: term, ...offsets, readers, segments };
  });
}

function change(job: Job, stream: Queue, action: 'add' | 'remove', node: string): void {
  const refusal = changeMember(job, stream, action, node);
  if (refusal) throw error(refusal === 'last-member' ? 'Cannot delete the last member of a stream' : REFUSALS[refusal]);
}

export const streams = {
  stream_status: command({
    usage: `${VHOST} [--tracking] <stream>`,
    tools: [...tools, 'rabbitmq-queues', 'rabbitmq-diagnostics'],
    words: ['queue'],
    formatter: 'pretty_table',
    banner: ({ target }, name) => `Status of stream ${name} on node ${target} ...`,
    run(job, name) {
      const stream = streamOf(job, name, (type) => `Cannot get stream status of a ${type} queue`);
      return { rows: memberRows(job, stream) };
    },
  }),
  add_replica: command({
    usage: `${VHOST} <stream> <node> ${TIMEOUT}`,
    tools,
    words: ['queue', 'node'],
    changes: 'definitions',
    banner: (_, name, node) => `Adding a replica for stream ${name} on node ${node}...`,
    act(job, name, node) {
      const stream = streamOf(job, name, (type) => `Cannot add replicas to ${type} queues`);
      change(job, stream, 'add', node);
    },
  }),
  delete_replica: command({
    usage: `${VHOST} <queue> <node>`,
    tools,
    words: ['queue', 'node'],
    changes: 'definitions',
    banner: (_, name, node) => `Removing a replica of queue ${name} on node ${node}...`,
    act(job, name, node) {
      const stream = streamOf(job, name, (type) => `Cannot delete replicas from a ${type} queue`);
      change(job, stream, 'remove', node);
    },
  }),
};
