import { type Producer, resends } from '../../lab/clients';
import type { Code } from './layout';
import { type Literals, tableOf } from './values';

export type Filling = 'n' | 'key' | 'time' | 'random';

/** Literal text, and the places in it that are filled in for each message. */
export type Template = readonly (string | { fill: Filling })[];

/** A basic property by its name in amqplib, and an expression for its value. */
type Property = readonly [name: string, expression: string];

/** The variables that hold a message. */
export type Choice = 'key' | 'body' | 'headers' | 'properties';

/** How a language makes a producer's next message. `n` counts from 1. */
export interface Composer {
  literals: Literals;
  assign: (name: string, expression: string) => string;
  template: (template: Template) => string;
  /** A timestamp is given in seconds. */
  properties: (properties: readonly Property[], persistent: boolean) => string;
  item: (items: readonly string[], index: string, type: Choice) => string;
  randomIndex: (length: number) => string;
  weightedIndex: (weights: readonly number[]) => string;
}

/** The bound of `{random}`. */
export const RANDOM_LIMIT = 1000;

function templateOf(text: string, client: string): Template {
  return text
    .split(/\{(n|key|client|time|random)\}/)
    .map((piece, index) => (index % 2 === 0 ? piece : piece === 'client' ? client : { fill: piece as Filling }))
    .filter((piece) => piece !== '');
}

function indexOf({ keys, keyOrder, shape }: Producer, composer: Composer): string {
  if (keyOrder === 'in-turn' || shape === 'manual') return `(n - 1) % ${keys.length}`;
  const weights = keys.map(({ weight }) => weight);
  if (weights.every((weight) => weight === 0)) return '0';
  return new Set(weights).size === 1 ? composer.randomIndex(keys.length) : composer.weightedIndex(weights);
}

type Draft = Partial<Producer['keys'][number]>;

function propertiesOf(producer: Producer, draft: Draft, headers: string | undefined, composer: Composer): string {
  const { literals } = composer;
  const given = Object.entries({ ...producer.properties, ...draft.properties })
    .filter(([name]) => !producer.rpc || (name !== 'replyTo' && name !== 'correlationId'))
    .map(([name, value]): Property => {
      if (typeof value !== 'string') return [name, String(value)];
      return [name, name === 'messageId' ? filled(value, producer, composer) : literals.text(value)];
    });
  if (resends(producer) && !given.some(([name]) => name === 'messageId')) {
    given.push(['messageId', filled('{client}-{n}', producer, composer)]);
  }
  if (headers) given.push(['headers', headers]);
  return composer.properties(given, producer.persistent);
}

function filled(text: string, { name }: Producer, composer: Composer): string {
  const template = templateOf(text, name);
  const plain = template.filter((piece) => typeof piece === 'string');
  return plain.length === template.length ? composer.literals.text(plain.join('')) : composer.template(template);
}

/** Statements that set `body` and `properties`, and `key` if anything reads it. */
export function compose(producer: Producer, composer: Composer): Code {
  const drafts: Draft[] = producer.keys.length > 0 ? producer.keys : [{}];
  const bodies = drafts.map(({ body }) => body ?? producer.body);
  const ids = drafts.map(({ properties }) => properties?.messageId ?? producer.properties.messageId);
  const readsKey =
    producer.targets.some(({ routingKey }) => routingKey === undefined) ||
    [...bodies, ...ids].some((text) => text?.includes('{key}'));
  const tables = drafts.map(({ headers }) => tableOf(composer.literals, { ...producer.headers, ...headers }));
  const headersVary = new Set(tables).size > 1;
  const headers = headersVary ? 'headers' : tables[0];
  const choices = [
    { name: 'key' as const, items: readsKey ? drafts.map(({ key = '' }) => composer.literals.text(key)) : [] },
    { name: 'body' as const, items: bodies.map((body) => filled(body, producer, composer)) },
    { name: 'headers' as const, items: headersVary ? tables.map((table) => table ?? composer.literals.table([])) : [] },
    { name: 'properties' as const, items: drafts.map((draft) => propertiesOf(producer, draft, headers, composer)) },
  ].map((choice) => ({ ...choice, varies: new Set(choice.items).size > 1 }));
  const isShared = choices.filter(({ varies }) => varies).length > 1;
  const index = indexOf(producer, composer);
  return [
    isShared && composer.assign('turn', index),
    choices.map(({ name, items, varies }) => {
      const expression = varies ? composer.item(items, isShared ? 'turn' : index, name) : items[0];
      return expression !== undefined && composer.assign(name, expression);
    }),
  ];
}
