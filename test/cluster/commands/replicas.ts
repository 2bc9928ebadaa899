import { placementView } from '../../../core/control/cluster-views';
import { shownVhost } from '../../../core/control/live';
import { nodeName, shortName } from '../stage';

/** `add-member QUEUE NODE` and its like. */
const onReplica =
  (action) =>
  (stage, { words: [queue, node] }) =>
    stage.input({ type: 'replica', vhost: '/', queue, node: nodeName(node), action });

/** `logs QUEUE` prints each member's term and last entries. What is in brackets is not known to be committed. */
function logs({ world }, { words: [name] }) {
  return placementView(world, shownVhost(world, '/').queues.get(name)).replicas.map(
    ({ node, term, log, commitIndex }) => {
      const entries = log.map(({ index, command }) => (index > commitIndex ? `(${command})` : command));
      return `${shortName(node)}, term ${term}: ${entries.join(' ')}`;
    },
  );
}

export const commands = {
  'add-member': onReplica('add'),
  'delete-member': onReplica('remove'),
  'transfer-leader': onReplica('lead'),
  rebalance: (stage) => stage.input({ type: 'rebalance' }),
  logs,
};

export const events = {
  role: ({ queue, node, role, term }) => (role === 'leader' ? `${queue}: ${shortName(node)} leads term ${term}` : []),
  member: ({ queue, node, change, reason }) => `${queue}: ${shortName(node)} ${change}${reason ? `, ${reason}` : ''}`,
  committed: ({ queue, message, holders }) =>
    `${queue}: ${message.body} committed on ${holders.map(shortName).join(', ')}`,
  delivered: ({ queue, message, client }) => `${queue}: ${message.body} delivered to ${client}`,
  overwritten: ({ queue, node, message }) => `${queue}: ${message.body} overwritten on ${shortName(node)}`,
  resent: ({ queue, leader, message }) => `${queue}: ${message.body} resent to ${shortName(leader)}`,
  signal: ({ node, to, kind }) => `${shortName(node)} to ${shortName(to)}: ${kind}`,
};
