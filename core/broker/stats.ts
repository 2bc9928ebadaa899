// RabbitMQ's statistics: counters, and what they and a queue's length were every five seconds.

export const SAMPLE_MS = 5000;
const KEPT_SAMPLES = 120;

/** A sample is taken just before the first change in an interval, so what is idle costs nothing. */
export interface Samples<Values> {
  dueMs: number;
  /** Oldest first. Each holds from the one before it up to `untilMs`. */
  taken: readonly { readonly untilMs: number; readonly values: Values }[];
}

export const createSamples = <Values>(): Samples<Values> => ({ dueMs: 0, taken: [] });

export const sampleTimeOf = (atMs: number): number => Math.floor(atMs / SAMPLE_MS) * SAMPLE_MS;

export function takeSample<Values>(samples: Samples<Values>, nowMs: number, values: Values): void {
  const untilMs = sampleTimeOf(nowMs);
  samples.taken = Object.freeze([...samples.taken.slice(1 - KEPT_SAMPLES), { untilMs, values }]);
  samples.dueMs = untilMs + SAMPLE_MS;
}

/** How long before now every sample is sure to be kept. */
export const SAMPLED_SPAN_MS = KEPT_SAMPLES * SAMPLE_MS;

export const sampleAt = <Values>({ taken }: Samples<Values>, atMs: number): Values | undefined =>
  taken.find(({ untilMs }) => untilMs >= sampleTimeOf(atMs))?.values;

export interface Counter<Counts> extends Samples<Counts> {
  readonly totals: Counts;
}

const createCounter = <Counts>(totals: Counts): Counter<Counts> => ({ dueMs: 0, taken: [], totals });

/** The totals, to add to. */
function counting<Counts>(nowMs: number, counter: Counter<Counts>): Counts {
  if (nowMs >= counter.dueMs) takeSample(counter, nowMs, { ...counter.totals });
  return counter.totals;
}

const NO_TRAFFIC = {
  publish: 0,
  publish_out: 0,
  confirm: 0,
  return_unroutable: 0,
  drop_unroutable: 0,
  deliver: 0,
  deliver_no_ack: 0,
  get: 0,
  get_no_ack: 0,
  get_empty: 0,
  redeliver: 0,
  ack: 0,
};

export type Traffic = typeof NO_TRAFFIC;

/** A vhost, an exchange, a queue or a channel. It has no counter until there is traffic. */
export interface Trafficked {
  traffic: Counter<Traffic> | undefined;
}

export const trafficOf = (nowMs: number, owner: Trafficked): Traffic =>
  counting(nowMs, (owner.traffic ??= createCounter({ ...NO_TRAFFIC })));

export interface Lengths {
  readonly ready: number;
  readonly unacked: number;
}

export const CHURN = [
  'connection_created',
  'connection_closed',
  'channel_created',
  'channel_closed',
  'queue_declared',
  'queue_created',
  'queue_deleted',
] as const;

export type Churn = Record<(typeof CHURN)[number], number>;

export const createChurn = (): Counter<Churn> =>
  createCounter(Object.fromEntries(CHURN.map((name) => [name, 0])) as Churn);

export function countChurn({ nowMs, churn }: { nowMs: number; churn: Counter<Churn> }, name: keyof Churn): void {
  counting(nowMs, churn)[name]++;
}
