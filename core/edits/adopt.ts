import type { LiveVhost } from '../control/views';
import { type ItemKey, refOf } from '../lab/keys';
import type { Lab } from '../lab/lab';
import { findExchange, findQueue } from './find';
import { change } from './outcome';

/** Lists an exchange or a queue that a shovel or a link has declared, so that it can be linked. A private one stays out. */
export function adopt(lab: Lab, vhosts: readonly LiveVhost[], key: ItemKey): Lab {
  const ref = refOf(key);
  if (ref?.kind !== 'exchange' && ref?.kind !== 'queue') return lab;
  const { kind, vhost, name } = ref;
  const live = vhosts.find((each) => each.name === vhost)?.[`${kind}s`].find((each) => each.name === name);
  const isListed = (kind === 'queue' ? findQueue : findExchange)(lab, vhost, name) !== undefined;
  if (!live || isListed || 'x-internal-purpose' in live.arguments) return lab;
  const declared = { vhost, name, durable: live.durable, auto_delete: live.autoDelete, arguments: live.arguments };
  return change(lab, ({ definitions }) => {
    if ('internal' in live) definitions.exchanges.push({ ...declared, type: live.type, internal: live.internal });
    else if (live.owner === undefined) definitions.queues.push(declared);
  });
}
