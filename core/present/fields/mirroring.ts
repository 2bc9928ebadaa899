import { z } from 'zod';
import type { FieldValue } from '../../amqp/table';
import { isMirroringKey } from '../../broker/policies/mirroring';
import type { PolicyDefinition } from '../../lab/definitions';
import { type Control, type Field, NOT_SET, type Section, oneOf, when } from './field';

const COUNT = z.int().min(1);

const field = (id: Field['id'], key: string, control: Control, schema?: Field['schema']): Field => ({
  id,
  amqp: key,
  path: ['definition', key],
  control,
  schema,
});

/** The other keys mean nothing without a mode, and RabbitMQ refuses them. */
export function mirroringSection({ definition }: PolicyDefinition): Section {
  const mode = definition['ha-mode'];
  const promotion = oneOf(['when-synced', 'always'], NOT_SET);
  const fields = [
    field('haMode', 'ha-mode', oneOf(['all', 'exactly', 'nodes'], NOT_SET)),
    ...when(mode === 'exactly', field('haCount', 'ha-params', { kind: 'number' }, COUNT)),
    ...when(mode === 'nodes', field('haNodes', 'ha-params', { kind: 'text', list: true })),
    ...when(
      mode !== undefined,
      field('haSyncMode', 'ha-sync-mode', oneOf(['manual', 'automatic'], NOT_SET)),
      field('haPromoteOnShutdown', 'ha-promote-on-shutdown', promotion),
      field('haPromoteOnFailure', 'ha-promote-on-failure', promotion),
      field('haSyncBatchSize', 'ha-sync-batch-size', { kind: 'number', optional: true }, COUNT),
    ),
  ];
  return { title: 'inspector.section.mirroring', folded: true, fields };
}

/** Each mode takes parameters of its own kind, so a change of mode starts them afresh. */
export function withFittingParams(
  before: PolicyDefinition,
  after: PolicyDefinition,
  nodes: readonly string[],
): PolicyDefinition {
  const mode = after.definition['ha-mode'];
  if (mode === before.definition['ha-mode']) return after;
  const stays = (key: string): boolean => (mode === undefined ? !isMirroringKey(key) : key !== 'ha-params');
  const params: FieldValue | undefined = mode === 'exactly' ? 2 : mode === 'nodes' ? nodes : undefined;
  const kept = Object.fromEntries(Object.entries(after.definition).filter(([key]) => stays(key)));
  return { ...after, definition: params === undefined ? kept : { ...kept, 'ha-params': params } };
}
