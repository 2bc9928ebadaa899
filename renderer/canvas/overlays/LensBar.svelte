<script lang="ts">
  import Focus from '@lucide/svelte/icons/focus';
  import Funnel from '@lucide/svelte/icons/funnel';
  import X from '@lucide/svelte/icons/x';
  import { nameOf } from '../../../core/present/graph/faces';
  import { subjectsOf, wordHidden } from '../../../core/present/graph/lens';
  import { t } from '../../state/settings.svelte';
  import { quietButton, takeFocus } from '../focus';
  import { lens } from '../lens.svelte';
  import { scene } from '../scene.svelte';

  const TYPING_PAUSE_MS = 150;

  let timer: ReturnType<typeof setTimeout> | undefined;

  const filter = $derived(lens.wanted.filter);
  const subjects = $derived(
    subjectsOf(scene.graph, lens.wanted)
      .flatMap((key) => scene.graph.nodes.get(key) ?? [])
      .map((node) => nameOf(t, node))
      .join(', '),
  );

  function oninput({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    clearTimeout(timer);
    timer = setTimeout(() => field.isConnected && void lens.change({ filter: field.value }), TYPING_PAUSE_MS);
  }

  function closeFilter(): void {
    lens.filterCalls = 0;
    void lens.change({ filter: '' });
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') closeFilter();
    // The canvas's shortcuts work again.
    if (event.key === 'Enter') event.currentTarget.blur();
  }
</script>

{#snippet closer(label: string, onclick: () => void)}
  <button class="close" aria-label={label} title={label} {onclick} {...quietButton}><X size={14} /></button>
{/snippet}

<div class="bar" role="group" aria-label={t('canvas.lens.label')}>
  {#if subjects}
    <div class="part subject" title={t('canvas.lens.about', { name: subjects })}>
      <Focus size={15} /><span>{subjects}</span>
      {@render closer(t('canvas.lens.endFocus'), () => void lens.change({ focus: [] }))}
    </div>
  {/if}
  {#if lens.filterCalls > 0}
    <div class="part">
      <Funnel size={14} />
      {#key lens.filterCalls}
        <input
          aria-label={t('canvas.lens.filter')}
          placeholder={t('canvas.lens.placeholder')}
          title={t('canvas.lens.syntax')}
          spellcheck="false"
          value={filter}
          {oninput}
          {onkeydown}
          {@attach takeFocus}
        />
      {/key}
      {@render closer(t('canvas.lens.endFilter'), closeFilter)}
    </div>
  {/if}
  <span class="muted count" role="status">
    {wordHidden(t, scene.graph, scene.shown)}
  </span>
  <button class="button small" onclick={() => lens.remove()} {...quietButton}>{t('canvas.lens.showAll')}</button>
</div>

<style>
  .bar {
    position: absolute;
    z-index: 6;
    top: 10px;
    right: 10px;
    display: flex;
    flex-wrap: wrap;
    gap: 3px 8px;
    align-items: center;
    justify-content: end;
    max-width: calc(100% - 190px);
    min-height: 32px;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .part {
    display: flex;
    gap: 5px;
    align-items: center;
    min-width: 0;
    height: 24px;
    padding-left: 6px;
    border-radius: 6px;
    background: var(--sunken);
  }

  .part > :global(svg) {
    flex: none;
  }

  .part:has(input:focus) {
    outline: 2px solid var(--accent);
  }

  .subject {
    max-width: 220px;
    background: var(--accent-soft);
    font-weight: 600;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .bar .part input {
    width: 170px;
    min-height: 0;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
  }

  .close {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    color: var(--muted);
  }

  .close:hover {
    color: var(--text);
  }

  .count {
    flex: none;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
</style>
