<script lang="ts">
  import type { Phrase } from '../../core/present/phrase';

  const { phrase }: { phrase: Phrase } = $props();
</script>

{#each phrase as { text, style }, index (index)}
  {#if style === 'name'}<b>{text}</b>{:else if style === 'code'}<code class="chip">{text}</code>{:else}{text}{/if}
{/each}

<style>
  b {
    font-weight: 600;
  }

  code {
    padding-block: 0;
  }
</style>
