<script lang="ts">
  import { inVhost } from '../../../core/present/graph/nodes';
  import { formatCount } from '../../../core/present/units';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { scene } from '../scene.svelte';

  /** The lab has been read. The broker declares it, and then it is laid out. */
  const STEPS = 3;

  const countOf = (list: readonly { vhost: string }[]): string => formatCount(inVhost(list, workspace.vhost).length);
  const { queues, bindings } = $derived(workspace.lab.definitions);
  const text = $derived(
    scene.isComplete
      ? t('canvas.layingOut')
      : t('canvas.declaring', { queues: countOf(queues), bindings: countOf(bindings) }),
  );
</script>

<div class="muted">
  <progress max={STEPS} value={scene.isComplete ? 2 : 1} aria-label={text}></progress>
  {text}
</div>

<style>
  div {
    position: absolute;
    display: grid;
    gap: 8px;
    place-content: center;
    justify-items: center;
    inset: 0;
    /* Most labs are open before this would show. */
    animation: appear 0.2s 0.3s backwards;
    pointer-events: none;
  }

  progress {
    width: 220px;
    accent-color: var(--accent);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
