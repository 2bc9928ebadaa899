import { nodeViews, placementView } from '../../../core/control/cluster-views';
import { eventsAfter, lastEventId } from '../../../core/insight/trace';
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

/** Prints a refusal as `sync_queue` spells it. */
function sync(stage, { words: [queue] }) {
  const seenId = lastEventId(stage.world.trace);
  stage.input({ type: 'sync', vhost: '/', queue });
  const refusal = [...eventsAfter(stage.world.trace, seenId)].find(({ type }) => type === 'refused');
  return refusal?.cause.replace('-', '_');
}

export const commands = {
  mirrors,
  partitions: status,
  sync,
};

export const events = {
  mirror: ({ queue, node, change }) => `${queue}: ${shortName(node)} ${change}`,
  revived: ({ queue, message }) => `${queue}: ${message.body} revived`,
};
