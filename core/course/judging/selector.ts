import type { Message } from '../../amqp/message';
import { type FieldTable, type FieldValue, bareValue, fieldOf, isList, isTable } from '../../amqp/table';
import type { TraceEvent } from '../../insight/events';
import type { Selector } from '../schema/checks';

type Fact = string | number | boolean | undefined;

export const bodyOf = ({ body }: Message): string => (typeof body === 'string' ? body : new TextDecoder().decode(body));

export const messageOf = (event: TraceEvent): Message | undefined => ('message' in event ? event.message : undefined);

function nameOf(event: TraceEvent, kind: 'queue' | 'exchange'): string | undefined {
  if ('binding' in event) return kind === 'exchange' ? event.binding.source : event.binding.destination;
  return 'kind' in event && event.kind === kind ? event.name : undefined;
}

function whyOf(event: TraceEvent): string | undefined {
  if ('cause' in event) return event.cause;
  if ('reason' in event) return event.reason;
  if ('because' in event) return event.because;
  if (event.type === 'signal') return event.kind;
  if (event.type === 'relay') return event.status.state;
  if ('role' in event) return event.role;
  if ('change' in event) return event.change;
  return 'settlement' in event ? event.settlement : undefined;
}

function wentWell(event: TraceEvent): boolean | undefined {
  switch (event.type) {
    case 'routed':
      return event.copies.length > 0;
    case 'confirmed':
      return event.ack;
    case 'worked':
      return event.ok;
    case 'answered':
      return event.requestId === event.message.parentId;
    default:
      return undefined;
  }
}

const linesOf = (output: string): string[] => output.split('\n').map((line) => line.replace(/\s+/g, ' ').trim());

/** How each field of a selector is read from an event. */
const FACTS: Record<Exclude<keyof Selector, 'properties'>, (event: TraceEvent) => Fact | Fact[]> = {
  event: (event) => event.type,
  client: (event) => ('client' in event ? event.client : undefined),
  queue: (event) => ('queue' in event ? event.queue : nameOf(event, 'queue')),
  exchange: (event) =>
    'exchange' in event ? event.exchange : (messageOf(event)?.exchange ?? nameOf(event, 'exchange')),
  node: (event) => ('node' in event ? event.node : undefined),
  key: (event) => messageOf(event)?.routingKey,
  body: (event) => ('message' in event ? bodyOf(event.message) : undefined),
  header: (event) => Object.keys(messageOf(event)?.properties.headers ?? {}),
  method: (event) => (event.type === 'method' ? event.method : undefined),
  field: (event) =>
    event.type === 'method'
      ? Object.entries({ channel: event.channel, ...event.fields }).map(
          ([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
        )
      : [],
  why: whyOf,
  ok: wentWell,
  redelivered: (event) => ('redelivered' in event ? event.redelivered : undefined),
  replyCode: (event) => ('replyCode' in event ? event.replyCode : undefined),
  prints: (event) => (event.type === 'command' ? linesOf(`${event.stdout}\n${event.stderr}`) : undefined),
  exitCode: (event) => ('exitCode' in event ? event.exitCode : undefined),
};

/** A table may have more fields than those that are wanted, and a list more entries after them. */
function contains(actual: FieldValue | undefined, wanted: FieldValue): boolean {
  if (isList(wanted)) return isList(actual) && wanted.every((entry, index) => contains(actual[index], entry));
  if (!isTable(wanted)) return (actual === undefined ? null : bareValue(actual)) === wanted;
  return isTable(actual) && Object.entries(wanted).every(([name, value]) => contains(fieldOf(actual, name), value));
}

export function matcher({ properties, ...facts }: Partial<Selector>): (event: TraceEvent) => boolean {
  const wanted = Object.entries(facts).map(([field, values]) => ({
    read: FACTS[field as keyof typeof FACTS],
    values: new Set<Fact>([values].flat()),
  }));
  return (event) =>
    wanted.every(({ read, values }) => [read(event)].flat().some((fact) => values.has(fact))) &&
    (!properties || contains(messageOf(event)?.properties as FieldTable | undefined, properties));
}

export function anyMatcher(selectors: Selector[]): (event: TraceEvent) => boolean {
  const matchers = selectors.map(matcher);
  return (event) => matchers.some((matches) => matches(event));
}
