import { NODE_NAMES } from '../lab/cluster';
import type { Lab } from '../lab/lab';
import { change } from './outcome';

/** Adds nodes under the first free names, until there are `count` or no more names. */
export const growCluster = (lab: Lab, count: number): Lab =>
  change(lab, ({ nodes }) => {
    const free = NODE_NAMES.filter((name) => !nodes.some((node) => node.name === name));
    for (const name of free) if (nodes.length < count) nodes.push({ name });
  });
