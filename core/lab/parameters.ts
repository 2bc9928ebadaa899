import { z } from 'zod';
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
