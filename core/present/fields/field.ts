import type { ZodType } from 'zod';
import type { WordingKey } from '../language';

// A form is data: which values of an item there are, how each is edited, and under which words.

type IdsUnder<Prefix extends string, Key = WordingKey> = Key extends `${Prefix}.${infer Id}.label` ? Id : never;

export type Path = readonly (string | number)[];

/** One without a label is shown as its value is written. */
export interface Choice {
  value: unknown;
  label?: WordingKey;
  /** In place of a value that is not for all to see. */
  text?: string;
}

/** An `optional` value is removed when its field is left empty. */
export interface TextControl {
  kind: 'text';
  optional?: true;
  multiline?: true;
  /** The value is a list of names, typed with commas or spaces between them. */
  list?: true;
}

export interface NumberControl {
  kind: 'number';
  optional?: true;
  /** A share is kept between 0 and 1, and typed in `%`. */
  unit?: 'ms' | 's' | '%' | '/s' | 'B';
}

export type Control =
  | TextControl
  | NumberControl
  /** With `on`, that is the value when it is ticked, and there is none when it is not. */
  | { kind: 'flag'; on?: unknown }
  | { kind: 'choice'; choices: readonly Choice[] }
  /** The names in `except` have fields of their own. */
  | { kind: 'table'; except?: readonly string[] };

interface Described {
  /** Its label and its line of help are worded at `fields.ID`. */
  id: IdsUnder<'fields'>;
  /** What AMQP or RabbitMQ calls it. What only a simulated client has goes without. */
  amqp?: string;
  path: Path;
  /** In place of the usual line, where that depends on the value. */
  help?: WordingKey;
}

export interface Field extends Described {
  control: Control;
  /** For a value that the item's own schema says nothing about, such as an argument. */
  schema?: ZodType;
}

/** Entries that each have the same fields, whose paths start at the entry. */
export interface ListField extends Described {
  fields: readonly Field[];
  /** Folded away in each entry. */
  more?: readonly Field[];
  /** What Add adds; none while there is nothing to add. */
  blank: unknown;
  add: WordingKey;
}

export interface Section {
  title: WordingKey;
  /** Closed until one of its values is set. */
  folded?: true;
  fields: readonly (Field | ListField)[];
}

/** The exchanges, queues, nodes and users that a field can name. */
export interface Names {
  exchanges: readonly string[];
  queues: readonly string[];
  nodes: readonly string[];
  users: readonly string[];
}

export const TEXT: Control = { kind: 'text' };
export const OPTIONAL_TEXT: Control = { kind: 'text', optional: true };
export const FLAG: Control = { kind: 'flag' };
export const TABLE: Control = { kind: 'table' };
export const NOT_SET: Choice = { value: undefined, label: 'inspector.notSet' };

export const oneOf = (values: readonly unknown[], ...first: Choice[]): Control => ({
  kind: 'choice',
  choices: [...first, ...values.map((value) => ({ value }))],
});

/** A choice whose values are worded at `inspector.choice.VALUE`. */
export const worded = (...values: ChoiceId[]): Control => ({
  kind: 'choice',
  choices: values.map((value) => ({ value, label: `inspector.choice.${value}` })),
});

type ChoiceId<Key = WordingKey> = Key extends `inspector.choice.${infer Id}` ? Id : never;

export const DEFAULT_EXCHANGE: Choice = { value: '', label: 'inspector.defaultExchange' };

/** For the fields that only apply in some cases. */
export const when = <Item>(applies: boolean, ...items: Item[]): Item[] => (applies ? items : []);
