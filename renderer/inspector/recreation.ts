import type { Update } from '../../core';
import { notices } from '../state/notices.svelte';
import { t } from '../state/settings.svelte';

/** Says so when an edit, made anywhere, cost a live queue or exchange its life. */
export function announceRecreation({ events, reset }: Update): void {
  const recreated = reset ? [] : (events?.filter((each) => each.type === 'recreated') ?? []);
  const [event, another] = recreated;
  if (event) notices.show(t(`inspector.broker.recreated.${another ? 'several' : event.kind}`, { name: event.name }));
  else if (!reset && events?.some((each) => each.type === 'declared' && each.client === undefined)) {
    const loss = events.find((each) => each.type === 'dropped' && each.cause === 'queue-deleted');
    if (loss?.type === 'dropped') notices.show(t('inspector.broker.renamed', { name: loss.queue }));
  }
}
