<script lang="ts">
  import { PLUGINS } from '../../../core';
  import { vhostKey } from '../../../core/present/console/equivalents';
  import { LAB_SECTION } from '../../../core/present/fields/broker';
  import { profileSection } from '../../../core/present/fields/profile';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { saveLab } from '../editing';
  import Fold from '../Fold.svelte';
  import Form from '../fields/Form.svelte';
  import AsCommand from './AsCommand.svelte';
  import IgnoredEntries from './IgnoredEntries.svelte';
  import Nodes from './Nodes.svelte';
  import OperatorPolicies from './OperatorPolicies.svelte';
  import PluginSwitch from './PluginSwitch.svelte';
  import Policies from './Policies.svelte';
  import Users from './Users.svelte';
  import VhostBroker from './VhostBroker.svelte';
  import VhostLimits from './VhostLimits.svelte';
</script>

<h2 class="heading">{t('inspector.lab.title')}</h2>
<p>{t('inspector.lab.hint')}</p>
<IgnoredEntries />
<Form sections={[LAB_SECTION]} item={workspace.lab} save={saveLab} />
{#if workspace.mode === 'lab'}<Form
    sections={[profileSection(workspace.lab)]}
    item={workspace.lab}
    save={saveLab}
  />{/if}
<Nodes />
<Policies />
<OperatorPolicies />
<Users />
<VhostLimits />
{#if workspace.mode === 'lab'}
  <Fold title={t('plugins.title')} open={false}>
    {#each PLUGINS as plugin (plugin)}<PluginSwitch {plugin} />{/each}
  </Fold>
  <VhostBroker />
{/if}
<AsCommand key={vhostKey(workspace.vhost)} />
