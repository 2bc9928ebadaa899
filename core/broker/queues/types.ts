import { type Refusal, preconditionFailed } from '../../amqp/errors';
import type { FieldTable } from '../../amqp/table';
import type { QueueTypeName } from '../../control/views';
import type { PolicyTarget } from '../policies/policy';
import type { Profile } from '../profiles';
import { type ArgumentKind, checkValues } from './arguments';
import { mirrorable } from './mirrored/mirrored';
import type { QueueType } from './queue-type';
import { quorum } from './quorum/quorum';
import { stream } from './stream/stream';

export const QUEUE_TYPES: Record<QueueTypeName, QueueType<unknown, unknown>> = {
  classic: mirrorable,
  quorum,
  stream,
};

export const policyTargetOf = (type: QueueTypeName): PolicyTarget => QUEUE_TYPES[type].capabilities.policyTarget;

export const isQueueTypeName = (name: unknown): name is QueueTypeName =>
  typeof name === 'string' && Object.hasOwn(QUEUE_TYPES, name);

/** An argument that only other types of queue know is refused, though one that none knows is let through. */
export function checkArguments(
  { lackedArguments }: Profile,
  type: QueueTypeName,
  resource: string,
  table: FieldTable,
  kind: ArgumentKind,
): Refusal {
  const knownTo = (each: QueueTypeName): string[] =>
    QUEUE_TYPES[each].capabilities[kind].filter((name) => !lackedArguments[each].includes(name));
  const own = knownTo(type);
  const isKnown = (name: string): boolean =>
    Object.keys(QUEUE_TYPES).filter(isQueueTypeName).flatMap(knownTo).includes(name);
  // Adding the default type to a declaration sorts its arguments.
  const isSorted = kind === 'queueArguments' && !('x-queue-type' in table);
  const names = isSorted ? Object.keys(table).sort() : Object.keys(table);
  const foreign = names.find((name) => !own.includes(name) && isKnown(name));
  const refusal = checkValues(resource, table, kind, own);
  if (refusal || foreign === undefined) return refusal;
  return preconditionFailed(
    `invalid arg '${foreign}' for ${resource} of queue type ${QUEUE_TYPES[type].capabilities.module}`,
  );
}
