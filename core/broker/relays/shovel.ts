import type { Message, Properties } from '../../amqp/message';
import { type FieldTable, int64 } from '../../amqp/table';
import { propertiesSchema } from '../../lab/clients';
import { timestampNow } from '../wall-clock';
import { withHistory } from './history';
import { type RelayPlan, numberIn, tableIn, textIn } from './plan';
import { ensureQueue } from './requests';
import { type Linked, endSession, setStatus } from './session';
import type { Request } from './state';

/** The settings that say from where to where it moves messages. */
export const END_KEYS = [
  'src-queue',
  'src-exchange',
  'src-exchange-key',
  'dest-queue',
  'dest-exchange',
  'dest-exchange-key',
];

const deleteAfter = ({ settings }: RelayPlan): unknown => settings['src-delete-after'] ?? settings['delete-after'];

function sourceSetup({ source, settings }: RelayPlan): Request[] {
  const { kind, name = '' } = source;
  if (kind === 'queue') return [queueSetup(settings, 'src', name)];
  const routingKey = textIn(settings, 'src-exchange-key') ?? '';
  return [
    { side: 'source', method: { is: 'queue.declare', queue: '', exclusive: true, arguments: {} } },
    { side: 'source', method: { is: 'queue.bind', queue: '', exchange: name, routingKey, arguments: {} } },
  ];
}

function queueSetup(settings: FieldTable, prefix: 'src' | 'dest', name: string): Request {
  const step = ensureQueue(
    prefix === 'src' ? 'source' : 'destination',
    name,
    tableIn(settings, `${prefix}-queue-args`),
  );
  return settings[`${prefix}-predeclared`] === true ? { ...step, orElse: undefined } : step;
}

export function shovelSetup({ relay: { plan } }: Linked): Request[] {
  const { kind, name = '' } = plan.destination;
  return [...sourceSetup(plan), ...(kind === 'queue' ? [queueSetup(plan.settings, 'dest', name)] : [])];
}

/** How many messages it moves before it deletes itself, given the length of its source as it starts. */
export function quotaOf(plan: RelayPlan, queueLength: number): number {
  const limit = deleteAfter(plan);
  return limit === 'queue-length' ? queueLength : typeof limit === 'number' ? limit : Infinity;
}

export function finishIfDone({ world, relay, session }: Linked): void {
  if (session.remaining > 0 || session.unconfirmed.size > 0) return;
  setStatus(world, relay, { state: 'finished' });
  endSession(world, relay);
}

/** `dest-publish-properties` has RabbitMQ's spelling of the names. */
function overrides({ settings }: RelayPlan): Properties {
  const table = { ...tableIn(settings, 'publish-properties'), ...tableIn(settings, 'dest-publish-properties') };
  if (Object.keys(table).length === 0) return {};
  const named = Object.entries(table)
    .map(([name, value]) => [name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()), value] as const)
    .filter((entry) => propertiesSchema.safeParse(Object.fromEntries([entry])).success);
  const deliveryMode = numberIn(table, 'delivery_mode');
  return { ...Object.fromEntries(named), ...(deliveryMode !== undefined && { deliveryMode }) };
}

function headersFor({ world, relay: { plan }, session }: Linked, clusterName: string, message: Message): Properties {
  const { settings } = plan;
  let { headers } = message.properties;
  if ((settings['dest-add-forward-headers'] ?? settings['add-forward-headers']) === true) {
    headers = withHistory(headers, 'x-shovelled', {
      'shovelled-by': clusterName,
      'shovel-type': 'dynamic',
      'shovel-name': plan.parameter,
      'shovel-vhost': plan.vhost,
      'src-uri': session.source.place.uri,
      'dest-uri': session.destination.place.uri,
      ...Object.fromEntries(END_KEYS.flatMap((key) => (settings[key] === undefined ? [] : [[key, settings[key]]]))),
    });
  }
  if ((settings['dest-add-timestamp-header'] ?? settings['add-timestamp-header']) === true) {
    headers = { ...headers, 'x-shovelled-timestamp': int64(timestampNow(world)) };
  }
  return headers ? { headers } : {};
}

export function shovelled(linked: Linked, message: Message): Message {
  const { plan, home } = linked.relay;
  const { kind, name } = plan.destination;
  const routingKey = kind === 'queue' ? name : textIn(plan.settings, 'dest-exchange-key');
  return {
    ...message,
    exchange: kind === 'queue' ? '' : (name ?? message.exchange),
    routingKey: routingKey ?? message.routingKey,
    properties: { ...message.properties, ...overrides(plan), ...headersFor(linked, home?.clusterName ?? '', message) },
  };
}
