import type { Refusal } from '../../amqp/errors';
import type { FieldTable } from '../../amqp/table';
import type { Binding, Verdict } from './binding';

/** Finds the bindings that take a message, each of them once. */
export type Router = (routingKeys: readonly string[], headers: FieldTable | undefined) => readonly Binding[];

export interface ExchangeType {
  /** Prepares to route many messages through these bindings. `table` holds the exchange's arguments. */
  index(bindings: readonly Binding[], table?: FieldTable): Router;
  /** Why one binding does or does not take a message. It always agrees with the index. */
  judge(binding: Binding, routingKeys: readonly string[], headers: FieldTable | undefined, table?: FieldTable): Verdict;
  checkBinding?(binding: Binding): Refusal;
}
