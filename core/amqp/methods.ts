import type { Message } from './message';
import type { FieldTable } from './table';

export interface Close {
  replyCode: number;
  replyText: string;
  classId: number;
  methodId: number;
}

/** Which copy of a message a delivery carries. It is for the trace, and is not on the wire. */
interface Copy {
  readonly copyId: number;
  readonly queue: string;
  readonly noAck: boolean;
}

interface BindingFields {
  routingKey: string;
  arguments: FieldTable;
  nowait?: boolean;
}

/** What a client may send. Field names are amqplib's, and a flag left out is false. */
export type ClientMethod =
  /** `user` has logged in. A connection without one is never asked for permissions. */
  | { is: 'connection.open'; virtualHost: string; user?: string }
  | { is: 'connection.close' | 'connection.close-ok' }
  | { is: 'channel.open' | 'channel.close' | 'channel.close-ok' }
  | { is: 'channel.flow'; active: boolean }
  | {
      is: 'exchange.declare';
      exchange: string;
      type: string;
      arguments: FieldTable;
      passive?: boolean;
      durable?: boolean;
      autoDelete?: boolean;
      internal?: boolean;
      nowait?: boolean;
    }
  | { is: 'exchange.delete'; exchange: string; ifUnused?: boolean; nowait?: boolean }
  | ({ is: 'exchange.bind' | 'exchange.unbind'; source: string; destination: string } & BindingFields)
  | {
      is: 'queue.declare';
      queue: string;
      arguments: FieldTable;
      passive?: boolean;
      durable?: boolean;
      exclusive?: boolean;
      autoDelete?: boolean;
      nowait?: boolean;
    }
  | ({ is: 'queue.bind' | 'queue.unbind'; queue: string; exchange: string } & BindingFields)
  | { is: 'queue.purge'; queue: string; nowait?: boolean }
  | { is: 'queue.delete'; queue: string; ifUnused?: boolean; ifEmpty?: boolean; nowait?: boolean }
  | { is: 'basic.qos'; prefetchCount: number; prefetchSize?: number; global?: boolean }
  | {
      is: 'basic.consume';
      queue: string;
      consumerTag: string;
      arguments: FieldTable;
      noLocal?: boolean;
      noAck?: boolean;
      exclusive?: boolean;
      nowait?: boolean;
    }
  | { is: 'basic.cancel'; consumerTag: string; nowait?: boolean }
  | { is: 'basic.publish'; message: Message; mandatory?: boolean; immediate?: boolean }
  | { is: 'basic.get'; queue: string; noAck?: boolean }
  | { is: 'basic.ack'; deliveryTag: number; multiple?: boolean }
  | { is: 'basic.nack'; deliveryTag: number; multiple?: boolean; requeue?: boolean }
  | { is: 'basic.reject'; deliveryTag: number; requeue?: boolean }
  | { is: 'basic.recover' | 'basic.recover-async'; requeue?: boolean }
  | { is: 'confirm.select'; nowait?: boolean }
  | { is: 'tx.select' | 'tx.commit' | 'tx.rollback' };

export interface DeliveryFields {
  deliveryTag: number;
  redelivered: boolean;
  message: Message;
  copy: Copy;
}

/** What the broker may send. */
export type ServerMethod =
  | ({ is: 'connection.close' | 'channel.close' } & Close)
  | { is: 'connection.open-ok' | 'connection.close-ok' | 'channel.open-ok' | 'channel.close-ok' }
  | { is: 'connection.blocked'; reason: string }
  | { is: 'connection.unblocked' }
  | { is: 'channel.flow-ok'; active: boolean }
  | { is: 'exchange.declare-ok' | 'exchange.delete-ok' | 'exchange.bind-ok' | 'exchange.unbind-ok' }
  | { is: 'queue.declare-ok'; queue: string; messageCount: number; consumerCount: number }
  | { is: 'queue.bind-ok' | 'queue.unbind-ok' }
  | { is: 'queue.purge-ok' | 'queue.delete-ok'; messageCount: number }
  | { is: 'basic.qos-ok' | 'basic.recover-ok' | 'basic.get-empty' | 'confirm.select-ok' }
  | { is: 'tx.select-ok' | 'tx.commit-ok' | 'tx.rollback-ok' }
  | { is: 'basic.consume-ok' | 'basic.cancel-ok' | 'basic.cancel'; consumerTag: string }
  | ({ is: 'basic.deliver'; consumerTag: string } & DeliveryFields)
  | ({ is: 'basic.get-ok'; messageCount: number } & DeliveryFields)
  | { is: 'basic.return'; replyCode: number; replyText: string; message: Message }
  | { is: 'basic.ack' | 'basic.nack'; deliveryTag: number; multiple: boolean };

/** The client's method of that name. */
export type Method<Name extends ClientMethod['is']> = ClientMethod & { is: Name };
