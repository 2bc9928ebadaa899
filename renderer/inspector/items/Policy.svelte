<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { type ItemKey, type PolicyDefinition, policyKey, policySchema } from '../../../core';
  import { POLICY_SCOPE, policyForm } from '../../../core/present/fields/broker';
  import { withFittingParams } from '../../../core/present/fields/mirroring';
  import { matchesOf } from '../../../core/present/policies';
  import { namesIn } from '../../../core/present/subject';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import Absence from '../Absence.svelte';
  import { checked, saveItem } from '../editing';
  import Form from '../fields/Form.svelte';
  import NameInput from '../fields/NameInput.svelte';
  import Fold from '../Fold.svelte';
  import Header from '../Header.svelte';
  import ItemLink from '../ItemLink.svelte';
  import LongList from '../LongList.svelte';
  import Policies from './Policies.svelte';

  const { key, policy }: { key: ItemKey; policy: PolicyDefinition } = $props();

  const liveVhost = $derived(run.topology.vhosts.find(({ name }) => name === policy.vhost));
  const nodes = $derived(run.nodes.map(({ name }) => name));
  const save = checked(policySchema, (changed) =>
    saveItem(policySchema, policy)(withFittingParams(policy, changed, nodes)),
  );
</script>

<Header kind={t('inspector.kind.policy')} deletable>{policy.name}</Header>
<Absence {key} />
<NameInput {key} />
<Form sections={[POLICY_SCOPE]} item={policy} {save} />
<Fold title={t('inspector.policy.matches')}>
  <LongList items={matchesOf(liveVhost, policy.name)} empty={t('inspector.policy.noMatch')}>
    {#snippet children({ key: matched, kind, winner })}
      <span><ItemLink key={matched} /> <small class="muted">{t(`insight.kind.${kind}`)}</small></span>
      {#if winner === policy.name}
        <span class="wins"><Check size={13} />{t('inspector.policy.wins')}</span>
      {:else}
        <span class="muted">{t('inspector.policy.losesTo')} <ItemLink key={policyKey(policy.vhost, winner)} /></span>
      {/if}
    {/snippet}
  </LongList>
</Fold>
<Form sections={policyForm(policy, namesIn(workspace.lab, policy.vhost), workspace.lab.profile)} item={policy} {save} />
<Policies />

<style>
  .wins {
    display: inline-flex;
    gap: 3px;
    align-items: center;
    color: var(--good);
  }
</style>
