<script lang="ts">
  import { Dialog } from 'bits-ui';
  import { type Snippet, onMount } from 'svelte';
  import { notices } from '../state/notices.svelte';

  interface Props {
    title: string;
    widthPx?: number;
    /** It is open for as long as it is mounted. */
    onclose: () => void;
    children: Snippet;
    buttons?: Snippet;
  }

  const { title, widthPx = 460, onclose, children, buttons }: Props = $props();

  // They would lie over its title.
  onMount(() => notices.clear());
</script>

<Dialog.Root bind:open={() => true, onclose}>
  <Dialog.Portal>
    <Dialog.Overlay class="dialog-overlay" />
    <Dialog.Content class="popup dialog" style="width: {widthPx}px">
      <Dialog.Title><span class="title">{title}</span></Dialog.Title>
      {@render children()}
      {#if buttons}<footer>{@render buttons()}</footer>{/if}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .title {
    font-size: 16px;
    font-weight: 650;
    overflow-wrap: anywhere;
  }

  footer {
    display: flex;
    gap: 8px;
    justify-content: flex-end;
    padding-top: 4px;
  }
</style>
