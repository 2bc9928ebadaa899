import { type Refusal, amqpError, notImplemented } from '../../../amqp/errors';
import { CRASH, type Minority, type Request, type Timeouts } from '../timeouts';

/** Erlang's tick time and five seconds. */
const COMMAND_MS = 65_000;
const ADMINISTRATION_MS = 30_000;

export function checkDeleteFlags({ ifUnused, ifEmpty }: Request & { type: 'delete' }, resource: string): Refusal {
  if (!ifUnused && !ifEmpty) return undefined;
  const flag = ifUnused ? 'if-unused' : 'if-empty';
  return notImplemented(
    `cannot delete ${resource}. queue.delete operations with ${flag} flag set are not supported by quorum queues`,
  );
}

function refuseGet({ queue: { ref, leader }, resource, reachesLeader, reason }: Minority): Refusal {
  const server = `{'${ref.vhost === '/' ? '%2F' : ref.vhost}_${ref.name}',${leader}}`;
  const why = reachesLeader ? `{timeout,${server}}` : reason;
  const error = amqpError('INTERNAL_ERROR', `Cannot get a message from queue '${resource}': ${why}`);
  return reachesLeader ? { ...error, afterMs: COMMAND_MS } : error;
}

function refusal(request: Request, minority: Minority): Refusal {
  const { resource, reachesLeader, reason } = minority;
  switch (request.type) {
    case 'get':
      return refuseGet(minority);
    case 'consume':
      return {
        name: 'INTERNAL_ERROR',
        detail: `failed consuming from quorum ${resource}: ${reason}`,
        afterMs: COMMAND_MS,
      };
    case 'cancel':
      return { ...CRASH, afterMs: COMMAND_MS };
    case 'purge':
      return reachesLeader ? { ...CRASH, afterMs: ADMINISTRATION_MS } : CRASH;
    case 'delete':
      return checkDeleteFlags(request, resource) ?? { ...CRASH, afterMs: ADMINISTRATION_MS };
    case 'enqueue':
      return undefined;
  }
}

export const timeouts: Timeouts = { introducedBy: ['enqueue'], firstPublishMs: COMMAND_MS, refusal };
