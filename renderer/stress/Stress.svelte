<script lang="ts">
  import { NODE_NAMES } from '../../core';
  import Toolbar from '../drawer/Toolbar.svelte';
  import { t } from '../state/settings.svelte';
  import { stressAction } from './actions';
  import { stress } from './stress.svelte';
  import Verdict from './Verdict.svelte';

  const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

  const choices = $derived([
    ['seeds', [20, 200, 1000, 10_000]],
    ['nodes', upTo(NODE_NAMES.length)],
    ['maxDown', upTo(stress.nodes)],
  ] as const);
  const action = $derived(stressAction());
  const { progress, report } = $derived(stress);
</script>

<Toolbar>
  {#snippet tools()}
    <button class={['button small', { primary: !progress }]} onclick={action.run}>{action.label}</button>
    {#if progress}
      {const { phase, done, total } = $derived(progress)}
      <progress value={done} max={total} aria-labelledby="stress-progress"></progress>
      <span id="stress-progress" class="muted">{t(`stress.${phase}`, { done, total })}</span>
    {:else}
      {#each choices as [name, values] (name)}
        <label>
          <span class="muted">{t(`stress.${name}`)}</span>
          <select bind:value={stress[name]}>
            {#each values as value (value)}<option {value}>{value}</option>{/each}
          </select>
        </label>
      {/each}
    {/if}
  {/snippet}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="result" aria-live="polite" tabindex="0">
    {#if report && !progress}<Verdict {report} />{:else}<p class="muted">{t('stress.intro')}</p>{/if}
  </div>
</Toolbar>

<style>
  progress {
    flex: 0 1 260px;
    accent-color: var(--accent);
  }

  #stress-progress {
    font-variant-numeric: tabular-nums;
  }

  .result {
    position: absolute;
    inset: 0;
    padding: 8px 14px;
    overflow-y: auto;
    font-size: 12.5px;
  }
</style>
