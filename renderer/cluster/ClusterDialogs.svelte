<script lang="ts">
  import CutDialog from './CutDialog.svelte';
  import ScriptDialog from './ScriptDialog.svelte';
  import { stage } from './stage.svelte';

  const onclose = (): void => (stage.asking = undefined);
</script>

{#if stage.asking === 'cut'}<CutDialog {onclose} />{:else if stage.asking === 'script'}<ScriptDialog {onclose} />{/if}
