import type { Queue } from '../../../broker/queues/queue';
import { socketPidText } from '../../info/pids';
import type { QueueInfo } from '../../info/queues';
import { type Cell, definitionCell, tableCell } from '../cells';
import { type Columns, blanks, fields } from '../columns';

// What `list_queues` can show.

export type Listed = QueueInfo & { queue: Queue };

export const isDown = ({ messages }: QueueInfo): boolean => messages === undefined;

/** Only a classic queue that is running answers for these. */
const classic =
  (read: (info: Listed) => Cell) =>
  (info: Listed): Cell =>
    info.type === 'classic' && !isDown(info) ? read(info) : undefined;

export const QUEUE_COLUMNS: Columns<Listed> = {
  ...fields('name', 'durable', 'auto_delete', 'policy', 'operator_policy', 'consumers', 'online'),
  ...fields('messages', 'messages_ready', 'messages_unacknowledged', 'head_message_timestamp'),
  pid: (info) => (info.type === 'stream' ? undefined : info.pid),
  type: (info) => (isDown(info) ? `rabbit_${info.type}_queue` : info.type),
  state: (info) => (isDown(info) ? 'down' : info.state),
  arguments: (info) => tableCell(info.arguments),
  effective_policy_definition: (info) => definitionCell(info.effective_policy_definition),
  leader: (info) => (isDown(info) ? undefined : info.node),
  members: (info) => (isDown(info) ? undefined : (info.members ?? [info.node])),
  exclusive: classic((info) => info.exclusive),
  owner_pid: classic(({ node, queue: { owner } }) => owner && socketPidText(node, owner.socketId)),
  messages_persistent: classic((info) => info.messages_persistent),
  message_bytes: classic((info) => info.message_bytes),
  message_bytes_ready: classic((info) => info.message_bytes_ready),
  message_bytes_unacknowledged: classic((info) => info.message_bytes_unacknowledged),
  message_bytes_persistent: classic((info) => info.message_bytes_persistent),
};

/** RabbitMQ takes these, and they tell of memory, disks and processes that Warren does not have. They stay empty. */
export const UNMEASURED = blanks(
  ...['memory', 'disk_reads', 'disk_writes', 'consumer_utilisation', 'consumer_capacity', 'message_bytes_ram'],
  ...['messages_ram', 'messages_ready_ram', 'messages_unacknowledged_ram'],
  ...['exclusive_consumer_pid', 'exclusive_consumer_tag'],
);

const mirrors = (info: Listed): Cell => info.slave_nodes?.map((node) => `<${node}.1.${info.queue.ref.id}.2>`);
const synchronised = (info: Listed): Cell => mirrors({ ...info, slave_nodes: info.synchronised_slave_nodes });

export const MIRROR_COLUMNS: Columns<Listed> = {
  mirror_pids: mirrors,
  synchronised_mirror_pids: synchronised,
  slave_pids: mirrors,
  synchronised_slave_pids: synchronised,
};
