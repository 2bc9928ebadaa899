import { describe, expect, test } from 'vitest';
import {
  addVhost,
  copyItems,
  itemKeysOf,
  linkKey,
  pasteItems,
  queueKey,
  removeItems,
  removeVhost,
  renameItem,
  renameVhost,
  vhostsOf,
} from '../../core';
import { freshName } from '../../core/edits/names';
import { graphOf } from '../../core/present/graph';
import { bound, c, labOf, labWith, q, tangle, x } from './labs';

const STILL = { x: 0, y: 0 };

describe('renaming', () => {
  test.each([
    [q('work'), 'work'],
    [x('rest'), 'rest'],
    [x('in'), 'in'],
  ])('%s leaves no reference to the old name', (key, old) => {
    for (const name of ['__proto__', '订单 / 中国', "100%'"]) {
      const renamed = renameItem(tangle(), key, name);
      expect(JSON.stringify(labOf(renamed))).not.toContain(`"${old}"`);
      expect(labOf(renameItem(renamed.lab, renamed.key, old))).toEqual(tangle());
    }
  });

  test('a client keeps its place, and so does its own queue', () => {
    expect(labOf(renameItem(tangle(), c('c'), 'd')).positions).toEqual({
      [q('work')]: { x: 1, y: 2 },
      [c('d')]: { x: 3, y: 4 },
      [`${c('d')}/queue`]: { x: 5, y: 6 },
    });
  });

  test('an exchange leaves a queue of the same name alone', () => {
    const lab = labWith({
      exchanges: [{ name: 'same', type: 'fanout' }],
      queues: [{ name: 'same' }],
      bindings: [bound('same', 'same')],
    });
    expect(labOf(renameItem(lab, x('same'), 'other')).definitions.bindings).toMatchObject([
      { source: 'other', destination: 'same' },
    ]);
  });

  test.each([
    ['  ', 'empty'],
    ['wait', 'taken'],
    ['amq.work', 'reserved'],
    ['x'.repeat(256), 'too-long'],
  ])('to "%s" is refused', (name, problem) => {
    expect(renameItem(tangle(), q('work'), name)).toEqual({ problem });
  });

  test('a fresh name counts on, and stays within 255 bytes', () => {
    expect(freshName('worker 9', (name) => name === 'worker 9')).toBe('worker 10');
    expect(freshName('字'.repeat(85), (name) => name === '字'.repeat(85))).toBe(`${'字'.repeat(84)}2`);
  });
});

describe('removing', () => {
  test.each(itemKeysOf(tangle()))('%s leaves nothing that points at it', (key) => {
    const { nodes } = graphOf(removeItems(tangle(), [key]), '/');
    expect(nodes.has(key)).toBe(false);
    expect([...nodes.values()].filter(({ ghost }) => ghost?.why === 'undeclared')).toEqual([]);
  });

  test.each(
    graphOf(tangle(), '/')
      .edges.filter(({ from }) => !from.endsWith('/queue'))
      .map(({ key }) => key),
  )('the edge %s keeps every item', (key) => {
    const lab = removeItems(tangle(), [key]);
    expect(graphOf(lab, '/').edges.map((edge) => edge.key)).not.toContain(key);
    expect(itemKeysOf(lab)).toEqual(itemKeysOf(tangle()));
  });

  test('a dead-letter path takes its routing key with it, and no other argument', () => {
    const lab = removeItems(tangle(), [linkKey('dead-letter', q('work'), x('rest'))]);
    expect(lab.definitions.queues[0].arguments).toEqual({ 'x-max-length': 5 });
  });

  test('a client forgets the place of its own queue', () => {
    expect(Object.keys(removeItems(tangle(), [c('c')]).positions)).toEqual([q('work')]);
  });
});

describe('copying', () => {
  test('a group is linked within itself, and to what it was linked to outside', () => {
    const { lab, keys } = pasteItems(tangle(), copyItems(tangle(), [q('work'), c('c')]), '/', { x: 10, y: 20 });
    expect(keys).toEqual([q('work-2'), c('c-2')]);
    expect(lab.clients.at(-1)).toMatchObject({ queues: ['work-2'], subscriptions: [{ exchange: 'rest' }] });
    expect(lab.definitions.bindings.at(-1)).toMatchObject({ source: 'in', destination: 'work-2', routing_key: 'job' });
    expect(lab.positions).toMatchObject({
      [q('work')]: { x: 1, y: 2 },
      [q('work-2')]: { x: 11, y: 22 },
      [`${c('c-2')}/queue`]: { x: 15, y: 26 },
    });
  });

  test('to another vhost keeps the name, and drops the bindings whose other end is not there', () => {
    const { lab, keys } = pasteItems(tangle(), copyItems(tangle(), [q('work')]), 'other', STILL);
    expect(keys).toEqual([queueKey('other', 'work')]);
    expect(lab.definitions.bindings).toEqual(tangle().definitions.bindings);
  });
});

describe('vhosts', () => {
  const permitted = () =>
    labWith({
      vhosts: [{ name: 'a' }, { name: 'b' }],
      queues: [{ name: 'q', vhost: 'a' }],
      permissions: [{ user: 'u', vhost: 'a' }],
      positions: { [queueKey('a', 'q')]: STILL },
    });

  test('adding one keeps the default one', () => {
    expect(vhostsOf(labOf(addVhost(labWith(), 'shop')))).toEqual(['/', 'shop']);
    expect(addVhost(labWith(), '/')).toEqual({ problem: 'taken' });
  });

  test('renaming one carries along even what Warren does not simulate', () => {
    const lab = labOf(renameVhost(permitted(), 'a', 'z'));
    expect(lab.definitions).toMatchObject({ queues: [{ vhost: 'z' }], permissions: [{ vhost: 'z' }] });
    expect(lab.positions).toEqual({ [queueKey('z', 'q')]: STILL });
  });

  test('removing one leaves no orphans', () => {
    expect(removeVhost(permitted(), 'a')).toEqual(labWith({ vhosts: [{ name: 'b' }], permissions: [] }));
  });
});
