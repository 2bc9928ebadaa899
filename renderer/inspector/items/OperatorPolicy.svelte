<script lang="ts">
  import { type ItemKey, asPolicy, operatorPoliciesOf, policySchema, putOperatorPolicy } from '../../../core';
  import { operatorPolicyForm } from '../../../core/present/fields/access';
  import { POLICY_SCOPE } from '../../../core/present/fields/broker';
  import { namesIn } from '../../../core/present/subject';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import Absence from '../Absence.svelte';
  import { saveEdit } from '../editing';
  import Form from '../fields/Form.svelte';
  import NameInput from '../fields/NameInput.svelte';
  import Header from '../Header.svelte';
  import OperatorPolicies from './OperatorPolicies.svelte';
  import PolicyMatches from './PolicyMatches.svelte';

  const { key, vhost, name }: { key: ItemKey; vhost: string; name: string } = $props();

  const own = $derived(
    operatorPoliciesOf(workspace.lab.definitions).findLast((each) => each.vhost === vhost && each.name === name),
  );
  const policy = $derived(own && asPolicy(own));

  const save = saveEdit(policySchema, (lab, { vhost, name, ...value }) =>
    putOperatorPolicy(lab, { ...own, vhost, component: 'operator_policy', name, value }),
  );
</script>

<Header kind={t('access.operator.kind')} deletable={own !== undefined}>{name}</Header>
{#if policy}
  <Absence {key} />
  <NameInput {key} />
  <Form sections={[POLICY_SCOPE]} item={policy} {save} />
  <PolicyMatches {vhost} {name} rivals="operatorPolicies" />
  <Form
    sections={operatorPolicyForm(policy, namesIn(workspace.lab, vhost), workspace.lab.profile)}
    item={policy}
    {save}
  />
{/if}
<OperatorPolicies />
