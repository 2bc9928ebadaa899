<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { Action } from '../state/action';
  import MenuItems from './MenuItems.svelte';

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
      <MenuItems {actions} />
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
