import { FULL_PERMISSIONS, GUEST } from '../../../broker/access/user';
import { PROFILES } from '../../../broker/profiles';
import { askForReview } from '../../../broker/relays/waking';
import { createVhost } from '../../../broker/vhost';
import { MAIN_BROKER, nodesOf } from '../../../cluster/state';
import { type LabNode, NODE_NAMES, type NodeAction } from '../../../lab/cluster';
import { obstacleAt } from '../../admin';
import { answeringNodes } from '../../info/nodes';
import { putGlobalParameter } from '../../parameters';
import { type Command, type Job, TIMEOUT, command, optional } from '../command';
import { EXIT, error, must } from '../failures';
import { reach } from '../lookups';

const strike = ({ desk, target }: Job, action: NodeAction): void => desk.apply({ type: 'node', node: target, action });

const setNodes = ({ desk }: Job, nodes: LabNode[]): void => desk.apply({ type: 'edit', lab: { ...desk.lab, nodes } });

/** A node that has peers gets their definitions back when it starts. The last one is left as new. */
function reset(job: Job): void {
  const { world, node } = job;
  strike(job, 'wipe');
  if (nodesOf(world.cluster, node.broker).some(({ disk }) => !disk.lost)) return;
  const { vhosts, users, globalParameters } = node.metadata;
  for (const each of [vhosts, users, globalParameters]) each.clear();
  users.set(GUEST.name, GUEST);
  const vhost = createVhost('/', PROFILES[world.profile]);
  vhost.permissions.set(GUEST.name, FULL_PERMISSIONS);
  vhosts.set(vhost.name, vhost);
  askForReview(world);
}

const resetting = (banner: string): Command =>
  command({
    usage: '',
    needs: 'stopped',
    changes: 'state',
    banner: ({ target }) => `${banner} node ${target} ...`,
    act: reset,
  });

/** Warren has no node outside the cluster, so one that joins is started by joining. */
function join(job: Job, member: string): void {
  const { world, desk, target } = job;
  if (member === target) throw error(`Error: cannot cluster node with itself: ${target}`, EXIT.software);
  const seed = nodesOf(world.cluster, MAIN_BROKER).find(({ name, state }) => name === member && state === 'running');
  if (!seed) throw error('{:aborted_feature_flags_compat_check, {:error, {:erpc, :noconnection}}}');
  if (world.cluster.nodes.has(target) || !NODE_NAMES.includes(target)) return void reach(world, target, 'there');
  must(obstacleAt(world, seed));
  setNodes(job, [...desk.lab.nodes, { name: target }]);
}

function forget(job: Job, name: string): void {
  const { world, desk, node } = job;
  if (!desk.lab.nodes.some((each) => each.name === name)) {
    throw error('{:not_a_cluster_node, ~c"The node selected is not in the cluster."}');
  }
  if (answeringNodes(world, node).some((each) => each.name === name)) {
    throw error(
      `RabbitMQ on node ${name} must be stopped with 'rabbitmqctl -n ${name} stop_app' before it can be removed`,
    );
  }
  setNodes(
    job,
    desk.lab.nodes.filter((each) => each.name !== name),
  );
}

export const nodes = {
  stop_app: command({
    usage: '',
    needs: 'there',
    changes: 'state',
    banner: ({ target }) => `Stopping rabbit application on node ${target} ...`,
    act: (job) => strike(job, 'stop'),
  }),
  start_app: command({
    usage: '',
    needs: 'there',
    changes: 'state',
    banner: ({ target }) => `Starting node ${target} ...`,
    act: (job) => strike(job, 'start'),
  }),
  stop: command({
    usage: '[--idempotent] [<pidfile>]',
    rest: optional('text'),
    options: { idempotent: 'flag' },
    needs: 'there',
    changes: 'state',
    banner: ({ target }) => `Stopping and halting node ${target} ...`,
    act: (job) => strike(job, 'stop'),
  }),
  reset: resetting('Resetting'),
  force_reset: resetting('Forcefully resetting'),
  join_cluster: command({
    usage: '[--disc|--ram] <existing_cluster_member>',
    words: ['node'],
    options: { disc: 'flag', ram: 'flag' },
    needs: 'nothing',
    changes: 'state',
    banner: ({ target }, member) => `Clustering node ${target} with ${member}`,
    act: join,
  }),
  forget_cluster_node: command({
    usage: '[--offline] <existing_cluster_member_node>',
    words: ['node'],
    changes: 'definitions',
    banner: (_, name) => `Removing node ${name} from the cluster`,
    act: forget,
  }),
  set_cluster_name: command({
    usage: '<name>',
    words: ['text'],
    changes: 'definitions',
    banner: (_, name) => `Setting cluster name to ${name} ...`,
    act: ({ world }, name) => must(putGlobalParameter(world, 'cluster_name', name)),
  }),
  await_online_nodes: command({
    usage: `<count> ${TIMEOUT}`,
    words: ['integer'],
    banner: ({ target, options }, count) =>
      `Will wait for at least ${count} nodes to join the cluster of ${target}. Timeout: ${options.get('timeout') ?? 300} seconds.`,
    act({ world, node }, count) {
      if (answeringNodes(world, node).length >= Number(count)) return;
      throw error(`Error: timed out while waiting. Not enough nodes joined ${node.name}'s cluster.`, EXIT.software);
    },
  }),
  await_startup: command({ usage: '' }),
};
