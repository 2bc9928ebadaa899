import { resourceName } from '../../../broker/names';
import { compilePattern } from '../../../broker/policies/pattern';
import { PROFILES } from '../../../broker/profiles';
import type { Queue } from '../../../broker/queues/queue';
import { hasLine } from '../../../cluster/network';
import { nodesOf, queuesIn } from '../../../cluster/state';
import { withoutPace } from '../../desk';
import { quorumCriticalQueues } from '../../info/queues';
import { rebalance } from '../../replicas';
import type { ReplicaView } from '../../views';
import type { Row } from '../cells';
import { type Job, type OptionTypes, type Report, TIMEOUT, VHOST, command, wholeList } from '../command';
import { EXIT, Failure, badArgument, error, invalid, misuse } from '../failures';
import { queueOf } from '../lookups';
import { REFUSALS, changeMember, replicasOf } from '../members';
import { awaitDone } from '../waiting';

const tools = ['rabbitmq-queues'] as const;
const PATTERNS: OptionTypes = { 'vhost-pattern': 'text', 'queue-pattern': 'text' };
const PATTERN_USAGE = '[--vhost-pattern <pattern>] [--queue-pattern <pattern>]';
const MEMBERSHIP: OptionTypes = { membership: ['promotable', 'voter'] };

function quorumQueue(job: Job, name: string, ifClassic: string, missing?: () => Failure): Queue {
  const queue = queueOf(job, name, missing);
  if (queue.type !== 'quorum') throw error(queue.type === 'classic' ? ifClassic : REFUSALS['not-replicated']);
  return queue;
}

function memberRow({ world, target }: Job, { node, running, role, term, log, commitIndex }: ReplicaView): Row {
  const state = world.cluster.nodes.get(node)?.state;
  // A node that `stop_app` has stopped still answers, with the figures that the member last had.
  const answers = state === 'stopped' || (state === 'running' && hasLine(world.cluster, target, node));
  const lastIndex = log?.at(-1)?.index ?? commitIndex;
  const figures = {
    Membership: running ? 'voter' : 'unknown',
    'Last Log Index': lastIndex,
    'Last Written': lastIndex,
    'Last Applied': commitIndex,
    'Commit Index': commitIndex,
    'Snapshot Index': -1,
    Term: term,
    'Machine Version': PROFILES[world.profile].quorumMachineVersion,
  };
  const raftState = running ? role.replace('pre-candidate', 'pre_vote') : 'noproc';
  return {
    'Node Name': node,
    'Raft State': answers ? raftState : `{nodedown,${node}}`,
    ...(answers ? figures : Object.fromEntries(Object.keys(figures).map((key) => [key, '']))),
  };
}

function changeOne(job: Job, name: string, action: 'add' | 'remove', node: string): void {
  const missing = (): Failure => new Failure(EXIT.data, `queue '${name}' was not found in virtual host '${job.vhost}'`);
  const ifClassic =
    action === 'add' ? 'Cannot add members to a classic queue' : 'Cannot delete members from a classic queue';
  const refusal = changeMember(job, quorumQueue(job, name, ifClassic, missing), action, node);
  if (refusal) throw error(REFUSALS[refusal]);
}

function checkInCluster({ world, node }: Job, name: string): void {
  if (nodesOf(world.cluster, node.broker).some((each) => each.name === name)) return;
  throw misuse(`node ${name} is not a member of the cluster`);
}

/** Those of the queues that the options pick. */
function picked({ node, options }: Job, types: readonly string[]): Queue[] {
  const [inVhost, isNamed] = Object.keys(PATTERNS).map((option) => {
    const pattern = options.get(option) ?? '.*';
    const test = compilePattern(pattern);
    if (typeof test !== 'function') throw badArgument(`${pattern} is not a valid regular expression`);
    return test;
  });
  return queuesIn(node.metadata).filter(
    ({ type, ref }) => types.includes(type) && inVhost?.(ref.vhost) && isNamed?.(ref.name),
  );
}

function changeEach(job: Job, queues: readonly Queue[], action: 'add' | 'remove', node: string): Report {
  const rows = queues.map((queue) => {
    const refusal = changeMember(job, queue, action, node);
    const why = refusal === 'last-member' ? 'the last node cannot be removed' : refusal && REFUSALS[refusal];
    return {
      vhost: queue.ref.vhost,
      name: queue.name,
      size: queue.members?.length,
      result: why ? `error: ${why}` : 'ok',
    };
  });
  return wholeList(job.options.has('errors-only') ? rows.filter(({ result }) => result !== 'ok') : rows);
}

const TYPE_TITLES = { quorum: 'Number of quorum queues', stream: 'Number of streams' };

