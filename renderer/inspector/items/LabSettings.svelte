<script lang="ts">
  import { labSchema } from '../../../core';
  import { LAB_SECTION, VERSION_SECTION } from '../../../core/present/fields/broker';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { checked } from '../editing';
  import Form from '../fields/Form.svelte';
  import Fold from '../Fold.svelte';
  import Policies from './Policies.svelte';
  import Status from './Status.svelte';

  const save = checked(labSchema, (lab) => {
    workspace.document.edit(() => lab);
    return undefined;
  });
</script>

<h2 class="heading">{t('inspector.lab.title')}</h2>
<p>{t('inspector.lab.hint')}</p>
<Form sections={[LAB_SECTION]} item={workspace.lab} {save} />
{#if workspace.mode === 'lab'}<Form sections={[VERSION_SECTION]} item={workspace.lab} {save} />{/if}
{#each run.nodes as { name, state } (name)}
  {const actions = $derived(state === 'running' ? (['stop', 'kill'] as const) : (['start'] as const))}
  <Fold title={t('inspector.lab.node')}>
    <div>
      <code>{name}</code>
      <Status tone={state === 'running' ? 'good' : 'bad'} text={t(`app.node.${state}`)}>
        {#each actions as action, index (index)}
          <button class="button small" onclick={() => run.input({ type: 'node', node: name, action })}>
            {t(`inspector.lab.${action}.label`)}
          </button>
        {/each}
      </Status>
      {#each actions as action (action)}<p class="help muted">{t(`inspector.lab.${action}.help`)}</p>{/each}
    </div>
  </Fold>
{/each}
<Policies />

<style>
  .help {
    font-size: 12px;
  }

  div > :global(div) {
    margin-block: 2px 4px;
  }
</style>
