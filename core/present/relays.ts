import type { RelayEvent, RelayTrouble } from '../insight/relay-events';
import type { Translate } from './language';
import { type Phrase, phrase } from './phrase';

export function wordTrouble(t: Translate, trouble: RelayTrouble): string {
  return t(`relays.trouble.${trouble.why}.long`, {
    ...('side' in trouble && { side: t(`relays.side.${trouble.side}`) }),
    ...(trouble.why === 'unknown-host' && { host: trouble.host }),
    ...(trouble.why === 'unknown-vhost' && { vhost: trouble.vhost }),
    ...(trouble.why === 'closed' && { reason: `${trouble.replyCode} ${trouble.replyText}` }),
  });
}

export function wordRelayStatus(t: Translate, { client, status }: RelayEvent): { text: Phrase; detail?: Phrase } {
  const text = phrase(t, `relays.event.${status.state}`, { client });
  return status.state === 'down' ? { text, detail: [{ text: wordTrouble(t, status.trouble) }] } : { text };
}
