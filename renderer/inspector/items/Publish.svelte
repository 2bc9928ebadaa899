<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import { type Draft, type Producer, draftSchema } from '../../../core';
  import { BY_HAND_FIELDS } from '../../../core/present/fields/producer';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import Callout from '../Callout.svelte';
  import { checked } from '../editing';
  import FieldInput from '../fields/FieldInput.svelte';
  import Fold from '../Fold.svelte';

  const { producer }: { producer: Producer } = $props();

  let draft: Draft = $state.raw({});
  let box: HTMLElement | undefined = $state();
  let published = $state(false);

  const save = checked(draftSchema, (changed) => {
    draft = changed;
    return undefined;
  });

  function publish(): void {
    const refused = box?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (refused) {
      refused.focus();
      return;
    }
    run.input({ type: 'publish', client: producer.name, draft });
    published = true;
  }
</script>

{#if producer.targets.length === 0}
  <Callout>{t('inspector.publish.noTarget')}</Callout>
{:else}
  <div bind:this={box}>
    <Fold title={t('inspector.publish.compose')} open={false} marked={Object.keys(draft).length > 0} minor>
      {#each BY_HAND_FIELDS as field (field.id)}<FieldInput {field} item={draft} {save} />{/each}
    </Fold>
    <button class="button" onclick={publish}><Send size={14} />{t('inspector.publish.one')}</button>
    {#if published && !run.playing}<p class="muted">{t('inspector.publish.paused')}</p>{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  p {
    font-size: 12px;
  }
</style>
