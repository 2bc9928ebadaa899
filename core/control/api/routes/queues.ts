import type { Method } from '../../../amqp/methods';
import { checkOutlet, checkRight } from '../../../broker/access/permissions';
import type { Right } from '../../../broker/access/user';
import { checkUnreserved, withoutLineBreaks } from '../../../broker/names';
import { checkAccess, checkEquivalent, createQueue } from '../../../broker/queues/declare';
import type { Queue } from '../../../broker/queues/queue';
import { ChannelClosed, withChannel } from '../../direct-connection';
import { answeringNodes } from '../../info/nodes';
import { flagFrom, tableFrom, textFrom } from '../../json-values';
import { Rejection } from '../../rejection';
import { bodyOf } from '../body';
import { administrators, members, openVhosts } from '../guards';
import { one, pagedList } from '../lists';
import type { ApiResponse } from '../messages';
import { DONE, found, mustPass, needed, refused, saved, unavailable } from '../replies';
import { API_CLIENT, type Handler, type Route, type Visit, param, vhostIn } from '../route';
import { detailedQueue, listedQueue } from './queue-views';

const NO_SOCKET = 0;

export const queueName = (visit: Visit, part = 'queue'): string => withoutLineBreaks(param(visit, part));

export const queueIn = (visit: Visit): Queue | undefined => vhostIn(visit)?.queues.get(queueName(visit));

/** The API is on no client's connection, so an exclusive queue is locked to it. */
export const checkUnlocked = (queue: Queue): ReturnType<typeof checkAccess> => checkAccess(queue, NO_SOCKET);

const listQueues =
  (view: typeof listedQueue): Handler =>
  (visit) =>
    pagedList(
      visit,
      openVhosts(visit).flatMap((vhost) => Array.from(vhost.queues.values(), (queue) => view(visit, vhost, queue))),
    );

function saveQueue(visit: Visit): ApiResponse {
  const { world, node, user } = visit;
  const vhost = needed(vhostIn(visit), 'vhost');
  const body = bodyOf(visit);
  const name = queueName(visit);
  const declaration = {
    name,
    durable: flagFrom(body.durable, false),
    autoDelete: flagFrom(body.auto_delete, false),
    arguments: tableFrom(body.arguments),
    owner: undefined,
  };
  const home = textFrom(body.node ?? node.name);
  if (!answeringNodes(world, node).some((each) => each.name === home)) {
    throw new Rejection(`Node ${home} could not be contacted`);
  }
  const current = vhost.queues.get(name);
  mustPass(checkUnreserved('queue', name) ?? checkRight(vhost, user, 'configure', 'queue', name));
  mustPass(
    current
      ? checkEquivalent(world, vhost, declaration, current)
      : (checkOutlet(vhost, user, 'queue', name, declaration.arguments) ??
          createQueue(world, vhost, declaration, home, API_CLIENT)),
  );
  return saved(current !== undefined);
}

/** Only the queue itself can say whether it is empty or in use, so these go through a channel. */
function askQueue(visit: Visit, right: Right, method: Method<'queue.delete' | 'queue.purge'>): ApiResponse {
  const { desk, node, user } = visit;
  const [vhost, queue] = [found(vhostIn(visit)), found(queueIn(visit))];
  mustPass(checkRight(vhost, user, right, 'queue', queue.name) ?? checkUnlocked(queue));
  try {
    withChannel(desk, { client: API_CLIENT, node, vhost: vhost.name }, (channel) => channel.ask(method));
  } catch (error) {
    if (!(error instanceof ChannelClosed)) throw error;
    const detail = error.message.replace(/^[A-Z_]+ - /, '');
    if (error.is('NOT_FOUND')) throw refused(404, 'not_found', detail);
    throw error.is('INTERNAL_ERROR') ? unavailable(detail) : new Rejection(detail);
  }
  return DONE;
}

function act(visit: Visit): ApiResponse {
  const { ref } = found(queueIn(visit));
  const { action } = bodyOf(visit, 'action');
  if (action !== 'sync') throw new Rejection(['unknown', action]);
  visit.desk.apply({ type: 'sync', vhost: ref.vhost, queue: ref.name });
  return DONE;
}

export const QUEUE_ROUTES: readonly Route[] = [
  { path: 'queues/detailed', GET: listQueues(detailedQueue) },
  { path: 'queues/:vhost?', guard: members, GET: listQueues(listedQueue) },
  {
    path: 'queues/:vhost/:queue',
    guard: members,
    GET: (visit) => one(visit, detailedQueue(visit, found(vhostIn(visit)), found(queueIn(visit)))),
    PUT: saveQueue,
    DELETE: (visit) =>
      askQueue(visit, 'configure', {
        is: 'queue.delete',
        queue: queueName(visit),
        ifEmpty: visit.query['if-empty'] === 'true',
        ifUnused: visit.query['if-unused'] === 'true',
      }),
  },
  {
    path: 'queues/:vhost/:queue/contents',
    guard: members,
    DELETE: (visit) => askQueue(visit, 'read', { is: 'queue.purge', queue: queueName(visit) }),
  },
  { path: 'queues/:vhost/:queue/actions', guard: administrators, POST: act },
];
