import type { Exchange } from '../broker/exchanges/exchange';
import type { Queue } from '../broker/queues/queue';
import type { Vhost } from '../broker/vhost';

// Definitions do not say what a queue or an exchange is for. Its settings and its name give it away.

const NAMED_FOR_WAITING = /wait|delay|retry|defer|backoff|延迟|延时|重试/i;
const NAMED_FOR_DEAD_LETTERS = /dead(?!line)|(?<![a-z])dl[qx](?![a-z])|死信/i;

/** Up to here a TTL is a delay, whatever things are called. */
const SHORT_TTL_MS = 10_000;
/** From here on it is a safety net under a consumer. */
const LONG_TTL_MS = 900_000;

/** Generous guesses at the traffic that a wait queue must hold. */
const BUSY_RATE_PER_SECOND = 10;
const BODY_BYTES = 20;

export const isNamedForDeadLetters = ({ name }: Queue | Exchange): boolean => NAMED_FOR_DEAD_LETTERS.test(name);

/** Whether a queue dead-letters to pass messages on after a while, and not because something went wrong. */
export function isDelay({ name, config }: Queue): boolean {
  const { deadLetterExchange, deadLetterRoutingKey = '', messageTtlMs } = config;
  if (deadLetterExchange === undefined) return false;
  if (messageTtlMs <= SHORT_TTL_MS || NAMED_FOR_WAITING.test(name)) return true;
  return messageTtlMs < LONG_TTL_MS && !NAMED_FOR_DEAD_LETTERS.test(`${deadLetterExchange} ${deadLetterRoutingKey}`);
}

/** Whether, left alone, it would keep its messages for ever, be deleted with them, or fill up and refuse more. */
function needsConsumer({ config }: Queue): boolean {
  const { messageTtlMs, expiresMs, maxLength, maxLengthBytes, overflow } = config;
  const room = overflow === 'drop-head' ? Infinity : Math.min(maxLength, maxLengthBytes / BODY_BYTES);
  return messageTtlMs === Infinity || expiresMs < Infinity || room < (1 + messageTtlMs / 1000) * BUSY_RATE_PER_SECOND;
}

/** The exchange to which a queue hands every message with no consumer's help, if it is such a wait queue. */
export function exchangeAfterWaiting(vhost: Vhost, queue: Queue): Exchange | undefined {
  const { deadLetterExchange = '' } = queue.config;
  if (!isDelay(queue) || needsConsumer(queue)) return undefined;
  const exchange = vhost.exchanges.get(deadLetterExchange);
  const isDeadEnd = deadLetterExchange !== '' && exchange?.outgoing.size === 0 && exchange.alternate === undefined;
  return isDeadEnd ? undefined : exchange;
}

/** The exchanges that are there only to take what has failed. One that also feeds the failing queue is not. */
export function deadLetterExchanges(vhost: Vhost): Set<string> {
  const named = new Set([...vhost.exchanges.values()].filter(isNamedForDeadLetters).map(({ name }) => name));
  const feeding = new Set<string>();
  for (const queue of vhost.queues.values()) {
    const name = queue.config.deadLetterExchange;
    if (name === undefined || isDelay(queue)) continue;
    const feedsIt = [...queue.incoming.values()].some(({ source }) => source === name);
    (feedsIt ? feeding : named).add(name);
  }
  return new Set([...named].filter((name) => !feeding.has(name)));
}
