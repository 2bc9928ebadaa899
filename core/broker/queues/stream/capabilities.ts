import { type Refusal, preconditionFailed } from '../../../amqp/errors';
import { type FieldTable, fieldOf, integerOf } from '../../../amqp/table';
import { MAX_SEGMENT_BYTES, isFilterSize } from '../arguments';
import type { Capabilities } from '../queue-type';
import { timeouts } from './timeouts';

export const capabilities: Capabilities = {
  module: 'rabbit_stream_queue',
  queueArguments: [
    'x-max-length-bytes',
    'x-queue-type',
    'x-max-age',
    'x-stream-max-segment-size-bytes',
    'x-initial-cluster-size',
    'x-queue-leader-locator',
  ],
  consumerArguments: ['x-stream-offset', 'x-stream-filter', 'x-stream-match-unfiltered'],
  policyTarget: {
    applyTo: ['all', 'queues', 'streams'],
    unsupportedKeys: [
      'expires',
      'message-ttl',
      'dead-letter-exchange',
      'dead-letter-routing-key',
      'dead-letter-strategy',
      'max-length',
      'max-in-memory-length',
      'max-in-memory-bytes',
      'overflow',
      'queue-mode',
      'delivery-limit',
      'ha-mode',
      'ha-params',
      'ha-sync-mode',
      'ha-promote-on-shutdown',
      'ha-promote-on-failure',
      'queue-master-locator',
      'target-group-size',
    ],
  },
  settings: {
    'max-length-bytes': 'policy',
    'max-age': 'policy',
    'stream-max-segment-size-bytes': 'policy',
    'consumer-timeout': 'lower',
  },
  mayBeTemporary: false,
  needsMajority: true,
  timeouts,
  localCommands: ['consume', 'cancel', 'settle', 'channel-down', 'resume', 'count', 'get', 'purge'],
};

export function checkArguments(table: FieldTable): Refusal {
  if ((integerOf(fieldOf(table, 'x-stream-max-segment-size-bytes')) ?? 0) > MAX_SEGMENT_BYTES) {
    return preconditionFailed('Exceeded max value for x-stream-max-segment-size-bytes');
  }
  const filterSize = fieldOf(table, 'x-stream-filter-size-bytes');
  if (filterSize === undefined || isFilterSize(integerOf(filterSize))) return undefined;
  return preconditionFailed('Invalid value for  x-stream-filter-size-bytes');
}
