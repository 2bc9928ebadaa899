<script lang="ts">
  import { type ItemKey, bindingSchema, declaredKey, exchangeKey, replaceBinding } from '../../../core';
  import { bindingForm } from '../../../core/present/fields/broker';
  import type { SubjectOf } from '../../../core/present/subject';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import Absence from '../Absence.svelte';
  import { checked, rekey } from '../editing';
  import Form from '../fields/Form.svelte';
  import Header from '../Header.svelte';
  import ItemLink from '../ItemLink.svelte';

  const { key, subject }: { key: ItemKey; subject: SubjectOf<'binding'> } = $props();

  const { item, sourceType } = $derived(subject);

  const save = checked(bindingSchema, (binding) => rekey(key, replaceBinding(workspace.lab, key, binding)));
</script>

<Header kind={t('inspector.kind.binding')} deletable>
  <ItemLink key={exchangeKey(item.vhost, item.source)} /> →
  <ItemLink key={declaredKey(item.destination_type, item.vhost, item.destination)} />
</Header>
<Absence {key} />
<Form sections={bindingForm(sourceType, item.routing_key)} {item} {save} />
