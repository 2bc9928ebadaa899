<script lang="ts">
  import { unimportable } from '../../../core';
  import EntryList from '../../remote/EntryList.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import type { ExtentChoice } from './choice.svelte';

  const { choice }: { choice: ExtentChoice } = $props();

  const { loaded } = workspace.userDocument;
  const edits = $derived(unimportable(loaded.definitions, choice.whole.definitions, choice.lab.definitions));
  const kinds = $derived((['changed', 'deleted'] as const).filter((kind) => edits[kind].length > 0));
</script>

{#if kinds.length > 0}
  <div role="note">
    <p><strong>{t('files.export.unimportable.title')}</strong></p>
    {#each kinds as kind (kind)}
      <EntryList title={t(`files.export.unimportable.${kind}`)} tone="warn" entries={edits[kind]} open={false} />
      <p class="muted">{t(`files.export.unimportable.cure.${kind}`)}</p>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    flex: none;
    gap: 4px;
    max-height: 156px;
    padding: 8px 10px;
    overflow-y: auto;
    border: 1px solid var(--warn);
    border-radius: var(--radius);
  }

  .muted {
    padding-left: 13px;
    font-size: 12px;
  }
</style>
