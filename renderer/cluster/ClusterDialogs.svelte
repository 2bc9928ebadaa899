<script lang="ts">
  import CutDialog from './CutDialog.svelte';
  import { removal } from './removal.svelte';
  import RemovalDialog from './RemovalDialog.svelte';
  import ScriptDialog from './ScriptDialog.svelte';
  import { stage } from './stage.svelte';

  const onclose = (): void => (stage.asking = undefined);
</script>

{#if stage.asking === 'cut'}<CutDialog {onclose} />{:else if stage.asking === 'script'}<ScriptDialog {onclose} />{/if}
{#if removal.asking}<RemovalDialog asked={removal.asking} onclose={() => (removal.asking = undefined)} />{/if}
