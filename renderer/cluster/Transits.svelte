<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { type Transit, placeOf, sampleOf } from '../../core/present/cluster/transits';
  import { colourOf } from '../../core/present/colours';
  import { run } from '../state/run.svelte';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';
  import { stage } from './stage.svelte';

  /** More than these could not be told apart, and more words than these could not be read. */
  const MAX_DRAWN = 160;
  const MAX_WORDED = 8;
  const MARKS = {
    message: '',
    'dead-letter': '↳',
    return: '↩',
    ack: '✓',
    confirm: '✓',
    requeue: '↩',
    reject: '✕',
    nack: '✕',
  };

  let frameMs = $state(0);

  const isAnimated = $derived(run.playing && stage.transits.length > 0);
  const nowMs = $derived(isAnimated ? Math.max(frameMs, run.nowMs) : run.nowMs);
  const moving = $derived(
    sampleOf(stage.transits, MAX_DRAWN).flatMap((transit) => {
      const place = placeOf(transit, stage.wires, nowMs, prefersReducedMotion.current);
      return place ? { transit, place } : [];
    }),
  );
  const isWorded = $derived(moving.filter(({ transit }) => 'signal' in transit.what).length <= MAX_WORDED);

  $effect(() => {
    if (!isAnimated) return undefined;
    let request = requestAnimationFrame(function frame() {
      frameMs = run.clockMs();
      request = requestAnimationFrame(frame);
    });
    return () => {
      cancelAnimationFrame(request);
      frameMs = 0;
    };
  });

  function textOf({ what, messageId, lastMessageId }: Transit): string {
    const numbers = [messageId, lastMessageId].filter((id) => id !== undefined).join('…');
    if ('flight' in what) return MARKS[what.flight] || numbers;
    return isWorded ? `${t(`cluster.signal.${what.signal}`)} ${numbers}`.trim() : '';
  }
</script>

<div role="img" aria-label={t('canvas.moving', { number: moving.length })}>
  {#each moving as { transit, place } (transit.id)}
    {const { what, messageId } = $derived(transit)}
    <span
      role="presentation"
      class={[
        'signal' in what ? ['signal', what.signal] : ['flight', what.flight],
        { clickable: messageId !== undefined, followed: messageId !== undefined && messageId === selection.messageId },
      ]}
      style:transform="translate({place.x}px, {place.y}px)"
      style:--message={'flight' in what ? colourOf(what.routingKey) : undefined}
      onpointerdown={() => messageId !== undefined && selection.selectMessage(messageId)}
    >
      {textOf(transit)}
    </span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  span {
    --colour: var(--message, var(--info));

    position: absolute;
    min-width: 9px;
    min-height: 9px;
    border: 1.5px solid var(--colour);
    border-radius: 10px;
    background: var(--surface);
    color: var(--colour);
    font-size: 10.5px;
    font-weight: 650;
    line-height: 14px;
    text-align: center;
    white-space: nowrap;
    translate: -50% -50%;
  }

  .signal:not(:empty) {
    padding: 1px 6px;
  }

  .flight {
    min-width: 17px;
  }

  .message,
  .dead-letter,
  .return {
    min-width: 21px;
    padding: 0 2px;
    border-radius: 5px;
  }

  .flight:not(.confirm, .nack),
  .append:empty,
  .vote-granted {
    background: var(--colour);
    color: var(--surface);
  }

  .appended,
  .mirrored,
  .ack,
  .confirm,
  .pre-vote-granted,
  .vote-granted {
    --colour: var(--good);
  }

  .pre-vote,
  .request-vote,
  .requeue {
    --colour: var(--warn);
  }

  .vote-refused,
  .reject,
  .nack {
    --colour: var(--bad);
  }

  .clickable {
    cursor: pointer;
    pointer-events: auto;
  }

  .followed {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
</style>
