<script lang="ts">
  interface Props {
    id: string;
    text: string;
    multiline?: boolean;
    numeric?: boolean;
    /** Shown at the end of the box. */
    unit?: string;
    invalid: boolean;
    /** Called when the typing is over, never for each key. It also hears of typing that was given up. */
    oncommit: (text: string) => void;
  }

  const { id, text, multiline = false, numeric = false, unit, invalid, oncommit }: Props = $props();

  /** What is in the box, which stays there if it is refused. */
  let typed = $derived(text);

  function commit(): void {
    if (typed === text && !invalid) return;
    oncommit(typed);
    if (!invalid) typed = text;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') typed = text;
    const saves = event.key.toLowerCase() === 's' && (event.ctrlKey || event.metaKey);
    if (event.key === 'Escape' || saves || (event.key === 'Enter' && !multiline)) commit();
  }

  const shared = $derived({
    id,
    'aria-invalid': invalid,
    'aria-describedby': `${id}-help`,
    spellcheck: false,
    onblur: commit,
    onkeydown,
  });
</script>

{#if multiline}
  <textarea class="mono" {...shared} bind:value={typed}></textarea>
{:else}
  <div>
    <input class="mono" {...shared} autocomplete="off" inputmode={numeric ? 'decimal' : 'text'} bind:value={typed} />
    {#if unit}<span class="muted">{unit}</span>{/if}
  </div>
{/if}

<style>
  div {
    position: relative;
  }

  input {
    width: 100%;
  }

  textarea {
    max-height: 220px;
    field-sizing: content;
    resize: none;
  }

  span {
    position: absolute;
    top: 6px;
    right: 10px;
    font-size: 12px;
    pointer-events: none;
  }
</style>
