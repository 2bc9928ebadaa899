import { ackModeOf, maxHopsOf } from '../broker/relays/plan';
import type { RelayView } from '../control/relay-views';
import type { RelayEvent, RelayTrouble } from '../insight/relay-events';
import { type Parameter, isUnfinished, settingsOf } from '../lab/parameters';
import type { Translate } from './language';
import { type EventWords, phrase } from './phrase';

export function wordTrouble(t: Translate, trouble: RelayTrouble): string {
  return t(`relays.trouble.${trouble.why}.long`, {
    ...('side' in trouble && { side: t(`relays.side.${trouble.side}`) }),
    ...(trouble.why === 'unknown-host' && { host: trouble.host }),
    ...(trouble.why === 'unknown-vhost' && { vhost: trouble.vhost }),
    ...(trouble.why === 'closed' && { reason: `${trouble.replyCode} ${trouble.replyText}` }),
  });
}

export function wordRelayStatus(t: Translate, { client, status }: RelayEvent): EventWords {
  const text = phrase(t, `relays.event.${status.state}`, { client });
  return status.state === 'down' ? { text, detail: [{ text: wordTrouble(t, status.trouble) }] } : { text };
}

export function relayState(
  t: Translate,
  parameter: Parameter,
  view: RelayView | undefined,
): { text: string; tone: 'good' | 'warn' | 'bad' | 'muted' } {
  if (!view)
    return { text: t(isUnfinished(parameter) ? 'relays.state.unfinished' : 'relays.state.unused'), tone: 'muted' };
  const { status, cut, consuming } = view;
  if (status.state === 'finished') return { text: t('relays.state.finished'), tone: 'muted' };
  if (cut) return { text: t('relays.state.cut'), tone: 'bad' };
  if (status.state === 'down') return { text: t(`relays.trouble.${status.trouble.why}.short`), tone: 'bad' };
  if (status.state === 'starting') return { text: t('relays.state.starting'), tone: 'warn' };
  return { text: t(consuming ? 'relays.state.running' : 'relays.state.idle'), tone: 'good' };
}

/** What a running one says on its face. */
export function relayLine(t: Translate, parameter: Parameter, { forwardedCount }: RelayView): string {
  const settings = settingsOf(parameter);
  const hops = maxHopsOf({ settings });
  return t('relays.line', { mode: hops > 1 ? `max-hops ${hops}` : ackModeOf({ settings }), number: forwardedCount });
}
