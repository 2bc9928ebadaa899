import { syncQueue } from '../../../core/control/admin';
import { nodeViews, placementView } from '../../../core/control/cluster-views';
import { nodeName, shortName } from '../stage';

/** `mirrors QUEUE [via=2]` prints its leader and then its mirrors, oldest first, as that node has them. */
function mirrors({ world }, { words: [name], options: { via = 2 } }) {
  const queue = world.cluster.nodes.get(nodeName(via)).metadata.vhosts.get('/').queues.get(name);
  const { state, replicas } = placementView(world, queue);
  const shown = replicas.map(({ node, synchronised }) => shortName(node) + (synchronised === false ? '(behind)' : ''));
  return state === 'running' ? shown.join(' ') : state;
}

/** What `cluster_status` says of each node. */
const status = ({ world }) =>
  nodeViews(world).map(({ name, state, paused, estrangedFrom }) => {
    const apart = estrangedFrom.length > 0 ? `, apart from ${estrangedFrom.map(shortName).join(' ')}` : '';
    return `${shortName(name)} ${paused ? 'paused' : state}${apart}`;
  });

export const commands = {
  mirrors,
  partitions: status,
  sync: ({ world }, { words: [name] }) => syncQueue(world, '/', name),
};

export const events = {
  mirror: ({ queue, node, change }) => `${queue}: ${shortName(node)} ${change}`,
  revived: ({ queue, message }) => `${queue}: ${message.body} revived`,
};
