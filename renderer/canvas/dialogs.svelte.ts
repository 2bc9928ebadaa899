import type { GraphNode } from '../../core/present/graph';

type Asking =
  | { for: 'find' | 'focus' | 'outline' | 'legend' | 'broker' }
  | { for: 'link'; from: GraphNode }
  | { for: 'vhost'; renaming?: string };

/** The question that the canvas has open, if any. */
export const dialog: { asking: Asking | undefined } = $state({ asking: undefined });
