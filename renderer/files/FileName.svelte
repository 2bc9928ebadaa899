<script lang="ts">
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { current } from './current.svelte';
</script>

<span title={current.file?.isCopy ? undefined : current.file?.path}>{current.name}</span>
{#if workspace.userDocument.dirty}<span class="chip">{t('files.edited')}</span>{/if}

<style>
  .chip {
    margin-left: 4px;
    font-size: 11px;
  }
</style>
