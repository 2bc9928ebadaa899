<script lang="ts">
  import { bindingKey } from '../../../core';
  import { wordKey } from '../../../core/present/phrase';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import Fold from '../Fold.svelte';
  import ItemLink from '../ItemLink.svelte';
  import LongList from '../LongList.svelte';

  const { kind, vhost, name }: { kind: 'exchange' | 'queue'; vhost: string; name: string } = $props();

  const bindings = $derived(
    workspace.lab.definitions.bindings.filter(
      (binding) =>
        binding.vhost === vhost &&
        ((kind === 'exchange' && binding.source === name) ||
          (kind === binding.destination_type && binding.destination === name)),
    ),
  );
  const isSubscribed = $derived(
    kind === 'exchange' &&
      workspace.lab.clients.some(
        (client) =>
          client.vhost === vhost &&
          client.kind === 'consumer' &&
          client.subscriptions.some(({ exchange }) => exchange === name),
      ),
  );
</script>

{#if bindings.length > 0 || !isSubscribed}
  <Fold title={t('inspector.bindings.title')}>
    <LongList
      items={bindings}
      empty={t(kind === 'queue' ? 'inspector.bindings.noneTo' : 'inspector.bindings.noneFrom')}
    >
      {#snippet children(binding)}
        <ItemLink key={bindingKey(binding)}>{binding.source} → {binding.destination}</ItemLink>
        <code class="chip">{wordKey(binding.routing_key)}</code>
      {/snippet}
    </LongList>
  </Fold>
{/if}
