export const CLUSTER = 'cluster 3 profile=3.13';

export const SHUTDOWN =
  "connection.close 320 CONNECTION_FORCED - broker forced connection closure with reason 'shutdown'";

export const farewell = (fault) => (fault === 'stop' ? SHUTDOWN : 'connection lost');

export const nodes = (...numbers) => `ha-mode=nodes ha-params=${JSON.stringify(numbers.map((n) => `rabbit@node${n}`))}`;

/** A durable queue on node 1 that holds m0 to m2, and has no policy yet. */
export const filled = (options = '') => `
  ${`${CLUSTER} ${options}`.trim()}
  P@1 queue.declare q durable
  P basic.publish q m0 m1 m2
  P connection.close
  advance 1s`;
