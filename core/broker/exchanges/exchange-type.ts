import type { Refusal } from '../../amqp/errors';
import type { Properties } from '../../amqp/message';
import type { FieldTable } from '../../amqp/table';
import type { Language } from '../../present/language';
import type { Binding, Verdict } from './binding';

/** Finds the bindings that take a message, each of them once. */
export type Router = (
  routingKeys: readonly string[],
  headers: FieldTable | undefined,
  properties: Properties,
) => readonly Binding[];

/** For a type whose verdict on one binding depends on more than that binding, the keys and the headers. */
interface Context {
  readonly bindings: readonly Binding[];
  readonly properties: Properties;
}

export type Plugin = `rabbitmq_${string}`;

export interface ExchangeWords {
  /** What the type does, in a line. */
  readonly about: string;
  /** What a binding's key means to it. */
  readonly bindingKey?: string;
  /** The switch of its plugin, in the lab's settings. */
  readonly plugin?: { readonly label: string; readonly help: string };
  /** A clause for the `because` of each `OwnReason` that it gives. */
  readonly reasons?: Readonly<Record<string, string>>;
}

/** All that the window, the management API and generated code need to know of a type. */
export interface ExchangeTraits {
  readonly name: string;
  /** The plugin that brings it, if that can be switched on and off. */
  readonly plugin?: Plugin;
  /** What the management API says of a type that is not in the specification. */
  readonly description?: string;
  /** A few characters for its hexagon. */
  readonly glyph: string;
  /** The canvas then neither shows the key of a binding nor makes one up. */
  readonly ignoresKeys?: true;
  /** A type without words is the broker's own, and is not offered. */
  readonly words?: Readonly<Record<Language, ExchangeWords>>;
}

export interface ExchangeType extends ExchangeTraits {
  /** Prepares to route many messages through these bindings. `table` holds the exchange's arguments. */
  index(bindings: readonly Binding[], table?: FieldTable): Router;
  /** Why one binding does or does not take a message. It always agrees with the index. */
  judge(
    binding: Binding,
    routingKeys: readonly string[],
    headers: FieldTable | undefined,
    table: FieldTable | undefined,
    context: Context,
  ): Verdict;
  checkArguments?(table: FieldTable): Refusal;
  checkBinding?(binding: Binding): Refusal;
  /** Whether a binding stops routing when that other one is removed. */
  isIdledBy?(binding: Binding, removed: Binding): boolean;
}
