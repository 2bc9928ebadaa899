<script lang="ts">
  import type { Snippet } from 'svelte';
  import { quietButton } from '../canvas/focus';
  import type { Offer } from './actions';

  interface Props {
    offer: Offer;
    class?: string;
    /** Leaves out the word, where there is room only for the icon. */
    terse?: boolean;
    /** Its icon. */
    children?: Snippet;
  }

  const { offer, class: look = 'button small', terse = false, children }: Props = $props();
</script>

<button
  class={look}
  aria-label={offer.label}
  title={[offer.label, offer.help].filter(Boolean).join('\n')}
  disabled={offer.disabled}
  onclick={({ detail }) => {
    if (detail < 2 || !offer.once) offer.run();
  }}
  {...quietButton}
>
  {@render children?.()}
  {#if !terse}{offer.short}{/if}
</button>
