import { z } from 'zod';
import { consumerSchema, producerSchema } from '../../lab/clients';
import { exchangeSchema, policySchema, queueSchema, tableSchema } from '../../lab/definitions';
import { labSchema } from '../../lab/lab';

/** One value, or a list of them. */
export const oneOrMany = <Value>(schema: z.ZodType<Value>): z.ZodType<Value[]> =>
  z.preprocess((value) => (Array.isArray(value) || value === undefined ? value : [value]), z.array(schema));

type Unfilled<Shape> = {
  [Field in keyof Shape]: z.ZodOptional<Shape[Field] extends z.ZodDefault<infer Inner> ? Inner : z.ZodType>;
};

/** The lab's own fields, each optional and without its default, so that what a change leaves out stays as it was. */
function unfilled<Shape extends Record<string, z.ZodType>>(shape: Shape): Unfilled<Shape> {
  const fields = Object.entries(shape).map(([name, field]) => [
    name,
    z.optional(field instanceof z.ZodDefault ? field.unwrap() : field),
  ]);
  return Object.fromEntries(fields) as Unfilled<Shape>;
}

const boundWithSchema = z.preprocess(
  (value) => (typeof value === 'string' ? { key: value } : value),
  z.strictObject(
    { key: z.string().default(''), arguments: tableSchema.default({}) },
    { error: 'A binding key must be text. Put a number, or a pattern with #, in quotes' },
  ),
);

const placed = { at: z.tuple([z.number(), z.number()]).optional() };
/** By source exchange. It replaces every binding that led to the item. */
const bound = { bind: z.record(z.string(), oneOrMany(boundWithSchema)).optional() };

/** `null` removes the item. */
const byName = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodNullable<Item>>> =>
  z.record(z.string(), item.nullable()).default({});

const unnamed = { name: true } as const;
const unnamedClient = { name: true, kind: true } as const;

/** What is to be different in a lab. A whole lab is a change to an empty one. */
export const changeSchema = z.strictObject({
  ...unfilled(labSchema.pick({ profile: true, paceMs: true, seed: true }).shape),
  producers: byName(z.strictObject({ ...unfilled(producerSchema.omit(unnamedClient).shape), ...placed })),
  exchanges: byName(z.strictObject({ ...unfilled(exchangeSchema.omit(unnamed).shape), ...placed, ...bound })),
  queues: byName(z.strictObject({ ...unfilled(queueSchema.omit(unnamed).shape), ...placed, ...bound })),
  consumers: byName(z.strictObject({ ...unfilled(consumerSchema.omit(unnamedClient).shape), ...placed })),
  policies: byName(z.strictObject({ ...policySchema.omit(unnamed).shape })),
});

export type Change = z.infer<typeof changeSchema>;
