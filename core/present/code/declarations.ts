import { fieldOf } from '../../amqp/table';
import { withoutLineBreaks } from '../../broker/names';
import { PREDECLARED_TYPES } from '../../edits/find';
import { isTooLong } from '../../edits/names';
import { MAX_NAME_BYTES } from '../../lab/clients';
import type { BindingDefinition, Definitions, ExchangeDefinition, QueueDefinition } from '../../lab/definitions';
import { inVhost } from '../graph/nodes';
import { cited } from './text';

export interface Declarations {
  exchanges: readonly ExchangeDefinition[];
  queues: readonly QueueDefinition[];
  bindings: readonly BindingDefinition[];
  /** What is not declared as the lab has it, and why. */
  remarks: readonly string[];
}

const REPLICATED_TYPES: readonly unknown[] = ['quorum', 'stream'];

const isLasting = ({ durable, auto_delete }: QueueDefinition): boolean => durable && !auto_delete;

function nameFault(name: string): string | undefined {
  if (name === '') return 'it has no name';
  if (name.startsWith('amq.')) return 'only the broker may use a name that starts with "amq."';
  return isTooLong(name) ? `AMQP holds names of up to ${MAX_NAME_BYTES} bytes` : undefined;
}

function queueFault(queue: QueueDefinition): string | undefined {
  const isImpossible = REPLICATED_TYPES.includes(fieldOf(queue.arguments, 'x-queue-type')) && !isLasting(queue);
  return isImpossible ? 'a queue of its type must be durable, and not auto-delete' : nameFault(queue.name);
}

function bindingFault(
  binding: BindingDefinition,
  known: Record<'exchange' | 'queue', Set<string>>,
): string | undefined {
  const { source, destination, destination_type: kind, routing_key: key } = binding;
  if (source === '' || (kind === 'exchange' && destination === '')) return 'the default exchange takes no bindings';
  if (!known.exchange.has(source)) return `nothing here declares ${cited(source)}`;
  if (!known[kind].has(destination)) return `nothing here declares ${cited(destination)}`;
  return isTooLong(key) ? `AMQP holds keys of up to ${MAX_NAME_BYTES} bytes` : undefined;
}

/** The program may run in a vhost with another default, so it names the type that the lab's gives. */
function withType(queue: QueueDefinition, type: string | undefined): QueueDefinition {
  if (type === undefined || !REPLICATED_TYPES.includes(type) || !isLasting(queue)) return queue;
  return { ...queue, arguments: { 'x-queue-type': type, ...queue.arguments } };
}

/** What a client can declare of one vhost. */
export function declarationsIn(definitions: Definitions, vhost: string): Declarations {
  const remarks: string[] = [];
  const isKept = (what: string, fault: string | undefined): boolean => {
    if (fault) remarks.push(`The ${what} is left out: ${fault}.`);
    return !fault;
  };
  const defaultType = definitions.vhosts.find(({ name }) => name === vhost)?.metadata?.default_queue_type;
  const exchanges = inVhost(definitions.exchanges, vhost).filter(
    ({ name }) => !PREDECLARED_TYPES.has(name) && isKept(`exchange ${cited(name)}`, nameFault(name)),
  );
  const queues = inVhost(definitions.queues, vhost)
    .filter((queue) => isKept(`queue ${cited(queue.name)}`, queueFault(queue)))
    .map((queue) => withType(queue, defaultType));
  const known = {
    exchange: new Set([...PREDECLARED_TYPES.keys(), ...exchanges.map(({ name }) => name)]),
    queue: new Set(queues.map(({ name }) => name)),
  };
  const bindings = inVhost(definitions.bindings, vhost).filter((binding) =>
    isKept(`binding from ${cited(binding.source)} to ${cited(binding.destination)}`, bindingFault(binding, known)),
  );
  for (const { name } of [...exchanges, ...queues]) {
    if (withoutLineBreaks(name) !== name)
      remarks.push(
        `${cited(name)} goes without its line breaks, which RabbitMQ takes out of any name that a client declares.`,
      );
  }
  return { exchanges, queues, bindings, remarks };
}

export const countOf = ({ exchanges, queues, bindings }: Declarations): number =>
  exchanges.length + queues.length + bindings.length;
