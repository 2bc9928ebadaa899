import { placementView } from '../../../core/control/cluster-views';
import { shownVhost } from '../../../core/control/live';
import { deletePolicy, putPolicy } from '../../../core/control/parameters';
import { NODE_ACTIONS, NODE_NAMES } from '../../../core/lab/cluster';
import { nodeName, shortName } from '../stage';

const toMs = (word) => parseFloat(word) * (word.endsWith('ms') ? 1 : 1000);

/** `kill 2 3` and its like. */
const onNodes =
  (action) =>
  (stage, { words }) => {
    for (const word of words) stage.input({ type: 'node', node: nodeName(word), action });
  };

/** `cluster 3 [seed=7] [profile=3.13] [paceMs=400] [partitionHandling=autoheal]` opens every transcript. */
function cluster(stage, { words: [count], options }) {
  stage.open({ nodes: NODE_NAMES.slice(0, Number(count)).map((name) => ({ name })), ...options });
}

/** `policy NAME PATTERN key=value…`, or `policy NAME` to clear it. */
function policy({ world }, { words: [name, pattern], options: definition }) {
  const refusal = pattern
    ? putPolicy(world, '/', { name, pattern, applyTo: 'all', priority: 0, definition })
    : deletePolicy(world, '/', name);
  return refusal?.split('\n').filter(Boolean);
}

/** `where QUEUE…` prints the state of each, and its members with their roles. */
function where({ world }, { words, options: { vhost = '/' } }) {
  return words.map((name) => {
    const queue = shownVhost(world, vhost).queues.get(name);
    if (!queue) return `${name}: no such queue`;
    const { state, replicas } = placementView(world, queue);
    const members = replicas.map(({ node, role, running }) => `${shortName(node)} ${running ? role : 'away'}`);
    return `${name}: ${state}, ${members.join(', ')}`;
  });
}

export const commands = {
  ...Object.fromEntries(NODE_ACTIONS.map((action) => [action, onNodes(action)])),
  cluster,
  policy,
  where,
  /** `believed QUEUE` prints what the definitions say of it, which decides whether `list_queues` can call it down. */
  believed: ({ world }, { words: [name] }) =>
    `${name}: ${shownVhost(world, '/').queues.get(name).stopped ? 'stopped' : 'live'}`,
  advance: (stage, { words: [time] }) => stage.advance(toMs(time)),
  /** `partition 1` cuts node 1 from the rest. */
  partition: (stage, { words }) => stage.input({ type: 'partition', nodes: words.map(nodeName) }),
  heal: (stage) => stage.input({ type: 'heal' }),
  add: (stage, { words: [node] }) => stage.edit({ nodes: [...stage.run.lab.nodes, { name: nodeName(node) }] }),
  remove: (stage, { words: [node] }) =>
    stage.edit({ nodes: stage.run.lab.nodes.filter(({ name }) => name !== nodeName(node)) }),
  /** `alarm 2 memory on`. */
  alarm: (stage, { words: [node, alarm, state] }) =>
    stage.input({ type: 'alarm', node: nodeName(node), alarm, raised: state === 'on' }),
  /** `A link cut`, `A link delayMs=500`, `A link sound`. */
  link: (stage, { client, words, options }) =>
    stage.input({ type: 'client-link', client, cut: words.includes('cut'), ...options }),
  watch: (stage, { words }) => void words.forEach((type) => stage.watched.add(type)),
};

export const events = {
  node: ({ node, change }) => `${shortName(node)} ${change}`,
  alarm: ({ node, alarm, raised }) => `${shortName(node)} ${alarm} alarm ${raised ? 'raised' : 'cleared'}`,
  dropped: ({ queue, message, cause }) => `${queue}: ${message.body} dropped, ${cause}`,
  discarded: ({ message, cause }) => `${message.body} discarded, ${cause}`,
  deleted: ({ name, cause }) => `${name} deleted, ${cause}`,
};
