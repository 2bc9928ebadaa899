/** A channel's global prefetch. As in RabbitMQ it stands apart, and the queues consult it before each delivery. */
export interface Limiter {
  /** 0 for no limit. */
  prefetch: number;
  /** The unacked deliveries that count against it. It is right only while there is a limit. */
  volume: number;
}

export const isAtLimit = ({ prefetch, volume }: Limiter): boolean => prefetch > 0 && volume >= prefetch;
