<script lang="ts">
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { createPolicy } from '../editing';
  import Fold from '../Fold.svelte';
  import PolicyList from './PolicyList.svelte';

  const policies = $derived(
    workspace.lab.definitions.policies
      .filter(({ vhost }) => vhost === workspace.vhost)
      .sort((a, b) => b.priority - a.priority),
  );
</script>

<Fold title={t('inspector.policy.title')}>
  <PolicyList
    {policies}
    rivals="policies"
    empty={t('inspector.policy.none')}
    add={t('inspector.policy.add')}
    onadd={createPolicy}
  />
</Fold>
