import { resourceName } from '../../../broker/names';
import type { JsonObject } from '../../../formats/json';
import { answeringNodes, nodeInfos } from '../../info/nodes';
import { mirrorSyncCriticalQueues, quorumCriticalQueues } from '../../info/queues';
import { Rejection } from '../../rejection';
import { members } from '../guards';
import type { ApiResponse } from '../messages';
import { found, json } from '../replies';
import { type Handler, type Route, type Visit, param, vhostIn } from '../route';

const ok = (more?: JsonObject): ApiResponse => json({ status: 'ok', ...more });
const failed = (reason: string, more?: JsonObject): ApiResponse => json({ status: 'failed', reason, ...more }, 503);

/** The port stays up when no node does, and must not say that all is well. */
const check = (path: string, handler: Handler = () => ok()): Route => ({
  path,
  guard: members,
  GET: (visit) => (visit.node.state === 'running' ? handler(visit) : failed('no node is running')),
});

function alarms({ world, node }: Visit, isLocal: boolean): ApiResponse {
  const raised = (isLocal ? [node] : answeringNodes(world, node)).flatMap(({ name, alarms: resources }) =>
    resources.map((resource) => ({ node: name, resource })),
  );
  const reason = `There are alarms in effect ${isLocal ? 'on the node' : 'in the cluster'}`;
  return raised.length > 0 ? failed(reason, { alarms: raised }) : ok();
}

const critical =
  (find: typeof quorumCriticalQueues, reason: string): Handler =>
  ({ world, node }) => {
    if (nodeInfos(world, node).length === 1) return ok({ reason: 'single node cluster' });
    const queues = find(world, node).map(({ ref: { name, vhost }, type }) => ({
      name,
      readable_name: resourceName('queue', vhost, name),
      virtual_host: vhost,
      type,
    }));
    return queues.length > 0 ? failed(reason, { queues }) : ok();
  };

const quorumCritical = critical(
  quorumCriticalQueues,
  'There are quorum queues that would lose their quorum if the target node is shut down',
);

const mirrorSyncCritical = critical(
  mirrorSyncCriticalQueues,
  'There are classic mirrored queues without online synchronised mirrors',
);

function certificateExpiration(visit: Visit): ApiResponse {
  if (!/^\d+$/.test(param(visit, 'within'))) throw new Rejection('Invalid expiration value.');
  if (['days', 'weeks', 'months', 'years'].includes(param(visit, 'unit'))) return ok();
  throw new Rejection('Time unit not recognised. Supported units: days, weeks, months, years.');
}

function portListener(visit: Visit): ApiResponse {
  if (!/^\d+$/.test(param(visit, 'port'))) throw new Rejection('Invalid port');
  const port = Number(param(visit, 'port'));
  const own =
    visit.host?.listeners.filter(({ node, protocol }) => node === visit.node.name || protocol === 'http') ?? [];
  const ports = own.map((listener) => listener.port);
  return ports.includes(port) ? ok({ port }) : failed('No active listener', { missing: port, ports });
}

function protocolListener(visit: Visit): ApiResponse {
  const protocols = [
    ...new Set([...(visit.host?.listeners ?? []).map(({ protocol }) => protocol), 'clustering']),
  ].sort();
  const missing = param(visit, 'protocols')
    .toLowerCase()
    .split(',')
    .map((name) => name.replace(/^amqp[\d.-]+$/, 'amqp').replace(/^(http_api|management)$/, 'http'))
    .filter((name) => !protocols.includes(name));
  return missing.length === 0 ? ok({ protocols }) : failed('No active listener', { missing, protocols });
}

export const HEALTH_ROUTES: readonly Route[] = [
  check('health/checks/alarms', (visit) => alarms(visit, false)),
  check('health/checks/local-alarms', (visit) => alarms(visit, true)),
  check('health/checks/virtual-hosts'),
  check('health/checks/is-in-service'),
  check('health/checks/ready-to-serve-clients'),
  check('health/checks/below-node-connection-limit'),
  check('health/checks/metadata-store/initialized'),
  check('health/checks/metadata-store/initialized/with-data'),
  check('health/checks/certificate-expiration/:within/:unit', certificateExpiration),
  check('health/checks/node-is-quorum-critical', quorumCritical),
  check('health/checks/node-is-mirror-sync-critical', mirrorSyncCritical),
  check('health/checks/port-listener/:port', portListener),
  check('health/checks/protocol-listener/:protocols', protocolListener),
  check('healthchecks/node/:node?'),
  check('aliveness-test/:vhost', (visit) => {
    found(vhostIn(visit));
    return ok();
  }),
];
