import { expect } from 'vitest';

export function expectBalance({ world }) {
  const { totals, tallies } = world.trace.ledger;
  const tallied = (outcome) =>
    [...tallies.values()].reduce((sum, tally) => sum + (tally.outcome === outcome ? tally.count : 0), 0);
  expect(Math.min(...Object.values(totals))).toBeGreaterThanOrEqual(0);
  expect(totals.copies).toBeGreaterThanOrEqual(totals.published);
  expect(totals.processed + totals.waiting + totals.deadLettered + totals.refused + totals.lost).toBe(totals.copies);
  expect(totals).toMatchObject({
    lost: tallied('lost'),
    refused: tallied('refused'),
    duplicated: tallied('duplicated'),
    skipped: tallied('skipped'),
    reordered: tallied('reordered'),
  });
}
