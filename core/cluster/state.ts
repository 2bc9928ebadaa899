export const FIRST_NODE = 'rabbit@node1';

export interface Cluster {
  nodes: Map<string, unknown>;
}

export const createCluster = (): Cluster => ({ nodes: new Map() });
