import { expect } from 'vitest';
import { clientKey, createLab, exchangeKey, queueKey } from '../../core';

export const x = (name) => exchangeKey('/', name);
export const q = (name) => queueKey('/', name);
export const c = clientKey;

export const bound = (source, destination, key = '', fields = {}) => ({
  source,
  destination,
  destination_type: 'queue',
  routing_key: key,
  ...fields,
});

export const labWith = ({ clients = [], notes = [], positions = {}, ...definitions } = {}) =>
  createLab({ definitions, clients, notes, positions });

/** One of each way in which an item can refer to another. */
export const tangle = () =>
  labWith({
    exchanges: [
      { name: 'in', type: 'direct', arguments: { 'alternate-exchange': 'rest' } },
      { name: 'rest', type: 'fanout' },
    ],
    queues: [
      {
        name: 'work',
        arguments: { 'x-dead-letter-exchange': 'rest', 'x-dead-letter-routing-key': 'dead', 'x-max-length': 5 },
      },
      { name: 'wait', arguments: { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'work' } },
    ],
    bindings: [bound('in', 'work', 'job'), bound('rest', 'wait')],
    policies: [{ name: 'dlx', pattern: '^none$', definition: { 'dead-letter-exchange': 'rest' } }],
    clients: [
      {
        kind: 'producer',
        name: 'p',
        targets: [{ exchange: 'in' }, { exchange: '', routingKey: 'work' }],
        keys: [{ key: 'job' }],
      },
      { kind: 'consumer', name: 'c', queues: ['work'], subscriptions: [{ exchange: 'rest' }] },
    ],
    notes: [{ id: 'n', text: 'hello' }],
    positions: { [q('work')]: { x: 1, y: 2 }, [c('c')]: { x: 3, y: 4 }, [`${c('c')}/queue`]: { x: 5, y: 6 } },
  });

export function labOf(result) {
  expect(result).not.toHaveProperty('problem');
  return result.lab;
}
