// Definitions of the shapes that large systems have, each with two bindings for every queue.

const vhost = '/';
const each = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const AREAS = ['orders', 'billing', 'shipping', 'stock', 'search', 'mail', 'users', 'audit'];
const area = (n) => AREAS[n % AREAS.length];
const exchange = (name, type = 'topic') => ({ vhost, name, type });
const queue = (name, table = {}) => ({ vhost, name, arguments: table });
const binding = (source, destination, routing_key, destination_type = 'queue') => ({
  vhost,
  source,
  destination,
  destination_type,
  routing_key,
});

/** A few exchanges, each with a wide fan of queues. */
function fans(count) {
  const name = (n) => `${area(n)}.tenant-${n}`;
  return {
    exchanges: each(4, (n) => exchange(`events-${n}`)),
    queues: each(count, (n) => queue(name(n))),
    bindings: each(count, (n) =>
      ['created', 'changed'].map((what) => binding(`events-${n % 4}`, name(n), `t${n}.${what}`)),
    ).flat(),
  };
}

/** Many services that have nothing to do with each other, each with an exchange and five queues. */
function groups(count) {
  const service = (n) => `${area(n)}-${n}`;
  const name = (n) => `${service(Math.floor(n / 5))}.step-${n % 5}`;
  return {
    exchanges: each(count / 5, (n) => exchange(service(n), 'direct')),
    queues: each(count, (n) => queue(name(n))),
    bindings: each(count, (n) =>
      [`step-${n % 5}`, 'all'].map((key) => binding(service(Math.floor(n / 5)), name(n), key)),
    ).flat(),
  };
}

/** Exchanges bound to exchanges, queues bound across the whole system, and dead letters from every other queue. */
function tangle(count) {
  const hubCount = count / 20;
  const hub = (n) => `${area(n % hubCount)}-${n % hubCount}`;
  const name = (n) => `${hub(n)}.job-${n}`;
  const working = count - AREAS.length;
  return {
    exchanges: [...each(hubCount, (n) => exchange(hub(n))), ...AREAS.map((each) => exchange(`${each}.dlx`, 'fanout'))],
    queues: [
      ...each(working, (n) => queue(name(n), n % 2 ? {} : { 'x-dead-letter-exchange': `${area(n / 2)}.dlx` })),
      ...AREAS.map((each) => queue(`${each}.parked`)),
    ],
    bindings: [
      ...each(working, (n) => binding(hub(n), name(n), `job.${n}`)),
      ...each(count - hubCount + 1, (n) => binding(hub((n * n + 7 * n + 3) % 997), name(n), `news.${n}.#`)),
      ...each(hubCount - 1, (n) => binding(hub(Math.floor(n / 3)), hub(n + 1), 'news.#', 'exchange')),
      ...AREAS.map((each) => binding(`${each}.dlx`, `${each}.parked`, '')),
    ],
  };
}

export const LARGE = { fans, groups, tangle };
