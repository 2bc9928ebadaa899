<script lang="ts">
  import { renderLessonText } from '../../core/present/lesson-text';
  import { settings } from '../state/settings.svelte';

  const { text, inline = false }: { text: string; inline?: boolean } = $props();
</script>

<svelte:element this={inline ? 'span' : 'div'} class="prose">
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- raw HTML in a lesson comes out escaped -->
  {@html renderLessonText(text, { inline, termsIn: inline ? undefined : settings.language })}
</svelte:element>

<style>
  div {
    display: grid;
    gap: 9px;
    grid-template-columns: minmax(0, 1fr);
  }

  .prose {
    overflow-wrap: anywhere;
  }

  .prose :global(strong) {
    font-weight: 650;
  }

  .prose :global(code) {
    padding: 1px 4px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--text) 7%, transparent);
    font-size: 0.88em;
  }

  /* A name broken at its hyphen would read as two. */
  .prose :global(:not(pre) > code:not(.long)) {
    white-space: nowrap;
  }

  .prose :global(code.long) {
    overflow-wrap: anywhere;
    box-decoration-break: clone;
  }

  .prose :global(blockquote) {
    margin: 0;
    padding: 2px 0 2px 12px;
    border-left: 3px solid var(--warn);
    font-weight: 550;
  }

  .prose :global(pre) {
    margin: 0;
    padding: 7px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
    white-space: pre-wrap;
  }

  .prose :global(pre code) {
    padding: 0;
    background: none;
  }

  .prose :global(:is(h4, h5, h6)) {
    margin: 0;
    font-size: inherit;
  }

  .prose :global(table) {
    border-collapse: collapse;
    text-align: left;
  }

  .prose :global(:is(th, td)) {
    padding: 3px 8px 3px 0;
    border-bottom: 1px solid var(--line);
  }

  .prose :global(:is(ul, ol)) {
    display: grid;
    gap: 8px;
    margin: 0;
    padding-left: 18px;
  }

  .prose :global(li::marker) {
    color: var(--accent);
  }
</style>
