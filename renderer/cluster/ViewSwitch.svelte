<script lang="ts">
  import Segmented from '../parts/Segmented.svelte';
  import { t } from '../state/settings.svelte';
  import { VIEWS, workspace } from '../state/workspace.svelte';

  const options = $derived(VIEWS.map((value) => ({ value, label: t(`cluster.view.${value}`) })));
</script>

<!-- A click leaves the space bar to play and pause. -->
<div role="presentation" onmousedown={(event) => event.preventDefault()}>
  <Segmented
    label={t('cluster.view.label')}
    {options}
    value={workspace.view}
    onchange={(view) => (workspace.view = view)}
  />
</div>

<style>
  div {
    position: absolute;
    z-index: 5;
    top: 10px;
    left: 12px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) + 1px);
  }
</style>
