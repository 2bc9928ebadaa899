<script lang="ts">
  import { hostOfVhost, setBroker } from '../../../core';
  import { OPTIONAL_TEXT } from '../../../core/present/fields/field';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import FieldInput from '../fields/FieldInput.svelte';
  import Fold from '../Fold.svelte';

  const host = $derived(hostOfVhost(workspace.lab.separateVhosts, workspace.vhost));

  function save(typed: unknown): string | undefined {
    const result = setBroker(workspace.lab, workspace.vhost, (typeof typed === 'string' && typed.trim()) || undefined);
    if ('problem' in result) return t(`canvas.problem.${result.problem}`);
    workspace.document.edit(() => result.lab);
    return undefined;
  }
</script>

<Fold title={t('relays.broker.title')} open={host !== undefined}>
  <FieldInput field={{ id: 'brokerHost', path: [], control: OPTIONAL_TEXT }} item={host} {save} />
</Fold>
