<script lang="ts" module>
  import { DIALECTS, DIALECT_NAMES, type DialectName, writeExcerpt, writeProgram } from '../../core/present/code';

  /** One choice, for every place that shows code. */
  let chosen: DialectName = $state('python');
</script>

<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import type { ItemKey, Lab } from '../../core';
  import { copyText } from '../state/copying';
  import { t } from '../state/settings.svelte';
  import Segmented from './Segmented.svelte';

  interface Props {
    lab: Lab;
    /** Without it, the lab's whole program is shown. */
    key?: ItemKey;
    /** Given where there is little room. */
    onenlarge?: () => void;
  }

  const { lab, key, onenlarge }: Props = $props();

  const code = $derived(
    key === undefined ? writeProgram(DIALECTS[chosen], lab) : writeExcerpt(DIALECTS[chosen], lab, key),
  );

  const depthOf = (line: string): number => line.replaceAll('\t', '  ').search(/\S|$/);
</script>

{#if code !== undefined}
  <div class={['same', { roomy: !onenlarge }]}>
    <Segmented
      label={t('code.same.language')}
      options={DIALECT_NAMES.map((value) => ({ value, label: DIALECTS[value].label }))}
      value={chosen}
      onchange={(value) => (chosen = value)}
    />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard has to be able to scroll it.) -->
    <pre role="region" aria-label={t('code.same.title')} tabindex="0">{#each code
        .trimEnd()
        .split('\n') as line, index (index)}<span
          style:--depth={depthOf(line)}
          class={{ muted: /^\s*(#|\/\/)/.test(line) }}>{`${line}\n`}</span
        >{/each}</pre>
    <div class="tools">
      {#if onenlarge}
        <button class="button small" onclick={onenlarge}><Maximize size={12} />{t('code.same.enlarge')}</button>
      {:else}
        <small class="muted">{key === undefined ? DIALECTS[chosen].fileName : t('code.same.part')}</small>
      {/if}
      <button class="button small" onclick={() => copyText(code)}><Copy size={12} />{t('code.same.copy')}</button>
    </div>
  </div>
{/if}

<style>
  .same {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    font-size: 12px;
  }

  .same :global([aria-pressed]) {
    padding-inline: 4px;
  }

  .tools {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
  }

  pre {
    max-height: 320px;
    margin: 0;
    padding: 7px 9px;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    font: 11.5px/1.5 var(--mono);
    font-variant-ligatures: none;
    tab-size: 2;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  /* A line that wraps goes on a little further in than it began. */
  pre span {
    --hang: calc((min(var(--depth), 12) + 1) * 1ch);

    display: block;
    padding-left: var(--hang);
    text-indent: calc(-1 * var(--hang));
  }

  .roomy pre {
    height: 56vh;
    max-height: none;
  }
</style>
