import type { World } from '../../world';
import { percentile, unpack } from './histogram';
import { type Reading, SAMPLE_MS, type Sample, coarsen } from './samples';
import { samplesUpTo } from './sampling';

const MAX_POINTS = 400;

const MEASURES = ['ready', 'unacked', 'in', 'out', 'removed', 'p50', 'p95', 'p99', 'use'] as const;
export type Measure = (typeof MEASURES)[number];

/** Rates are per second, latencies in ms and use in percent. `null` where there was nothing to measure. */
export type Series = Record<Measure, (number | null)[]>;

export interface ChartData {
  /** Where the first point's stretch of time begins, and where each one's ends. */
  fromMs: number;
  endsMs: number[];
  series: Series[];
}

const round = (value: number): number => Number(value.toFixed(3));

function pointOf(reading: Reading | undefined): Partial<Record<Measure, number | null>> {
  if (!reading) return {};
  const { ready, unacked, measuredMs, enqueued, delivered, removed, busyMs, consumerMs } = reading;
  const rate = (count: number): number => round((count * 1000) / measuredMs);
  const latencies = unpack([reading.latencies]);
  return {
    ...{ ready, unacked, in: rate(enqueued), out: rate(delivered), removed: rate(removed) },
    ...{ p50: percentile(latencies, 0.5), p95: percentile(latencies, 0.95), p99: percentile(latencies, 0.99) },
    use: consumerMs > 0 ? round((100 * busyMs) / consumerMs) : null,
  };
}

function seriesOf(samples: readonly Sample[], key: string): Series {
  const points = samples.map((sample) => pointOf(sample.readings.get(key)));
  return Object.fromEntries(MEASURES.map((name) => [name, points.map((point) => point[name] ?? null)])) as Series;
}

/** One series for each key, over the whole seconds that have ended between these times. */
export function chartData(world: World, keys: readonly string[], fromMs: number, toMs: number): ChartData {
  const meter = world.trace.instruments?.meter;
  // A rate over part of a second would jump about.
  const all = meter
    ? [...meter.samples, ...samplesUpTo(world, meter, Math.floor(world.nowMs / SAMPLE_MS) * SAMPLE_MS)]
    : [];
  const wanted = all.filter((sample) => sample.toMs > fromMs && sample.fromMs < toMs);
  const samples = coarsen(wanted, MAX_POINTS, keys);
  return {
    fromMs: samples[0]?.fromMs ?? fromMs,
    endsMs: samples.map((sample) => sample.toMs),
    series: keys.map((key) => seriesOf(samples, key)),
  };
}
