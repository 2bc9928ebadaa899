import { z } from 'zod';
import { type FieldTable, isTable } from '../amqp/table';
import { type Definitions, tableSchema } from './definitions';
import { type ItemKey, clientKey, upstreamKey } from './keys';

/** The runtime parameters that Warren runs. The others are only kept. */
export const parameterSchema = z.looseObject({
  vhost: z.string(),
  component: z.enum(['shovel', 'federation-upstream', 'federation-upstream-set']),
  name: z.string(),
  value: z.union([tableSchema, z.array(tableSchema)]),
});

export type Parameter = z.infer<typeof parameterSchema>;

export const isParameter = (entry: unknown): entry is Parameter => parameterSchema.safeParse(entry).success;

export const parametersOf = ({ parameters }: Definitions): Parameter[] =>
  Array.isArray(parameters) ? parameters.filter(isParameter) : [];

/** The name that a shovel has as a client: in the trace, and in a fault that cuts its link. */
export const shovelName = (vhost: string, name: string): string => `shovel ${name}@${vhost}`;

export const parameterKey = ({ vhost, component, name }: Pick<Parameter, 'vhost' | 'component' | 'name'>): ItemKey =>
  component === 'shovel' ? clientKey(shovelName(vhost, name)) : upstreamKey(component, vhost, name);

/** And the name that a federation link has. */
export const linkName = (upstream: string, kind: 'exchange' | 'queue', vhost: string, name: string): string =>
  `${upstream} → ${kind} ${name}@${vhost}`;

export const settingsOf = ({ value }: Parameter): FieldTable => (isTable(value) ? value : {});

/** One that is still being drawn. RabbitMQ would refuse it, so it is neither run nor exported. */
export function isUnfinished(parameter: Parameter): boolean {
  const has = (key: string): boolean => Object.hasOwn(settingsOf(parameter), key);
  if (parameter.component !== 'shovel') return parameter.component === 'federation-upstream' && !has('uri');
  return !has('src-uri') || !has('dest-uri') || !['src-queue', 'src-exchange', 'src-address'].some(has);
}

export function withoutUnfinished(definitions: Definitions): Definitions {
  const { parameters } = definitions;
  if (!Array.isArray(parameters)) return definitions;
  return { ...definitions, parameters: parameters.filter((entry) => !isParameter(entry) || !isUnfinished(entry)) };
}
