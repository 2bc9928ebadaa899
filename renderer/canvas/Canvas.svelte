<script lang="ts">
  import ClusterDialogs from '../cluster/ClusterDialogs.svelte';
  import ClusterView from '../cluster/ClusterView.svelte';
  import ViewSwitch from '../cluster/ViewSwitch.svelte';
  import Mistake from '../real-clients/Mistake.svelte';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { camera } from './camera.svelte';
  import { allowDrop, drop } from './dragging';
  import { followScene } from './following.svelte';
  import Cover from './overlays/Cover.svelte';
  import Dialogs from './overlays/Dialogs.svelte';
  import { scene } from './scene.svelte';
  import TopologyView from './TopologyView.svelte';

  followScene();
</script>

<section
  aria-label={t('canvas.label')}
  aria-busy={!scene.isPlaced}
  {@attach (element) => void (camera.element = element)}
  bind:contentRect={null, ({ width, height }: DOMRectReadOnly) => camera.resize({ width, height })}
  ondragover={allowDrop}
  ondrop={(event) => drop(event, camera.pointOf(event))}
>
  {#if workspace.covered && workspace.mode === 'learn'}
    <Cover />
  {:else}
    <ViewSwitch />
    {#if workspace.view === 'cluster'}<ClusterView />{:else}<TopologyView />{/if}
  {/if}
  <Mistake />
</section>
<Dialogs />
<ClusterDialogs />

<style>
  section {
    position: relative;
    container-type: size;
    overflow: clip;
    background: var(--ground);
  }
</style>
