import type { Queue } from '../broker/queues/queue';

/** The queues that one consumer reads. */
export interface Crew {
  readonly name: string;
  readonly queues: readonly Queue[];
}

const MAX_SOLOISTS = 8;
const MAX_CREWS = 12;
const MIN_SHARE = 3;

/** Shares the queues out among few enough consumers for a canvas: one each, or one for each family of names. */
export function crewsFor(queues: readonly Queue[]): Crew[] {
  if (queues.length <= MAX_SOLOISTS) return queues.map((queue) => ({ name: `${queue.name}-worker`, queues: [queue] }));
  const families = new Map<string, Queue[]>();
  for (const queue of queues) {
    const [stem = 'queue'] = /[\p{L}\p{M}\p{N}]+/u.exec(queue.name) ?? [];
    const family = families.get(stem) ?? [];
    family.push(queue);
    families.set(stem, family);
  }
  if (families.size > 1 && families.size <= MAX_CREWS) {
    return [...families].map(([stem, family]) => ({ name: `${stem}-worker`, queues: family }));
  }
  const share = Math.max(MIN_SHARE, Math.ceil(queues.length / MAX_CREWS));
  const inFamilies = [...families.values()].flat();
  return Array.from({ length: Math.ceil(queues.length / share) }, (_, index) => ({
    name: `worker-${index + 1}`,
    queues: inFamilies.slice(index * share, (index + 1) * share),
  }));
}
