import type { IdMap } from '../../../sim/id-map';
import type { ChannelRef } from '../../channels/channel';
import type { Entry } from '../entry';
import type { TtlTimer } from '../ttl';
import type { Backlog } from './backlog';
import type { Consumers } from './consumers';
import type { Store } from './store';

export interface Unacked {
  readonly entry: Entry;
  readonly channel: ChannelRef;
  /** None for `basic.get`. */
  readonly consumerId: number | undefined;
}

export interface ClassicQueue extends TtlTimer {
  readonly ready: Backlog;
  /** By copy id, in the order of delivery. */
  readonly unacked: IdMap<Unacked>;
  readonly consumers: Consumers;
  /** On disk, if the queue is durable. Everything else is in memory. */
  readonly store: Store;
  nextPosition: number;
}
