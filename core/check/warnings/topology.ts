import { byteLength } from '../../amqp/message';
import { type FieldValue, fieldOf, integerOf } from '../../amqp/table';
import { placesIn } from '../../broker/relays/uri';
import { asTable } from '../../broker/validation';
import { findVhost } from '../../control/definitions/entries/importing';
import { foundIn } from '../../formats/json';
import type { JsonPath, ValueType } from '../../formats/problem';
import { MAX_NAME_BYTES } from '../../lab/clients';
import { type ImportProblem, warning } from '../problem';
import type { Rehearsal, Taken } from '../rehearsal';

const unchecked = (path: JsonPath, value: FieldValue, expected: ValueType): ImportProblem =>
  warning('unchecked', path, { word: String(path.at(-1)), found: foundIn(value), expected });

/** The exchanges that arguments or a policy's keys send messages on to. */
function* outlets({ path, vhost }: Taken, field: string, given: FieldValue | undefined): Generator<ImportProblem> {
  const table = asTable(given);
  const deadLetters = field === 'arguments' ? 'x-dead-letter-exchange' : 'dead-letter-exchange';
  const causes = { [deadLetters]: 'dead-letters-nowhere', 'alternate-exchange': 'alternate-nowhere' } as const;
  for (const [key, cause] of Object.entries(causes)) {
    const name = fieldOf(table, key);
    if (typeof name === 'string' && !vhost?.exchanges.has(name)) yield warning(cause, [...path, field, key], { name });
  }
}

function* nameOf({ entry: { name }, path }: Taken): Generator<ImportProblem> {
  if (typeof name !== 'string') yield warning('nameless', [...path, 'name']);
  else if (name === '' || byteLength(name) > MAX_NAME_BYTES) yield warning('unusable-name', [...path, 'name']);
}

export function* ofQueue(taken: Taken): Generator<ImportProblem> {
  const { entry, path, vhost } = taken;
  const { name, type: asked, exclusive } = entry;
  const queue = typeof name === 'string' ? vhost?.queues.get(name) : undefined;
  const table = asTable(entry.arguments) ?? {};
  yield* nameOf(taken);
  // `rabbitmqctl export_definitions` writes the field beside the argument, and as the name of a module.
  const agrees = asked === queue?.type || asked === `rabbit_${queue?.type}_queue`;
  if (queue && typeof asked === 'string' && !agrees) {
    yield warning('ignored-type', [...path, 'type'], {
      name: queue.name,
      wanted: asked.replace(/^rabbit_|_queue$/g, ''),
      word: queue.type,
    });
  }
  if (exclusive === true) yield warning('ignored-exclusive', [...path, 'exclusive']);
  if ('x-ha-policy' in table) yield warning('ignored-mirroring', [...path, 'arguments', 'x-ha-policy']);
  for (const key of ['x-delivery-limit', 'x-consumer-timeout']) {
    const value = table[key];
    if (value !== undefined && integerOf(value) === undefined)
      yield unchecked([...path, 'arguments', key], value, 'int');
  }
  yield* outlets(taken, 'arguments', table);
}

export function* ofExchange(taken: Taken): Generator<ImportProblem> {
  const { entry, path } = taken;
  yield* nameOf(taken);
  for (const key of ['durable', 'auto_delete', 'internal']) {
    const value = entry[key];
    if (value !== undefined && typeof value !== 'boolean') yield unchecked([...path, key], value, 'boolean');
  }
  const { 'alternate-exchange': alternate = '' } = asTable(entry.arguments) ?? {};
  if (typeof alternate !== 'string') yield unchecked([...path, 'arguments', 'alternate-exchange'], alternate, 'string');
  yield* outlets(taken, 'arguments', entry.arguments);
}

export function* ofBinding({ entry: { source, routing_key: key }, path, vhost }: Taken): Generator<ImportProblem> {
  const type = typeof source === 'string' ? vhost?.exchanges.get(source)?.type : undefined;
  if (typeof key !== 'string' && (type === 'direct' || type === 'topic'))
    yield warning('no-routing-key', [...path, 'routing_key']);
}

export const ofPolicy = (taken: Taken): Generator<ImportProblem> =>
  outlets(taken, 'definition', taken.entry.definition);

/** A shovel starts as soon as it is set, which is before the file's queues are made, and declares those it lacks. */
export function* ofParameter({ entry, path }: Taken, { importing }: Rehearsal): Generator<ImportProblem> {
  const settings = asTable(entry.value);
  if (entry.component !== 'shovel' || !settings) return;
  for (const end of ['src', 'dest']) {
    const name = settings[`${end}-queue`];
    const place = placesIn(settings[`${end}-uri`], '/').find(({ host }) => host === '');
    const vhost = findVhost(importing, place?.vhost);
    const queue = typeof name === 'string' ? vhost?.queues.get(name) : undefined;
    if (!queue || settings[`${end}-predeclared`] === true) continue;
    const { 'x-queue-type': type = vhost?.defaultQueueType, ...given } = asTable(settings[`${end}-queue-args`]) ?? {};
    const hasArguments = Object.keys(queue.arguments).every((key) => key === 'x-queue-type' || key in given);
    const isDeclaredAlike = type === queue.type && hasArguments && queue.durable && !queue.autoDelete;
    if (isDeclaredAlike) continue;
    const particulars = {
      name: queue.name,
      word: typeof type === 'string' ? type : '',
      wanted: `"${end}-predeclared": true`,
    };
    yield warning('shovel-race', [...path, 'value', `${end}-queue`], particulars);
  }
}
