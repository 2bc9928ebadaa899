import { type Refusal, preconditionFailed } from '../../../amqp/errors';
import { resourceName } from '../../../broker/names';
import type { Queue } from '../../../broker/queues/queue';
import { checkDeleteFlags } from '../../../broker/queues/quorum/timeouts';
import { PROFILES } from '../../../broker/profiles';
import { deleteQueue } from '../../admin';
import { type BindingInfo, type ExchangeInfo, bindingInfos, exchangeInfos } from '../../info/exchanges';
import { contentsOf, queueInfo } from '../../info/queues';
import { byName, charlist, tableCell } from '../cells';
import { type Columns, fields, rowsOf } from '../columns';
import { CTL_AND_DIAGNOSTICS, type Job, NO_HEADERS, TIMEOUT, VHOST, command, many, timeoutSecondsOf } from '../command';
import { EXIT, error, must } from '../failures';
import { findVhost, queueOf } from '../lookups';
import { applyNow } from '../waiting';
import { type Listed, MIRROR_COLUMNS, QUEUE_COLUMNS, UNMEASURED, isDown } from './queue-columns';

function listedQueues(job: Job): Listed[] {
  const { world, node, options } = job;
  const vhost = findVhost(job);
  const filters = {
    online: (info: Listed) => !isDown(info),
    offline: isDown,
    local: (info: Listed) => info.node === node.name,
  };
  const wanted = Object.entries(filters).filter(([option]) => options.has(option));
  return byName(vhost?.queues.values() ?? [])
    .flatMap((queue) => (vhost ? { ...queueInfo(world, node, vhost, queue), queue } : []))
    .filter((info) => wanted.length === 0 || wanted.some(([, fits]) => fits(info)));
}

const EXCHANGE_COLUMNS: Columns<ExchangeInfo> = {
  ...fields('name', 'type', 'durable', 'auto_delete', 'internal', 'policy'),
  arguments: (info) => tableCell(info.arguments),
};

const BINDING_COLUMNS: Columns<BindingInfo> = {
  source_name: (info) => info.source,
  source_kind: () => 'exchange',
  destination_name: (info) => info.destination,
  destination_kind: (info) => info.destination_type,
  routing_key: (info) => info.routing_key,
  arguments: (info) => tableCell(info.arguments),
};

function checkConditions({ world, node, options }: Job, queue: Queue): Refusal {
  const [ifEmpty, ifUnused] = [options.has('if-empty'), options.has('if-unused')];
  const resource = resourceName('queue', queue.ref.vhost, queue.name);
  if (queue.type === 'quorum') return checkDeleteFlags({ type: 'delete', ifEmpty, ifUnused }, resource);
  const contents = queue.type === 'classic' ? contentsOf(world, node, queue) : undefined;
  if (ifEmpty && contents?.readyCount) return preconditionFailed(`${resource} not empty`);
  return ifUnused && contents?.consumerCount ? preconditionFailed(`${resource} in use`) : undefined;
}

/** Asks something of a queue's leader. */
function request(job: Job, type: 'purge' | 'sync', queue: Queue): void {
  for (const event of applyNow(job, { type, vhost: job.vhost, queue: queue.name })) {
    if (event.type === 'refused' && 'cause' in event) throw error(event.cause.replaceAll('-', '_'));
  }
}

export const queues = {
  list_queues: command({
    usage: `${VHOST} [--online] [--offline] [--local] ${NO_HEADERS} [<column>, ...] ${TIMEOUT}`,
    tools: CTL_AND_DIAGNOSTICS,
    rest: many(Object.keys(QUEUE_COLUMNS)),
    options: { online: 'flag', offline: 'flag', local: 'flag' },
    banner: (job) => `Timeout: ${timeoutSecondsOf(job)}.0 seconds ...\nListing queues for vhost ${job.vhost} ...`,
    run(job) {
      const hasMirrors = PROFILES[job.world.profile].acceptsMirroringPolicies;
      const columns = { ...QUEUE_COLUMNS, ...UNMEASURED, ...(hasMirrors && MIRROR_COLUMNS) };
      return { rows: rowsOf(job, columns, ['name', 'messages'], listedQueues(job)) };
    },
  }),
  list_exchanges: command({
    usage: `${VHOST} ${NO_HEADERS} [<column> ...] ${TIMEOUT}`,
    tools: CTL_AND_DIAGNOSTICS,
    rest: many(Object.keys(EXCHANGE_COLUMNS)),
    banner: ({ vhost }) => `Listing exchanges for vhost ${vhost} ...`,
    run(job) {
      const vhost = findVhost(job);
      return { rows: rowsOf(job, EXCHANGE_COLUMNS, ['name', 'type'], vhost ? byName(exchangeInfos(vhost)) : []) };
    },
  }),
  list_bindings: command({
    usage: `${VHOST} ${NO_HEADERS} [<column> ...] ${TIMEOUT}`,
    tools: CTL_AND_DIAGNOSTICS,
    rest: many(Object.keys(BINDING_COLUMNS)),
    banner: ({ vhost }) => `Listing bindings for vhost ${vhost}...`,
    run(job) {
      const vhost = findVhost(job);
      return { rows: rowsOf(job, BINDING_COLUMNS, Object.keys(BINDING_COLUMNS), vhost ? bindingInfos(vhost) : []) };
    },
  }),
  purge_queue: command({
    usage: `<queue> ${TIMEOUT}`,
    words: ['queue'],
    changes: 'state',
    banner: ({ vhost }, name) => `Purging queue '${name}' in vhost '${vhost}' ...`,
    act(job, name) {
      const queue = queueOf(job, name);
      const readyCount = (): number => contentsOf(job.world, job.node, queue)?.readyCount ?? 0;
      request(job, 'purge', queue);
      job.desk.waitFor(() => readyCount() === 0, 4 * job.world.paceMs);
    },
  }),
  delete_queue: command({
    usage: `${VHOST} <queue_name> [--if-empty|-e] [--if-unused|-u] [--force] ${TIMEOUT}`,
    words: ['queue'],
    options: { 'if-empty': 'flag', 'if-unused': 'flag', force: 'flag' },
    changes: 'definitions',
    banner({ vhost, options }, name) {
      const conditions = ['empty', 'unused'].filter((state) => options.has(`if-${state}`));
      const only = conditions.map((state) => `if queue is ${state} `).join('and ');
      return `Deleting queue '${name}' on vhost '${vhost}' ${only}...`;
    },
    run(job, name) {
      const queue = queueOf(job, name, () => error('No such queue was found', EXIT.usage));
      const refusal = checkConditions(job, queue);
      if (refusal) throw error(`{:amqp_error, :${refusal.name.toLowerCase()}, ${charlist(refusal.detail)}, :none}`);
      const readyCount = contentsOf(job.world, job.node, queue)?.readyCount ?? 0;
      must(deleteQueue(job.world, job.vhost, name));
      return `Queue was successfully deleted with ${readyCount} ready messages`;
    },
  }),
  sync_queue: command({
    usage: `${VHOST} <queue>`,
    profile: '3.13',
    words: ['queue'],
    changes: 'state',
    banner: ({ vhost }, name) => `Synchronising queue '${name}' in vhost '${vhost}' ...`,
    act: (job, name) => request(job, 'sync', queueOf(job, name)),
  }),
};
