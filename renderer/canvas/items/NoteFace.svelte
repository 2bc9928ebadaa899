<script lang="ts">
  import { writeNote } from '../../../core';
  import type { NoteNode } from '../../../core/present/graph';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { scene } from '../scene.svelte';
  import { focusOn, takeFocus } from '../focus';

  const { node }: { node: NoteNode } = $props();

  function write(text: string): void {
    workspace.document.edit((lab) => writeNote(lab, node.name, text), node.key);
  }
</script>

<div class="card note">
  {#if scene.editing === node.key}
    <textarea
      class="nodrag nowheel"
      aria-label={t('canvas.kind.note')}
      bind:value={() => node.text, write}
      onblur={() => (scene.editing = undefined)}
      onkeydown={(event) => event.key === 'Escape' && focusOn(node.key)}
      {@attach takeFocus}></textarea>
  {:else}
    <p class={{ muted: node.text === '' }}>{node.text || t('canvas.hint.note')}</p>
  {/if}
</div>

<style>
  div.card.note {
    border-radius: 4px;
    background: var(--warn-soft);
  }

  p,
  textarea.nodrag.nowheel {
    width: 100%;
    height: 100%;
    padding: 8px 10px;
    overflow-y: auto;
    border: 0;
    outline: none;
    background: none;
    line-height: 1.4;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    resize: none;
  }

  :global(.far) .note {
    font-size: 16px;
  }
</style>
