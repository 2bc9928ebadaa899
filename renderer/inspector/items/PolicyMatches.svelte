<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { operatorPolicyKey, policyKey } from '../../../core';
  import { matchesOf } from '../../../core/present/policies';
  import { liveVhostOf } from '../../state/live-vhost';
  import { t } from '../../state/settings.svelte';
  import Fold from '../Fold.svelte';
  import ItemLink from '../ItemLink.svelte';
  import LongList from '../LongList.svelte';

  const { vhost, name, rivals }: { vhost: string; name: string; rivals: 'policies' | 'operatorPolicies' } = $props();

  const liveVhost = $derived(liveVhostOf(vhost));
  const keyOf = $derived(rivals === 'policies' ? policyKey : operatorPolicyKey);
</script>

<Fold title={t('inspector.policy.matches')}>
  <LongList items={matchesOf(liveVhost, name, rivals)} empty={t('inspector.policy.noMatch')}>
    {#snippet children({ key: matched, kind, winner })}
      <span><ItemLink key={matched} /> <small class="muted">{t(`insight.kind.${kind}`)}</small></span>
      {#if winner === name}
        <span class="wins"><Check size={13} />{t('inspector.policy.wins')}</span>
      {:else}
        <span class="muted">{t('inspector.policy.losesTo')} <ItemLink key={keyOf(vhost, winner)} /></span>
      {/if}
    {/snippet}
  </LongList>
</Fold>

<style>
  .wins {
    display: inline-flex;
    gap: 3px;
    align-items: center;
    color: var(--good);
  }
</style>
