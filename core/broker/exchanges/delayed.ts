import { type Message, withHeaders } from '../../amqp/message';
import { bareValue, fieldOf, typeClass } from '../../amqp/table';
import type { ExchangeTraits } from './exchange-type';

/** It has no routing of its own: it borrows that of the type in its `x-delayed-type`. */
export const delayed: ExchangeTraits = {
  name: 'x-delayed-message',
  plugin: 'rabbitmq_delayed_message_exchange',
  description: 'Delayed Message Exchange.',
  glyph: '+t',
  words: {
    en: {
      about: 'Holds a message for the milliseconds in its x-delay header, and then routes it.',
      plugin: {
        label: 'Delayed-message exchange',
        help: 'Adds the type x-delayed-message. It does not come with RabbitMQ, so Warren is not held to recordings of it.',
      },
    },
    'zh-CN': {
      about: '按 x-delay 消息头给出的毫秒数暂存消息，到期后再路由。',
      plugin: {
        label: '延迟消息交换机',
        help: '增加 x-delayed-message 类型。RabbitMQ 不自带此插件，所以 Warren 没有可供对照的真实记录。',
      },
    },
  },
};

/** The longest that an Erlang timer runs. A longer delay is no delay at all. */
const MAX_DELAY_MS = 2 ** 32 - 1;

/** How long a delayed exchange is to hold the message, if at all. */
export function delayOf({ properties }: Message): number | undefined {
  const header = fieldOf(properties.headers, 'x-delay') ?? null;
  const bare = bareValue(header);
  const isNumber = typeof bare === 'string' ? /^\+?\d+$/.test(bare) : ['integer', 'double'].includes(typeClass(header));
  const delayMs = isNumber ? Math.trunc(Number(bare)) : 0;
  return delayMs > 0 && delayMs <= MAX_DELAY_MS ? delayMs : undefined;
}

/** The header turns negative, so that no exchange holds the message again. */
export const afterDelay = (message: Message, delayMs: number): Message => withHeaders(message, { 'x-delay': -delayMs });
