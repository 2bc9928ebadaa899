import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queueContents } from '../../core/control/live';
import { advanceTo, applyInput } from '../../core/run/run';
import { expectBalance } from './balance';
import { CLIENTS, QUEUES, anyNight, playNight } from './nights';

const SEEDED = { seed: 2026, numRuns: 200 };

/** Stops all traffic, and lets whatever is on its way arrive. */
function bringToRest(run) {
  applyInput(run, { type: 'node', node: 'rabbit@node1', action: 'start' });
  for (const client of CLIENTS) applyInput(run, { type: 'client', client, action: 'stop' });
  advanceTo(run, run.world.nowMs + 30_000);
}

test('every copy has one outcome, and every loss, refusal and duplicate has a cause', () => {
  fc.assert(
    fc.property(anyNight(), (night) => expectBalance(playNight(night, expectBalance))),
    SEEDED,
  );
});

test('at rest, what the ledger has as waiting or dead-lettered is in the queues, and nothing else is', () => {
  fc.assert(
    // A stream keeps what has been processed.
    fc.property(anyNight({ withStreams: false }), (night) => {
      const run = playNight(night);
      bringToRest(run);
      const { totals, entries } = run.world.trace.ledger;
      const queued = QUEUES.flatMap((name) => queueContents(run.world, '/', name, Infinity)?.ready ?? []);
      // Its work was done, but its ack never arrived.
      const done = queued.filter(({ copyId }) => entries.get(copyId)?.outcome === 'processed');
      expect(totals.waiting + totals.deadLettered).toBe(queued.length - done.length);
      expectBalance(run);
    }),
    SEEDED,
  );
});

test('once the queues are deleted, no copy is left open', () => {
  fc.assert(
    fc.property(anyNight(), (night) => {
      const run = playNight(night);
      bringToRest(run);
      const definitions = { ...run.lab.definitions, queues: [], bindings: [] };
      applyInput(run, { type: 'edit', lab: { ...run.lab, clients: [], definitions } });
      advanceTo(run, run.world.nowMs + 30_000);
      const { totals, entries } = run.world.trace.ledger;
      expect(totals).toMatchObject({ waiting: 0, deadLettered: 0 });
      expect(entries.size).toBe(0);
    }),
    SEEDED,
  );
});
