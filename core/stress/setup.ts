import { PROFILES } from '../broker/profiles';
import type { Queue } from '../broker/queues/queue';
import type { Vhost } from '../broker/vhost';
import { shownVhost, shownVhosts } from '../control/live';
import { growCluster } from '../edits/nodes';
import { type Client, type Consumer, type Producer, outboxSchema } from '../lab/clients';
import { type ItemKey, bindingKey, exchangeKey, queueKey } from '../lab/keys';
import type { Lab } from '../lab/lab';
import { nodeNamesOf } from '../lab/targets';
import { bringToLife, withUniqueNames } from '../life/life';
import { isDelay } from '../life/roles';
import { type Run, createRun } from '../run/run';
import { type StressOptions, usualMaxDown } from './options';

/** What all the runs of one stress test share. It is plain data, so that it can go to another thread. */
export interface Setup {
  lab: Lab;
  /** The lab had no clients, and has been given careful ones. */
  isMadeUp: boolean;
  /** A queue has a dead-letter exchange for what is rejected, and no consumer ever fails. */
  sparesDeadLetters: boolean;
  maxDown: number;
  /** What faults are aimed at. Shovels and federation links have links too. */
  targets: { nodes: string[]; clients: string[]; links: string[] };
  /** Whether the sides of a healed partition stay apart until one of them restarts. */
  staysSplit: boolean;
  /** Why a queue would be deleted, unless it is for its consumer's going. */
  mortal: Record<ItemKey, 'transient' | 'expiring'>;
  /** RabbitMQ's text for each item of the lab that it refuses. */
  errors: Record<ItemKey, string>;
}

function withNodeCount(lab: Lab, count: number): Lab {
  const nodes = growCluster(lab, count).nodes.slice(0, count);
  const gone = new Set(lab.nodes.slice(count).map(({ name }) => name));
  const clients = lab.clients.map((client) => ({ ...client, nodes: client.nodes.filter((name) => !gone.has(name)) }));
  return { ...lab, nodes, clients };
}

/** Nobody is there to click. */
function unattended(client: Client): Client {
  if (client.kind === 'consumer') return { ...client, byHand: false };
  return client.shape === 'manual' ? { ...client, shape: 'steady' } : client;
}

const mayFail = (client: Client): boolean =>
  client.kind === 'consumer' && (client.failShare > 0 || client.decode !== undefined);

const deadLettersFailures = (queue: Queue): boolean => queue.config.deadLetterExchange !== undefined && !isDelay(queue);

const isTemporary = (item?: { durable: boolean; autoDelete: boolean }): boolean =>
  item !== undefined && (!item.durable || item.autoDelete);

const steadfastProducer = (vhost: Vhost | undefined, producer: Producer): Producer => ({
  ...producer,
  outbox: outboxSchema.parse({}),
  redeclare: producer.targets.some(({ exchange }) => isTemporary(vhost?.exchanges.get(exchange))),
});

/** One for each queue: on a shared channel, a queue that is down would keep the others' messages from it too. */
const steadfastConsumers = (vhost: Vhost | undefined, consumer: Consumer): Consumer[] =>
  consumer.queues.map((name): Consumer => {
    const queue = vhost?.queues.get(name);
    const sources = [...(queue?.incoming.values() ?? [])].map(({ source }) => vhost?.exchanges.get(source));
    return {
      ...consumer,
      name: `${name}-worker`,
      queues: [name],
      deduplicate: true,
      redeclare: [queue, ...sources].some(isTemporary) || queue?.config.expiresMs !== Infinity,
      arguments: queue?.type === 'stream' ? { 'x-stream-offset': 'first' } : {},
    };
  });

/** Clients that resend, skip duplicates and declare again what a restart takes, so that no loss is theirs. */
function withCarefulClients({ world, refusals }: Run, lab: Lab): Lab {
  const clients = bringToLife(lab).clients.flatMap((client): Client[] => {
    const vhost = shownVhost(world, client.vhost);
    return client.kind === 'producer' ? [steadfastProducer(vhost, client)] : steadfastConsumers(vhost, client);
  });
  // A client that declared what the broker refuses would never get any further.
  const { exchanges, queues, bindings } = lab.definitions;
  const accepted = {
    exchanges: exchanges.filter(({ vhost, name }) => !refusals.has(exchangeKey(vhost, name))),
    queues: queues.filter(({ vhost, name }) => !refusals.has(queueKey(vhost, name))),
    bindings: bindings.filter((binding) => !refusals.has(bindingKey(binding))),
  };
  return { ...lab, definitions: { ...lab.definitions, ...accepted }, clients: withUniqueNames(clients) };
}

export function setUpStress(given: Lab, options: StressOptions): Setup {
  // The lab's own script would take nodes down behind the back of the limit.
  const sized = { ...withNodeCount(given, options.nodes ?? given.nodes.length), faults: [] };
  const run = createRun({ ...sized, clients: [] }, { watched: false });
  const { world } = run;
  const isMadeUp = given.clients.length === 0;
  const lab = isMadeUp ? withCarefulClients(run, sized) : { ...sized, clients: sized.clients.map(unattended) };
  const clients = lab.clients.filter(({ autostart }) => autostart).map(({ name }) => name);
  const queues = shownVhosts(world).flatMap((vhost) => [...vhost.queues.values()]);
  return {
    lab,
    isMadeUp,
    sparesDeadLetters: queues.some(deadLettersFailures) && !lab.clients.some(mayFail),
    maxDown: Math.min(options.maxDown ?? usualMaxDown(lab.nodes.length), lab.nodes.length),
    targets: { nodes: nodeNamesOf(lab), clients, links: [...clients, ...world.relays.byName.keys()] },
    staysSplit: PROFILES[lab.profile].metadataStore === 'mnesia' && lab.partitionHandling === 'ignore',
    mortal: Object.fromEntries(
      queues
        .filter(({ durable, autoDelete, config }) => !autoDelete && (!durable || config.expiresMs < Infinity))
        .map(({ ref, durable }) => [queueKey(ref.vhost, ref.name), durable ? 'expiring' : 'transient']),
    ),
    errors: Object.fromEntries(run.refusals),
  };
}
