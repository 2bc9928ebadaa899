<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { BASIC_KINDS } from '../../../core';
  import { ports } from '../../real-clients/ports.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { lifeAction } from '../actions';
  import { insertPattern } from '../arranging';
  import KindIcon from '../KindIcon.svelte';
  import { scene } from '../scene.svelte';
  import Progress from './Progress.svelte';

  const life = $derived(lifeAction());
</script>

{#if scene.graph.nodes.size === 0 && ports.isOpen}
  <div class="empty">
    <div class="chain" aria-hidden="true"><KindIcon kind="real" /></div>
    <h2>{t('real.waiting.title')}</h2>
    <p class="muted">{t('real.waiting.text')}</p>
    <button class="button" onclick={() => (ports.isPanelOpen = true)}>{t('real.ports.details')}</button>
  </div>
{:else if scene.graph.nodes.size === 0 && workspace.mode === 'lab'}
  <div class="empty">
    <div class="chain" aria-hidden="true">
      {#each BASIC_KINDS as kind, index (kind)}
        {#if index > 0}→{/if}
        <KindIcon {kind} />
      {/each}
    </div>
    <h2>{t('canvas.empty.title')}</h2>
    <p class="muted">{t('canvas.empty.text')}</p>
    <button class="button" onclick={() => insertPattern('work-queue')}>{t('canvas.empty.try')}</button>
  </div>
{:else if scene.narrowed && scene.shown.nodes.size === 0}
  <div class="empty">
    <h2>{t('canvas.lens.none')}</h2>
    <p class="muted">{t('canvas.lens.syntax')}</p>
  </div>
{:else if scene.boxes.size === 0 && !scene.isPlaced}
  <Progress />
{:else if !life.disabled}
  <button class="button primary life" title={t('canvas.life.about')} onclick={life.run}>
    <Sparkles size={15} />{life.label}
  </button>
{/if}

<style>
  .empty {
    position: absolute;
    z-index: 5;
    display: flex;
    flex-direction: column;
    gap: 10px;
    align-items: center;
    justify-content: center;
    inset: 0;
    text-align: center;
    pointer-events: none;
  }

  .chain {
    display: flex;
    gap: 8px;
    align-items: center;
    margin-bottom: 12px;
    color: var(--line-strong);
    scale: 1.5;
  }

  h2 {
    font-size: 16px;
  }

  p {
    max-width: 380px;
  }

  button {
    pointer-events: auto;
  }

  .life {
    position: absolute;
    z-index: 5;
    bottom: 8px;
    /* In the middle, unless the toolbar needs the room. */
    left: min(50%, 100% - 350px);
    padding: 6px 16px;
    box-shadow: var(--shadow-raised);
    translate: -50% 0;
  }
</style>
