import { grownTo } from '../lab/cluster';
import type { Lab } from '../lab/lab';
import { change } from './outcome';

export function growTo(draft: Lab, count: number): void {
  if (draft.nodes.length < count) draft.nodes = grownTo(draft.nodes, count);
}

export const growCluster = (lab: Lab, count: number): Lab => change(lab, (draft) => growTo(draft, count));