function leaderRows({ world, node }: Job, queues: readonly Queue[]): Row[] {
  const titles = Object.entries(TYPE_TITLES).filter(([type]) => queues.some((queue) => queue.type === type));
  const leaders = nodesOf(world.cluster, node.broker).filter(({ name }) =>
    queues.some(({ leader }) => leader === name),
  );
  return leaders.map(({ name }) => {
    const count = (type: string): number => queues.filter((each) => each.type === type && each.leader === name).length;
    return { 'Node name': name, ...Object.fromEntries(titles.map(([type, title]) => [title, count(type)])) };
  });
}

export const quorum = {
  quorum_status: command({
    usage: `${VHOST} <queue>`,
    tools: [...tools, 'rabbitmq-diagnostics'],
    words: ['queue'],
    formatter: 'pretty_table',
    banner: ({ target }, name) => `Status of quorum queue ${name} on node ${target} ...`,
    run(job, name) {
      const queue = quorumQueue(job, name, 'Cannot get quorum status of a classic queue');
      return { rows: replicasOf(job, queue).map((replica) => memberRow(job, replica)) };
    },
  }),
  add_member: command({
    usage: `${VHOST} <queue> <node> [--membership <promotable|voter>] ${TIMEOUT}`,
    tools,
    words: ['queue', 'node'],
    options: MEMBERSHIP,
    changes: 'definitions',
    banner: (_, name, node) => `Adding a replica for queue ${name} on node ${node}...`,
    act(job, name, node) {
      checkInCluster(job, node);
      changeOne(job, name, 'add', node);
    },
  }),
  delete_member: command({
    usage: `${VHOST} <queue> <node>`,
    tools,
    words: ['queue', 'node'],
    changes: 'definitions',
    banner: (_, name, node) => `Removing a replica of queue ${name} on node ${node}...`,
    act: (job, name, node) => changeOne(job, name, 'remove', node),
  }),
  grow: command({
    usage: `<node> <all | even> ${PATTERN_USAGE} [--membership <promotable|voter>]`,
    tools,
    words: ['node', ['all', 'even']],
    options: { ...PATTERNS, ...MEMBERSHIP, 'errors-only': 'flag' },
    changes: 'definitions',
    banner: (_, node, which) => `Growing ${which} quorum queues on ${node}...`,
    run(job, node, which) {
      if (which !== 'all' && which !== 'even') throw invalid(`"strategy '${which}' is not recognised."`);
      checkInCluster(job, node);
      const lacking = picked(job, ['quorum']).filter(
        ({ members = [] }) => !members.includes(node) && (which === 'all' || members.length % 2 === 0),
      );
      return changeEach(job, lacking, 'add', node);
    },
  }),
  shrink: command({
    usage: '<node> [--errors-only]',
    tools,
    words: ['node'],
    options: { 'errors-only': 'flag' },
    changes: 'definitions',
    banner: (_, node) => `Shrinking quorum queues on ${node}...`,
    run(job, node) {
      const having = picked(job, ['quorum']).filter(({ members }) => members?.includes(node));
      return changeEach(job, having, 'remove', node);
    },
  }),
  rebalance: command({
    usage: `< all | quorum | stream > ${PATTERN_USAGE}`,
    tools,
    words: [['all', 'quorum', 'stream']],
    options: PATTERNS,
    changes: 'state',
    formatter: 'pretty_table',
    banner: (_, type) =>
      type === 'all' || Object.hasOwn(TYPE_TITLES, type) ? `Re-balancing leaders of ${type} queues...` : undefined,
    run(job, type) {
      const types = Object.keys(TYPE_TITLES).filter((known) => type === 'all' || type === known);
      if (types.length === 0) throw error(`type ${type} is not supported. Try one of all, quorum, stream.`);
      const queues = picked(job, types);
      withoutPace(job.desk, () => {
        const wanted = [...rebalance(job.world, queues)];
        awaitDone(job, () => wanted.every(([queue, leader]) => queue.leader === leader));
      });
      return { rows: leaderRows(job, queues) };
    },
  }),
  check_if_node_is_quorum_critical: command({
    usage: TIMEOUT,
    tools: [...tools, 'rabbitmq-diagnostics'],
    banner: ({ target }) => `Checking if node ${target} is critical for quorum of any queues/streams ...`,
    run({ world, node, target }) {
      if (nodesOf(world.cluster, node.broker).length === 1) {
        return `Node ${target} seems to be the only one in a single node cluster, the check does not apply`;
      }
      const lines = quorumCriticalQueues(world, node).map(
        ({ ref }) => `${resourceName('queue', ref.vhost, ref.name)} will become unavailable if node ${target} stops`,
      );
      if (lines.length > 0) throw new Failure(EXIT.unavailable, lines.join('\n'));
      return `Node ${target} reported no queues/streams with minimum quorum`;
    },
  }),
};
