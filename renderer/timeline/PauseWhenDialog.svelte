<script lang="ts">
  import { MAX_NAME_BYTES, PLAIN_CONDITIONS, queueKey } from '../../core';
  import Dialog from '../parts/Dialog.svelte';
  import { liveVhostOf } from '../state/live-vhost';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { pausing } from './pausing.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const known = pausing.find('length');
  const vhost = known?.vhost ?? workspace.vhost;
  const live = liveVhostOf(vhost)?.queues.map(({ name }) => name) ?? [];
  const queues = known && !live.includes(known.queue) ? [known.queue, ...live] : live;

  let queue = $state(
    known?.queue ?? queues.find((name) => selection.keys.includes(queueKey(vhost, name))) ?? queues[0],
  );
  let length: number | null = $state(known?.length ?? 10);
  let pattern = $state(pausing.find('key')?.pattern ?? '#');

  const isLength = (value: number | null): value is number => Number.isSafeInteger(value) && Number(value) >= 0;

  function watchLength(isOn = true): void {
    pausing.set(
      'length',
      isOn && queue !== undefined && isLength(length) ? { when: 'length', vhost, queue, length } : undefined,
    );
  }

  function watchKey(isOn = true): void {
    pausing.set('key', isOn ? { when: 'key', pattern: pattern.trim() } : undefined);
  }
</script>

<Dialog title={t('history.pauseWhen.title')} widthPx={420} {onclose}>
  <p class="muted">{t('history.pauseWhen.intro')}</p>
  <div class="conditions">
    {#each PLAIN_CONDITIONS as when (when)}
      <label>
        <input
          type="checkbox"
          bind:checked={
            () => pausing.find(when) !== undefined, (isOn) => pausing.set(when, isOn ? { when } : undefined)
          }
        />
        {t(`history.pauseWhen.${when}`)}
      </label>
    {/each}
    <label>
      <input
        type="checkbox"
        disabled={queue === undefined || !isLength(length)}
        bind:checked={() => pausing.find('length') !== undefined, watchLength}
      />
      {t('history.pauseWhen.anyLength')}
    </label>
    <div class="details">
      {#if queue === undefined}
        <p class="muted">{t('history.pauseWhen.noQueue')}</p>
      {:else}
        <select aria-label={t('history.pauseWhen.queue')} bind:value={queue} onchange={() => watchLength()}>
          {#each queues as name (name)}<option value={name}>{name}</option>{/each}
        </select>
        &gt;
        <input
          class="mono"
          type="number"
          min="0"
          aria-label={t('history.pauseWhen.readyCount')}
          aria-invalid={!isLength(length)}
          bind:value={length}
          oninput={() => watchLength()}
        />
        {#if !isLength(length)}<p class="problem" role="alert">{t('history.pauseWhen.notALength')}</p>{/if}
      {/if}
    </div>
    <label>
      <input type="checkbox" bind:checked={() => pausing.find('key') !== undefined, watchKey} />
      {t('history.pauseWhen.anyKey')}
    </label>
    <div class="details">
      <input
        class="mono"
        maxlength={MAX_NAME_BYTES}
        spellcheck="false"
        aria-label={t('history.pauseWhen.pattern')}
        bind:value={pattern}
        oninput={() => watchKey()}
      />
      <p class="muted">{t('history.pauseWhen.patternHelp')}</p>
    </div>
  </div>
  {#snippet buttons()}
    <button class="button primary" onclick={onclose}>{t('history.pauseWhen.done')}</button>
  {/snippet}
</Dialog>

<style>
  .conditions {
    display: grid;
    gap: 6px;
  }

  label,
  .details {
    display: flex;
    gap: 4px 8px;
    align-items: center;
  }

  label input {
    margin: 0;
  }

  .details {
    flex-wrap: wrap;
    padding-left: 21px;
  }

  .details :is(select, input) {
    flex: 1;
    width: 0;
  }

  .details p {
    width: 100%;
    font-size: 12px;
  }

  .problem {
    color: var(--bad);
  }
</style>
