import { describe, expect, test } from 'vitest';
import { MAX_KEPT_LETTERS } from '../../core/clients/outbox';
import { queue } from '../run/labs';
import { ALL, done, missing, startTraffic } from './traffic';

function throughKill(producing, consuming = {}) {
  const lab = startTraffic(producing, consuming);
  lab.wait(1050);
  lab.node('kill');
  lab.wait(500);
  lab.node('start');
  lab.wait(30_000);
  return lab;
}

const causesOf = (lab) => new Set(lab.events('published').flatMap(({ resend }) => resend?.cause ?? []));

describe('resending', () => {
  test('without it, what was unconfirmed when the node died is never processed', () => {
    expect(missing(throughKill({}))).not.toEqual([]);
  });

  test('with it, that is sent again, under the same message id and ahead of newer messages', () => {
    const lab = throughKill({ resend: true });
    expect([...new Set(done(lab))]).toEqual(ALL);
    expect(causesOf(lab)).toEqual(new Set(['unconfirmed']));
    for (const { message } of lab.events('published')) expect(message.properties.messageId).toBe(`p-${message.body}`);
    expect(lab.totals()).toMatchObject({ lost: 0, reordered: 0 });
  });

  test.each([false, true])('set to %s, against a queue that nacks', (resend) => {
    const queues = [queue('q', { 'x-max-length': 2, 'x-overflow': 'reject-publish' })];
    const lab = startTraffic({ resend }, { workMs: 300, prefetch: 1 }, { queues });
    lab.wait(60_000);
    expect(lab.client('p').counts.nacked).toBeGreaterThan(5);
    expect(missing(lab).length).toBe(resend ? 0 : lab.client('p').counts.nacked);
    expect(lab.totals().duplicated).toBe(0);
  });

  test('takes confirms', () => {
    expect(causesOf(throughKill({ resend: true, confirms: false })).size).toBe(0);
  });
});

describe('an outbox', () => {
  function throughCrash(producing) {
    const lab = startTraffic({ shape: 'manual', ...producing });
    lab.publish(20);
    lab.node('kill');
    lab.wait(500);
    lab.steer('p', 'crash');
    lab.node('start');
    lab.steer('p', 'start');
    lab.wait(30_000);
    return lab;
  }

  test('without one, a crash forgets what was to be sent again', () => {
    const lab = throughCrash({ resend: true });
    expect(done(lab)).toEqual([]);
    expect(lab.events('forgot')).toMatchObject([{ client: 'p', count: 20 }]);
  });

  test('with one, its timer sends that again', () => {
    const lab = throughCrash({ outbox: {} });
    expect(done(lab)).toEqual(ALL);
    expect(causesOf(lab)).toEqual(new Set(['overdue']));
    expect(lab.client('p').outbox).toMatchObject({ unsentCount: 0, rows: new Map() });
  });

  test('takes messages while the broker is away, up to a limit', () => {
    const lab = startTraffic({ shape: 'bursts', burstSize: 3000, ratePerSecond: 3000, outbox: {} });
    lab.node('stop');
    lab.wait(1500);
    expect(lab.client('p').outbox.unsentCount).toBe(6000);
    lab.wait(5000);
    expect(lab.client('p').outbox.unsentCount).toBe(MAX_KEPT_LETTERS);
  });

  function throughPurge(outbox) {
    const lab = startTraffic({ outbox }, { autostart: false });
    lab.wait(1000);
    lab.input({ type: 'purge', vhost: '/', queue: 'q' });
    lab.steer('c', 'start');
    lab.wait(60_000);
    return lab;
  }

  test('that does not reconcile misses what the broker loses after confirming', () => {
    const lab = throughPurge({});
    expect(missing(lab)).toHaveLength(8);
    expect(lab.tallies()).toEqual(['8 lost at q: purged']);
  });

  test('that reconciles sends again just what the receive log lacks, and then nothing is lost', () => {
    const lab = throughPurge({ reconcile: true });
    expect(missing(lab)).toEqual([]);
    expect(causesOf(lab)).toEqual(new Set(['unreceived']));
    expect(lab.tallies()).toEqual(['8 refused at q: resent', '8 reordered at q: overtaken']);
    expect(lab.totals()).toMatchObject({ published: 28, processed: 20, lost: 0, refused: 8, duplicated: 0 });
    expect(lab.client('p').outbox.rows.size).toBe(0);
  });

  test('waits longer after each attempt', () => {
    const lab = startTraffic({ count: 1, outbox: { reconcile: true, reconcileMs: 1000 } }, { autostart: false });
    lab.wait(30_000);
    expect(lab.events('published').map(({ atMs }) => atMs - 1)).toEqual([0, 1000, 3000, 7000, 15_000, 23_000]);
  });

  test('that is switched off sends nothing more', () => {
    const lab = startTraffic({ count: 1, outbox: { reconcile: true, reconcileMs: 2000 } }, { autostart: false });
    lab.wait(500);
    const [p, c] = lab.run.lab.clients;
    lab.edit({ clients: [{ ...p, outbox: undefined }, c] });
    lab.wait(30_000);
    expect(lab.events('published')).toHaveLength(1);
    expect(lab.client('p').outbox.rows.size).toBe(0);
  });
});
