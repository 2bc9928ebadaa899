import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type End, consumerTagOf, textIn } from '../../../broker/relays/plan';
import { PROFILES } from '../../../broker/profiles';
import type { Relay } from '../../../broker/relays/state';
import { binaryTerm } from '../../../broker/terms';
import type { RelayTrouble } from '../../../insight/relay-events';
import { clearParameter } from '../../definitions/setting';
import { socketPidText } from '../../info/pids';
import { relaysIn, remainingOf } from '../../info/relays';
import { type Row, cellText } from '../cells';
import { CTL_AND_DIAGNOSTICS, type Job, VHOST, command } from '../command';
import { error, mustGoThrough } from '../failures';
import { findParameter } from './parameters';

const relaysOf = ({ world, node }: Job, kind: 'shovel' | 'link'): Relay[] =>
  relaysIn(world, new Set(node.metadata.vhosts.keys()), kind);

const lastChanged = ({ world }: Job, { changedAtMs }: Relay): string =>
  new Date(world.epochMs + changedAtMs).toISOString().slice(0, 19).replace('T', ' ');

const uriOf = ({ places }: End): string => places[0]?.uri ?? '';

function endColumns({ plan }: Relay, side: 'source' | 'destination'): Row {
  const { kind, name } = plan[side];
  const key = textIn(plan.settings, side === 'source' ? 'src-exchange-key' : 'dest-exchange-key');
  return {
    ...(name !== undefined && { [`${side}_${kind}`]: name }),
    ...(kind === 'exchange' && key !== undefined && { [`${side}_exchange_key`]: key }),
  };
}

const terminationOf = (trouble: RelayTrouble): string =>
  'side' in trouble ? `"failed to connect to ${trouble.side}"` : trouble.why.replace('-', '_');

function shovelRow(job: Job, relay: Relay): Row {
  const { plan, status, forwardedCount } = relay;
  const isDetailed = PROFILES[job.world.profile].detailsShovelStatus;
  const isRunning = status.state === 'running';
  const trouble = isDetailed && status.state === 'down' ? status.trouble : undefined;
  const ifRunning = (text: string): string => (isRunning ? text : '');
  const remaining = remainingOf(relay);
  const destination = ifRunning(uriOf(plan.destination));
  const { vhost } = plan;
  return {
    name: plan.parameter,
    ...(isDetailed && isRunning && { pending: 0 }),
    type: 'dynamic',
    state: trouble ? 'terminated' : isRunning ? 'running' : 'starting',
    source: ifRunning(uriOf(plan.source)),
    ...(isDetailed ? { destination, vhost } : { vhost, destination }),
    last_changed: lastChanged(job, relay),
    termination_reason: trouble ? terminationOf(trouble) : '',
    ...(!trouble && { destination_protocol: ifRunning('amqp091'), source_protocol: ifRunning('amqp091') }),
    ...(isRunning && { ...endColumns(relay, 'source'), ...endColumns(relay, 'destination') }),
    ...(isDetailed && isRunning && { remaining, remaining_unacked: remaining, forwarded: forwardedCount }),
  };
}

/** Eight hexadecimal digits that stay the same for one link. */
const idOf = ({ plan }: Relay): string => bytesToHex(sha256(utf8ToBytes(plan.name))).slice(0, 8);

const LINK_ERRORS: Record<RelayTrouble['why'], string> = {
  'unknown-host': 'unknown_host',
  'unknown-vhost': 'not_allowed',
  unreachable: 'econnrefused',
  closed: 'server_initiated_close',
  cancelled: 'consumer_cancelled',
  'node-down': 'nodedown',
  amqp10: 'unknown_protocol',
};

function linkRow(job: Job, relay: Relay): Row {
  const { plan, status, session } = relay;
  const { kind: type, name } = plan.destination;
  const socket = status.state === 'running' ? session?.destination.socket : undefined;
  const ifA = (kind: End['kind'], value = ''): string => (type === kind ? value : '');
  return {
    error: status.state === 'down' ? LINK_ERRORS[status.trouble.why] : '',
    id: idOf(relay),
    status: status.state === 'down' ? 'error' : status.state,
    type,
    exchange: ifA('exchange', name),
    queue: ifA('queue', name),
    uri: uriOf(plan.source),
    vhost: plan.vhost,
    ...(type === 'queue' && { consumer_tag: consumerTagOf(plan) }),
    last_changed: lastChanged(job, relay),
    local_connection: socket ? socketPidText(socket.node, socket.id) : '',
    upstream_exchange: ifA('exchange', plan.source.name),
    upstream_queue: ifA('queue', plan.source.name),
    upstream: plan.parameter,
  };
}

const ATOM_FIELDS = ['error', 'status', 'type'];
const LINE_WIDTH = 76;

/** As Erlang prints a map: as many fields on a line as fit. */
function mapTerm(row: Row): string {
  const lines: string[] = [];
  for (const [key, cell] of Object.entries(row)) {
    const value = cellText(cell);
    const field = `${key} => ${value && ATOM_FIELDS.includes(key) ? value : binaryTerm(value)}`;
    const joined = `${lines.at(-1)},${field}`;
    if (lines.length > 0 && joined.length < LINE_WIDTH - 1) lines.splice(-1, 1, joined);
    else lines.push(field);
  }
  return `#{${lines.join(',\n   ')}}`;
}

export const relays = {
  shovel_status: command({
    usage: '',
    tools: CTL_AND_DIAGNOSTICS,
    banner: ({ target }) => `Shovel status on node ${target}`,
    run: (job) => ({ rows: relaysOf(job, 'shovel').map((relay) => shovelRow(job, relay)) }),
  }),
  delete_shovel: command({
    usage: `${VHOST} [--force] <name>`,
    words: ['parameter'],
    options: { force: 'flag' },
    changes: 'definitions',
    banner: ({ vhost }, name) => `Deleting shovel ${name} in vhost ${vhost}`,
    act(job, name) {
      const shovel = findParameter(job, 'shovel', name);
      if (!shovel) {
        throw error(
          `Shovel with the given name was not found on the target node '${job.target}' and/or virtual host '${job.vhost}'. It may be failing to connect and report its state, will delete its runtime parameter...`,
        );
      }
      mustGoThrough(() => clearParameter(job.world, shovel));
    },
  }),
  federation_status: command({
    usage: '[--only-down]',
    tools: CTL_AND_DIAGNOSTICS,
    options: { 'only-down': 'flag' },
    banner: ({ options, target }) =>
      `Listing federation links ${options.has('only-down') ? 'which are down ' : ''}on node ${target}...`,
    run(job) {
      const links = relaysOf(job, 'link').filter(
        ({ status }) => !job.options.has('only-down') || status.state !== 'running',
      );
      const rows = links.map((link) => linkRow(job, link));
      return { rows, text: `[${rows.map(mapTerm).join(',\n ')}]` };
    },
  }),
};
