<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { type PolicyDefinition, policyKey } from '../../../core';
  import { matchesOf } from '../../../core/present/policies';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { createPolicy } from '../editing';
  import Fold from '../Fold.svelte';
  import ItemLink from '../ItemLink.svelte';
  import LongList from '../LongList.svelte';

  const policies = $derived(
    workspace.lab.definitions.policies
      .filter(({ vhost }) => vhost === workspace.vhost)
      .sort((a, b) => b.priority - a.priority),
  );
  const liveVhost = $derived(run.topology.vhosts.find(({ name }) => name === workspace.vhost));

  function standing({ vhost, name }: PolicyDefinition): string {
    if (run.topology.absent[policyKey(vhost, name)]) return t('inspector.policy.refused');
    const matches = matchesOf(liveVhost, name);
    const won = matches.filter(({ winner }) => winner === name).length;
    return t('inspector.policy.score', { won, matched: matches.length });
  }
</script>

<Fold title={t('inspector.policy.title')}>
  <LongList items={policies} empty={t('inspector.policy.none')}>
    {#snippet children(policy)}
      <ItemLink key={policyKey(policy.vhost, policy.name)} />
      <code class="chip">{policy.pattern}</code>
      <small class="muted">{t('fields.policyPriority.label')} {policy.priority} · {standing(policy)}</small>
    {/snippet}
  </LongList>
  <button class="button small" onclick={createPolicy}><Plus size={13} />{t('inspector.policy.add')}</button>
</Fold>

<style>
  small {
    width: 100%;
    font-size: 12px;
  }

  button {
    justify-self: start;
  }
</style>
