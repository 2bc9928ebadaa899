<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { operatorPolicyKey, policyKey } from '../../../core';
  import { matchesOf } from '../../../core/present/policies';
  import { liveVhostOf } from '../../state/live-vhost';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import ItemLink from '../ItemLink.svelte';
  import LongList from '../LongList.svelte';

  interface Props {
    /** Those of the vhost that is showing. */
    policies: readonly { name: string; pattern: string; priority?: number }[];
    rivals: 'policies' | 'operatorPolicies';
    empty: string;
    add: string;
    onadd: () => void;
  }

  const { policies, rivals, empty, add, onadd }: Props = $props();

  const keyOf = (name: string): string =>
    (rivals === 'policies' ? policyKey : operatorPolicyKey)(workspace.vhost, name);

  function standing(name: string): string {
    if (run.topology.absent[keyOf(name)]) return t('inspector.policy.refused');
    const matches = matchesOf(liveVhostOf(workspace.vhost), name, rivals);
    const won = matches.filter(({ winner }) => winner === name).length;
    return t('inspector.policy.score', { won, matched: matches.length });
  }
</script>

<LongList items={policies} {empty}>
  {#snippet children({ name, pattern, priority = 0 })}
    <ItemLink key={keyOf(name)} />
    <code class="chip">{pattern}</code>
    <small class="muted">{t('fields.policyPriority.label')} {priority} · {standing(name)}</small>
  {/snippet}
</LongList>
<button class="button small" onclick={onadd}><Plus size={13} />{add}</button>

<style>
  small {
    width: 100%;
    font-size: 12px;
  }

  button {
    justify-self: start;
  }
</style>
