// Warren's own limits on real clients, and RabbitMQ's defaults. docs/reference/real-clients.md states them.

/** What RabbitMQ offers in `connection.tune`. */
export const TUNING = { channelMax: 2047, frameMax: 131_072, heartbeat: 60 } as const;

export const MAX_CONNECTIONS = 1000;
/** On all connections together. */
export const MAX_CHANNELS = 20_000;
export const MAX_UNFINISHED_MEGABYTES = 256;

/** More than this in the broker raises the memory alarm. Each copy of a message counts. */
export const HIGH_WATERMARK = { copies: 500_000, megabytes: 400 };

/** What classic queues may send to one connection before it has to have read that. */
export const WINDOW_BYTES = 2 ** 20;
