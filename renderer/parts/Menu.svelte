<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { DropdownMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { Action } from '../state/action';
  import { shortcutLabel } from '../state/shortcuts';

  interface Props {
    actions: readonly Action[];
    /** For a button whose content does not say what it opens. */
    label?: string;
    class?: string;
    children: Snippet;
  }

  const { actions, label, class: buttonClass = 'button', children }: Props = $props();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class={buttonClass} aria-label={label} title={label}>
    {@render children()}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="popup menu" align="start" sideOffset={4} collisionPadding={8}>
      {#each actions as action, index (action.id)}
        {#if index > 0 && action.group !== actions[index - 1]?.group}
          <DropdownMenu.Separator class="menu-separator" />
        {/if}
        <DropdownMenu.Item
          class="menu-item"
          disabled={action.disabled}
          aria-current={action.checked}
          onSelect={action.run}
        >
          {action.label}
          {#if action.checked}<Check size={14} />{/if}
          {#if action.shortcut}<kbd>{shortcutLabel(action.shortcut)}</kbd>{/if}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
