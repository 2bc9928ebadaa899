import type { FieldTable } from '../../core/amqp/table';
import { type Lab, createLab } from '../../core/lab/lab';

interface Sketch {
  /** A type, or the exchange's fields. */
  exchanges?: Record<string, string | { type: string; internal?: boolean; arguments?: FieldTable }>;
  /** Each queue's arguments. */
  queues: Record<string, FieldTable>;
  /** From, to, and a key or headers. The destination is an exchange if one has that name. */
  bindings?: (readonly [string, string, (string | FieldTable)?])[];
  policies?: { name: string; pattern: string; definition: FieldTable }[];
}

export function topology({ exchanges = {}, queues, bindings = [], policies }: Sketch): Lab {
  return createLab({
    definitions: {
      policies,
      exchanges: Object.entries(exchanges).map(([name, about]) => ({
        name,
        ...(typeof about === 'string' ? { type: about } : about),
      })),
      queues: Object.entries(queues).map(([name, table]) => ({ name, arguments: table })),
      bindings: bindings.map(([source, destination, match = '']) => ({
        source,
        destination,
        destination_type: Object.hasOwn(exchanges, destination) ? 'exchange' : 'queue',
        ...(typeof match === 'string' ? { routing_key: match } : { arguments: match }),
      })),
    },
  });
}

export const producersOf = ({ clients }: Lab) => clients.filter((client) => client.kind === 'producer');
export const consumersOf = ({ clients }: Lab) => clients.filter((client) => client.kind === 'consumer');

export const exchangesUsed = (lab: Lab) => producersOf(lab).flatMap(({ targets }) => targets.map((to) => to.exchange));
export const queuesRead = (lab: Lab) => consumersOf(lab).flatMap(({ queues }) => queues);
