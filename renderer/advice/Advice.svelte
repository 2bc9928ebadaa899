<script lang="ts">
  import { groupAdvice } from '../../core/present/advice';
  import { course } from '../learn/course.svelte';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { review } from './advice.svelte';
  import AdviceGroup from './AdviceGroup.svelte';

  const { definitions, clients } = $derived(workspace.ownDocument.lab);
  const isEmpty = $derived(definitions.queues.length + definitions.exchanges.length + clients.length === 0);
</script>

{#if course.withholdsAdvice}
  <p class="empty muted">{t('learn.incident.noAdvice')}</p>
{:else}
  {#each groupAdvice(review.findings ?? []) as group (group.rule)}
    <AdviceGroup {group} />
  {:else}
    <p class="empty muted">{t(isEmpty ? 'advice.empty' : review.findings ? 'advice.sound' : 'advice.reviewing')}</p>
  {/each}
{/if}
