import { expect, test } from 'vitest';
import { createEngine } from '../../core';
import { chartsCsv } from '../../core/present/charts';
import { writeCsv } from '../../core/present/csv';
import { nextDueMs } from '../../core/sim/agenda';
import { consumer, labOf, producer, queue, start } from '../run/labs';
import { ask } from './asking';

const Q = { vhost: '/', name: 'q' };
const charts = (lab, queues = [Q], spanMs = undefined) => ask(lab, 'charts', { queues, spanMs });
const pointOf = (series, at) =>
  Object.fromEntries(Object.entries(series).map(([name, values]) => [name, values.at(at)]));
const steady = (ratePerSecond) => producer({ shape: 'steady', ratePerSecond });

test('a steady flow has its rate, its latency and its consumer’s share of work', () => {
  const lab = start({ clients: [steady(10), consumer({ workMs: 40 })] });
  lab.wait(5000);
  const { endsMs, series } = charts(lab);
  expect(endsMs).toEqual([1000, 2000, 3000, 4000, 5000]);
  const point = pointOf(series[0], -1);
  expect(point).toMatchObject({ ready: 0, in: 10, out: 10, removed: 0, use: 40 });
  // Three hops of 10 ms, and the work.
  for (const ms of [point.p50, point.p99]) expect(Math.abs(ms / 70 - 1)).toBeLessThan(0.011);
});

test('a backlog shows in the length and spreads the percentiles, and all queues add up', () => {
  const clients = [
    producer(),
    producer({ name: 'o', targets: [{ exchange: '', routingKey: 'r' }] }),
    consumer({ workMs: 30 }),
  ];
  const lab = start({ queues: [queue('q'), queue('r', { 'x-max-length': 4 })], clients });
  lab.publish(100);
  lab.publish(7, undefined, 'o');
  lab.wait(1000);
  const [own, all] = charts(lab, [Q, null]).series.map((series) => pointOf(series, 0));
  expect(own).toMatchObject({ ready: 80, unacked: 1, in: 100, out: 20 });
  expect(own.p95 / own.p50).toBeGreaterThan(1.8);
  expect(all).toMatchObject({ ready: 84, in: 107, removed: 3 });
});

test('a quiet stretch is one flat point, and the agenda runs empty', () => {
  const lab = start({ clients: [producer()] });
  lab.wait(20_000);
  lab.publish(5);
  lab.wait(60_000);
  expect(nextDueMs(lab.run.world.agenda)).toBe(Infinity);
  lab.publish(1);
  lab.wait(1000);
  expect(charts(lab, [Q], 61_000)).toMatchObject({
    endsMs: [21_000, 80_000, 81_000],
    series: [{ ready: [5, 5, 6], in: [5, 0, 1] }],
  });
});

test('a queue that is down has no length, which is not a length of 0', () => {
  const lab = start();
  lab.wait(1000);
  lab.node('stop');
  lab.wait(1000);
  expect(charts(lab).series[0].ready).toEqual([0, null]);
});

test('a long run keeps a bounded number of samples, every message in them, and its latest seconds apart', () => {
  const lab = start({ clients: [steady(1)] });
  lab.wait(2_500_000);
  expect(lab.run.world.trace.instruments.meter.samples.length).toBeLessThan(1200);
  const { endsMs, series } = charts(lab);
  const counted = endsMs.reduce(
    (sum, endMs, at) => sum + (series[0].in[at] * (endMs - (endsMs[at - 1] ?? 0))) / 1000,
    0,
  );
  expect(Math.round(counted)).toBe(2500);
  expect(charts(lab, [Q], 60_000).endsMs).toHaveLength(60);
});

test('in the past they still reach the present, and a branch keeps what came before it', () => {
  let update;
  const engine = createEngine({ lessons: [], emit: (each) => (update = each) });
  const ends = () => {
    engine.send({ type: 'ask', id: 1, name: 'charts', params: { queues: [Q] } });
    return update.reply.answer.endsMs;
  };
  engine.send({ type: 'open', lab: labOf({ clients: [steady(200), consumer({ workMs: 1, prefetch: 20 })] }) });
  engine.send({ type: 'play' });
  for (let tick = 0; tick < 24; tick++) engine.tick(250);
  engine.send({ type: 'seek', to: { atMs: 4500 } });
  expect(ends()).toHaveLength(6);
  engine.send({ type: 'input', input: { type: 'client', client: 'c', action: 'pause' } });
  expect(ends()).toEqual([1000, 2000, 3000, 4000]);
});

test('the CSV has a row for each point, and a queue’s name cannot be a formula', () => {
  const named = { vhost: '/', name: '=1+1 "订单"' };
  const lab = start({ queues: [queue(named.name)] });
  lab.wait(1000);
  expect(
    chartsCsv(charts(lab, [null, named]), [null, named])
      .split('\r\n')
      .slice(1),
  ).toEqual(['0,1,,,0,0,0,0,0,,,,', `0,1,"/","'=1+1 ""订单""",0,0,0,0,0,,,,`, '']);
});

test('nor can the name of its vhost', () => {
  const named = { vhost: '@<b>', name: 'q' };
  const lab = start({ vhosts: [{ name: named.vhost }], queues: [{ ...named }] });
  lab.wait(1000);
  expect(chartsCsv(charts(lab, [named]), [named])).toContain(`0,1,"'@<b>","q",0,`);
});

test.each(['=A1', '+1', '-x', '@SUM(1)', '\tx', '\r=1', '  =1', '＝1', '007', '1e5', '2024-01', 'TRUE'])(
  '%j stays text',
  (text) => {
    expect(writeCsv([[text, -1]])).toBe(`\ufeff"'${text}",-1\r\n`);
  },
);

test.each(['orders', 'a,b', 'a\nb', '订单', 'a=b', '1st'])('%j is only quoted', (text) => {
  expect(writeCsv([[text]])).toBe(`\ufeff"${text}"\r\n`);
});
