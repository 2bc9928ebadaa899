import { amqpError } from '../../../amqp/errors';
import { failConnection } from '../../../broker/connections/closing';
import { forEachCaused } from '../../../sim/clock';
import { type ChannelInfo, type ConsumerInfo, channelInfos, consumerInfos } from '../../info/channels';
import { type ConnectionInfo, connectionInfo, connectionInfos, connectionsOf } from '../../info/connections';
import { type Cell, tableCell } from '../cells';
import { type Columns, blanks, fields, rowsOf } from '../columns';
import { CTL_AND_DIAGNOSTICS, type Job, NO_HEADERS, TIMEOUT, VHOST, command, many } from '../command';
import { error } from '../failures';

/** In JSON, an IPv4 address is its four numbers. */
const addressCell = (host = ''): Cell =>
  /^[\d.]+$/.test(host) ? { text: host, json: host.split('.').map(Number) } : host;

const CONNECTION_COLUMNS: Columns<ConnectionInfo> = {
  ...fields('pid', 'name', 'user', 'vhost', 'state', 'channels', 'port', 'peer_port', 'ssl', 'auth_mechanism'),
  ...fields('timeout', 'frame_max', 'channel_max', 'connected_at'),
  host: (info) => addressCell(info.host),
  peer_host: (info) => addressCell(info.peer_host),
  protocol: () => ({ text: '{0,9,1}', json: [0, 9, 1] }),
  client_properties: (info) => tableCell(info.client_properties),
};

/** RabbitMQ takes these too. Warren has no TLS, and does not count a socket's bytes. */
const EMPTY_COLUMNS = blanks(
  ...['ssl_protocol', 'ssl_key_exchange', 'ssl_cipher', 'ssl_hash'],
  ...['peer_cert_subject', 'peer_cert_issuer', 'peer_cert_validity', 'container_id'],
  ...['recv_oct', 'recv_cnt', 'send_oct', 'send_cnt', 'send_pend'],
);

const CHANNEL_COLUMNS: Columns<ChannelInfo> = {
  ...fields('pid', 'connection', 'name', 'number', 'user', 'vhost', 'transactional', 'confirm', 'consumer_count'),
  ...fields('messages_unacknowledged', 'messages_uncommitted', 'acks_uncommitted', 'messages_unconfirmed'),
  ...fields('prefetch_count'),
};

const USUAL_CONSUMER_COLUMNS: Columns<ConsumerInfo> = {
  queue_name: (info) => info.queue.name,
  ...fields('channel_pid', 'consumer_tag', 'ack_required', 'prefetch_count', 'active'),
  arguments: (info) => tableCell(info.arguments),
};

const CONSUMER_COLUMNS: Columns<ConsumerInfo> = { ...USUAL_CONSUMER_COLUMNS, ...fields('activity_status') };

/** Says how many it has closed. */
function close(
  { world, node }: Job,
  reason: string,
  isMeant: (info: ConnectionInfo) => boolean,
  most = Infinity,
): number {
  const meant = connectionsOf(world, node)
    .filter((connection) => connection.state === 'open' && isMeant(connectionInfo(world, connection)))
    .slice(0, most);
  forEachCaused(world, meant, (connection) =>
    failConnection(world, connection, amqpError('CONNECTION_FORCED', reason)),
  );
  return meant.length;
}

export const connections = {
  list_connections: command({
    usage: `${NO_HEADERS} [<column> ...] ${TIMEOUT}`,
    tools: CTL_AND_DIAGNOSTICS,
    rest: many(Object.keys(CONNECTION_COLUMNS)),
    banner: () => 'Listing connections ...',
    run(job) {
      // Shovels and links inside the node have no socket, and are not listed.
      const listed = connectionInfos(job.world, job.node).filter(({ type }) => type === 'network');
      const usual = ['user', 'peer_host', 'peer_port', 'state'];
      return { rows: rowsOf(job, { ...CONNECTION_COLUMNS, ...EMPTY_COLUMNS }, usual, listed) };
    },
  }),
  list_channels: command({
    usage: `${NO_HEADERS} [<column> ...]`,
    tools: CTL_AND_DIAGNOSTICS,
    rest: many(Object.keys(CHANNEL_COLUMNS)),
    banner: () => 'Listing channels ...',
    run(job) {
      const usual = ['pid', 'user', 'consumer_count', 'messages_unacknowledged'];
      return { rows: rowsOf(job, CHANNEL_COLUMNS, usual, channelInfos(job.world, job.node)) };
    },
  }),
  list_consumers: command({
    usage: `${VHOST} ${NO_HEADERS} [<column> ...] ${TIMEOUT}`,
    tools: CTL_AND_DIAGNOSTICS,
    rest: many(Object.keys(CONSUMER_COLUMNS)),
    banner: ({ vhost }) => `Listing consumers in vhost ${vhost} ...`,
    run(job) {
      const listed = consumerInfos(job.world, job.node).filter(({ queue }) => queue.vhost === job.vhost);
      return { rows: rowsOf(job, CONSUMER_COLUMNS, Object.keys(USUAL_CONSUMER_COLUMNS), listed) };
    },
  }),
  close_connection: command({
    usage: '<connection pid> <explanation>',
    words: ['connection', 'text'],
    changes: 'state',
    banner: (_, pid, reason) => `Closing connection ${pid}, reason: ${reason}...`,
    act(job, pid, reason) {
      if (!/^<[^<>]+(\.\d+){3}>$/.test(pid)) throw error(`Error:\n{:invalid_pid_syntax, ${JSON.stringify(pid)}}`);
      close(job, reason, (info) => info.pid === pid);
    },
  }),
  close_all_connections: command({
    usage: '[--vhost <vhost> --limit <limit>] [-n <node> --global] [--per-connection-delay <delay>] <explanation>',
    words: ['text'],
    options: { limit: 'integer', global: 'flag', 'per-connection-delay': 'integer' },
    changes: 'state',
    banner({ options, target, vhost }, reason) {
      const which = options.has('global') ? `to node ${target} (across all vhosts)` : `in vhost ${vhost}`;
      return `Closing ${options.get('limit') ?? 'all'} connections ${which}, reason: ${reason}...`;
    },
    run(job, reason) {
      const { options, target, vhost } = job;
      const isMeant = (info: ConnectionInfo): boolean =>
        info.node === target && (options.has('global') || info.vhost === vhost);
      return `Closed ${close(job, reason, isMeant, Number(options.get('limit')) || Infinity)} connections`;
    },
  }),
  close_all_user_connections: command({
    usage: '<username> <explanation>',
    words: ['user', 'text'],
    changes: 'state',
    banner: (_, user, reason) => `Closing connections of user ${user}, reason: ${reason}...`,
    act: (job, user, reason) => close(job, reason, (info) => info.user === user),
  }),
};
