import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bringToLife, createLab } from '../../core';
import { topologyOf } from '../../core/engine/topology';
import { graphOf } from '../../core/present/graph';
import { NO_LENS, narrows, seenThrough, wordHidden } from '../../core/present/graph/lens';
import { translator } from '../../core/present/language';
import { createRun } from '../../core/run/run';

const t = translator('en');
const definitions = JSON.parse(readFileSync('test/fixtures/definitions/shop-4.2.json', 'utf8'));
const lab = bringToLife(createLab({ definitions }));
const shop = graphOf(lab, 'shop', { topology: topologyOf(createRun(lab)), lab });

const placeOf = (title) => [...shop.nodes.values()].find(({ kind, name }) => `${kind} ${name}` === title).placeKey;
const seen = ({ focus = [], filter = '' }) => seenThrough(t, shop, { focus: focus.map(placeOf), filter });
const names = (lens) => [...seen(lens).nodes.values()].map(({ name }) => name).sort();

describe('a focus', () => {
  test('has what feeds the item and what it feeds, but not their other branches', () => {
    expect(names({ focus: ['queue notify.sms'] })).toEqual([
      'dead-letters',
      'dead-letters',
      'notifications',
      'notify-worker',
      'notify.sms',
      'orders',
      'orders-app',
    ]);
  });

  test('follows alternate exchanges, shovels and circles', () => {
    expect(names({ focus: ['queue orders.unrouted'] })).toEqual(expect.arrayContaining(['orders', 'shipping']));
    expect(names({ focus: ['queue orders.to-analytics'] })).toContain('ingest');
    expect(names({ focus: ['exchange payments.retry'] })).toEqual(
      expect.arrayContaining(['payments-app', 'payments.charge', 'payments.charge.wait-30s']),
    );
  });

  test('has every edge between its items, and no other', () => {
    const { nodes, edges } = seen({ focus: ['queue notify.sms', 'queue orders.audit'] });
    expect(edges).toEqual(shop.edges.filter(({ from, to }) => nodes.has(from) && nodes.has(to)));
    expect(edges.length).toBeGreaterThan(6);
  });
});

describe('a filter', () => {
  test.each([
    ['SMS', ['notify.sms']],
    ['sms, express', ['notify.sms', 'shipping.express']],
    ['notify -sms -worker', ['notify.email']],
    ['pay*30s', ['payments.charge.wait-30s']],
    ['ｓｍｓ，订单。中', ['notify.sms', '订单.中国区']],
    ['notify.s.s (', []],
  ])('%s', (filter, expected) => expect(names({ filter })).toEqual(expected));

  test('with no word hides nothing', () => {
    expect(narrows({ ...NO_LENS, filter: ' - , ' })).toBe(false);
    expect(seen({ filter: ' - ' })).toEqual(shop);
  });

  test('within a focus does not cut its paths, and what is hidden is counted', () => {
    const lens = { focus: ['queue notify.sms'], filter: 'orders' };
    expect(names(lens)).toEqual(['orders', 'orders-app']);
    expect(wordHidden(t, shop, seen(lens))).toBe(`${shop.nodes.size - 2} of ${shop.nodes.size} hidden`);
  });
});
