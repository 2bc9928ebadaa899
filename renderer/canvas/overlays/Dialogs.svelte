<script lang="ts">
  import { centreOf } from '../../../core/present/geometry/boxes';
  import type { GraphNode } from '../../../core/present/graph';
  import { nameOf } from '../../../core/present/graph/faces';
  import ClusterLegend from '../../cluster/ClusterLegend.svelte';
  import { selection } from '../../state/selection.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { camera } from '../camera.svelte';
  import { dialog } from '../dialogs.svelte';
  import { link } from '../editing';
  import { focusOn } from '../focus';
  import { lens } from '../lens.svelte';
  import { scene } from '../scene.svelte';
  import Legend from './Legend.svelte';
  import Outline from './Outline.svelte';
  import Picker from './Picker.svelte';
  import VhostDialog from './VhostDialog.svelte';

  /** What each kind can be linked to, the usual choice first. */
  const TARGETS: Record<GraphNode['kind'], readonly GraphNode['kind'][]> = {
    producer: ['exchange', 'queue'],
    exchange: ['queue', 'exchange', 'consumer', 'shovel'],
    queue: ['consumer', 'exchange', 'shovel'],
    shovel: ['queue', 'exchange'],
    upstream: ['exchange', 'queue'],
    consumer: ['exchange', 'queue'],
    real: [],
    note: [],
  };

  function onclose(): void {
    dialog.asking = undefined;
  }

  function show({ key }: GraphNode): void {
    if (scene.hides(key)) lens.remove();
    const box = scene.boxes.get(key);
    onclose();
    selection.select([key]);
    if (box) camera.centreOn(centreOf(box), Math.max(1, camera.viewport.zoom));
    // After the dialog has given the focus back.
    setTimeout(() => void focusOn(key));
  }
</script>

{#if dialog.asking?.for === 'find'}
  <Picker title={t('canvas.picker.find')} onpick={show} {onclose} />
{:else if dialog.asking?.for === 'focus'}
  <Picker
    title={t('canvas.picker.focus')}
    onpick={({ key, placeKey }) => {
      onclose();
      selection.select([key]);
      lens.focusOn([placeKey]);
    }}
    {onclose}
  />
{:else if dialog.asking?.for === 'outline'}
  <Outline onpick={show} {onclose} />
{:else if dialog.asking?.for === 'link'}
  {const { from } = dialog.asking}
  <Picker
    title={t('canvas.picker.link', { name: nameOf(t, from) })}
    rankOf={({ key, kind }) =>
      key !== from.key && TARGETS[from.kind].includes(kind) ? TARGETS[from.kind].indexOf(kind) : undefined}
    onpick={({ key }) => {
      link(from.key, key);
      onclose();
    }}
    {onclose}
  />
{:else if dialog.asking?.for === 'vhost'}
  <VhostDialog renaming={dialog.asking.renaming} {onclose} />
{:else if dialog.asking?.for === 'broker'}
  <VhostDialog separate {onclose} />
{:else if dialog.asking?.for === 'legend'}
  {#if workspace.view === 'cluster'}<ClusterLegend {onclose} />{:else}<Legend {onclose} />{/if}
{/if}
