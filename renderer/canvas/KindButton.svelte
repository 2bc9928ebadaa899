<script lang="ts">
  import type { ItemKind } from '../../core';
  import { t } from '../state/settings.svelte';
  import { ADD_SHORTCUTS } from './actions';
  import { startDrag } from './dragging';
  import { add } from './editing';
  import KindIcon from './KindIcon.svelte';

  const { kind, compact = false }: { kind: ItemKind; compact?: boolean } = $props();
</script>

<button
  class={{ compact }}
  draggable="true"
  title={t(`canvas.about.${kind}`)}
  aria-label={t(`canvas.add.${kind}`)}
  aria-keyshortcuts={ADD_SHORTCUTS[kind]}
  ondragstart={(event) => startDrag(event, kind)}
  onclick={() => add(kind)}
>
  <KindIcon {kind} />
  <span>{t(`canvas.kind.${kind}`)}</span>
  {#if !compact}<kbd>{ADD_SHORTCUTS[kind]}</kbd>{/if}
</button>

<style>
  button {
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 4px 8px;
    border-radius: 6px;
    cursor: grab;
  }

  button:hover {
    background: var(--sunken);
  }

  kbd {
    margin-left: auto;
  }

  .compact {
    gap: 4px;
    padding: 1px 6px;
    font-size: 12px;
  }

  @container (width < 660px) {
    .compact span {
      display: none;
    }
  }
</style>
