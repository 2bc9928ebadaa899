import type { Refusal } from '../../../amqp/errors';
import { CRASH, type Minority, type Request, type Timeouts } from '../timeouts';

/** How long a channel waits for the stream coordinator, which it asks for the writer when it first uses a stream. */
const afterMs = 30_000;

function refusal({ type }: Request, { resource, node, isFirstUse }: Minority): Refusal {
  if (type === 'delete') {
    const detail = `Cannot delete ${resource} on node '${node}': {error,coordinator_unavailable} `;
    return { name: 'INTERNAL_ERROR', detail, afterMs };
  }
  if (!isFirstUse) return undefined;
  if (type !== 'enqueue') return { ...CRASH, afterMs };
  return { name: 'RESOURCE_ERROR', detail: `Stream coordinator unavailable for ${resource}`, afterMs };
}

export const timeouts: Timeouts = { introducedBy: ['enqueue', 'consume', 'get'], refusal };
