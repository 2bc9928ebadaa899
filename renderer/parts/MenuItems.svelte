<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { DropdownMenu } from 'bits-ui';
  import type { Action } from '../state/action';
  import { shortcutLabel } from '../state/shortcuts';

  const { actions }: { actions: readonly Action[] } = $props();
</script>

{#each actions as action, index (action.id)}
  {#if index > 0 && action.group !== actions[index - 1]?.group}
    <DropdownMenu.Separator class="menu-separator" />
  {/if}
  <DropdownMenu.Item class="menu-item" disabled={action.disabled} aria-current={action.checked} onSelect={action.run}>
    {action.label}
    {#if action.checked}<Check size={14} />{/if}
    {#if action.shortcut}<kbd>{shortcutLabel(action.shortcut)}</kbd>{/if}
  </DropdownMenu.Item>
{/each}
