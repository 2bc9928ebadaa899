export const QUORUM = 'durable x-queue-type=quorum';

/** Its leader is on node 1, and no client is left there. */
export const filled = (bodies, options = '') => `cluster 3
  S@1 queue.declare q ${QUORUM}${options}
  S basic.publish q ${bodies}
  S connection.close`;

export const atPace = `cluster 3 paceMs=100
  P@1 queue.declare q ${QUORUM}
  advance 1s`;
