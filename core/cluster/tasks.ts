import type { BrokerTask } from '../broker/tasks';

/** How a node comes to know that a peer is gone: it said goodbye, or its line broke. */
export type Parting = 'stopped' | 'lost';

/** What `node` receives from another node, or learns about one. */
export type ClusterTask =
  /** `line` is the one on which it left, if there was one. */
  | { to: 'node'; type: 'from-peer'; node: string; peer: string; line: number | undefined; task: BrokerTask }
  | { to: 'node'; type: 'peer-up'; node: string; peer: string; line: number }
  | { to: 'node'; type: 'peer-down'; node: string; peer: string; how: Parting }
  /** It has heard nothing from a frozen peer for a few seconds, or for so long that it gives the peer up. */
  | { to: 'node'; type: 'silence'; node: string; peer: string; freezeId: number; givesUp: boolean };
