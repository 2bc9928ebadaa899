<script lang="ts">
  import type { Finding } from '../../core';
  import { describeStop, describeUnreached, headlineOf, nameProbe } from '../../core/present/findings';
  import { formatDuration } from '../../core/present/units';
  import { t } from '../state/settings.svelte';
  import { reveal } from './reveal';

  /** Only the first failure starts unfolded, as they often share a cause. */
  const { finding, occasion, first }: { finding: Finding; occasion: string | undefined; first: boolean } = $props();

  const unreached = $derived(describeUnreached(finding, t));
</script>

<div {@attach first && reveal}>
  {#if occasion}<p class="occasion">{occasion}</p>{/if}
  {#if 'probe' in finding}
    <details open={first}>
      <summary>{headlineOf(finding, t)}</summary>
      <p>{nameProbe(finding.probe, t)}</p>
      <ol>
        {#each finding.probe.stops as stop, index (index)}
          <li><span class="mono">{formatDuration(stop.afterMs)}</span> {describeStop(stop, t)}</li>
        {/each}
        {#if unreached}<li><strong>{unreached}</strong></li>{/if}
      </ol>
      {#if finding.probe.hasMoreStops}…{/if}
    </details>
  {:else}
    {headlineOf(finding, t)}
  {/if}
</div>

<style>
  div {
    grid-column: 2;
    padding: 7px 10px;
    border-radius: var(--radius);
    background: var(--bad-soft);
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }

  summary {
    font-weight: 600;
    cursor: pointer;
  }

  p {
    margin: 4px 0 2px;
  }

  .occasion {
    margin: 0;
    font-weight: 600;
  }

  ol {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 1px 8px;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
  }

  strong {
    grid-column: 2;
    font-weight: 600;
  }

  span {
    text-align: right;
  }
</style>
