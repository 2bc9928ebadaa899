import type { Close, ServerMethod } from '../../amqp/methods';
import { copyBindings, switchExchanges } from './federated-exchange';
import { followDemand } from './federated-queue';
import { forward, takeConfirm } from './forwarding';
import { type Side, tableIn } from './plan';
import { consume } from './requests';
import { type Linked, fail, send, sendNextRequest, setStatus } from './session';
import { finishIfDone, quotaOf } from './shovel';

const NOT_FOUND = 404;

/** Takes up what the topology, or the demand of a federated queue, now asks of a running link. */
export function keepUp(linked: Linked): void {
  const { plan, status } = linked.relay;
  if (status.state !== 'running') return;
  if (plan.kind === 'federated-exchange') copyBindings(linked);
  else if (plan.kind === 'federated-queue') followDemand(linked);
}

/** Both ends have been declared. It is running once it has its consumer, which a federated queue may not need yet. */
function start(linked: Linked): void {
  const { world, relay, session } = linked;
  const { kind, settings } = relay.plan;
  if (session.remaining <= 0) return finishIfDone(linked);
  if (kind === 'federated-queue' || session.consuming) {
    setStatus(world, relay, { state: 'running' });
    return keepUp(linked);
  }
  if (kind === 'federated-exchange') switchExchanges(linked);
  consume(linked, '', tableIn(settings, 'src-consumer-args'));
}

function takeReply(linked: Linked, side: Side, method: ServerMethod): void {
  const { relay, session } = linked;
  if (method.is === 'queue.declare-ok' && side === 'source') {
    session.queue = method.queue;
    session.remaining = quotaOf(relay.plan, method.messageCount);
  }
  session.requests.shift();
  if (session.requests.length > 0) sendNextRequest(linked);
  else if (relay.status.state !== 'running') start(linked);
}

function takeChannelClose(linked: Linked, side: Side, { replyCode, replyText }: Close): void {
  const { requests } = linked.session;
  const orElse = requests[0]?.orElse;
  if (!orElse || replyCode !== NOT_FOUND) return fail(linked, { why: 'closed', side, replyCode, replyText });
  send(linked, side, { is: 'channel.close-ok' });
  requests.splice(0, 1, { side, method: { is: 'channel.open' } }, { side, method: orElse });
  sendNextRequest(linked);
}

export function takeFrame(linked: Linked, side: Side, method: ServerMethod): void {
  switch (method.is) {
    case 'basic.deliver':
      return forward(linked, method);
    case 'basic.ack':
    case 'basic.nack':
      return takeConfirm(linked, method);
    case 'basic.cancel':
      return fail(linked, { why: 'cancelled' });
    case 'channel.close':
      return takeChannelClose(linked, side, method);
    case 'connection.close':
      return fail(linked, { why: 'closed', side, replyCode: method.replyCode, replyText: method.replyText });
    default:
      if (method.is.endsWith('-ok')) takeReply(linked, side, method);
  }
}
