<script lang="ts">
  import { operatorPoliciesOf } from '../../../core';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { createOperatorPolicy } from '../editing';
  import Fold from '../Fold.svelte';
  import PolicyList from './PolicyList.svelte';

  const { vhost } = $derived(workspace);
  const policies = $derived(operatorPoliciesOf(workspace.lab.definitions).filter((each) => each.vhost === vhost));
</script>

<Fold title={t('access.operator.title')} open={policies.length > 0}>
  <PolicyList
    policies={policies.map(({ name, value }) => ({ ...value, name }))}
    rivals="operatorPolicies"
    empty={t('access.operator.none')}
    add={t('access.operator.add')}
    onadd={createOperatorPolicy}
  />
</Fold>
