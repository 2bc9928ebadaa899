<script lang="ts">
  import { type Draft, MAX_NAME_BYTES, byteLength, draftSchema, queueKey } from '../../../core';
  import { HEADERS_FIELD, PROPERTY_FIELDS } from '../../../core/present/fields/publishing';
  import { wordVisit } from '../../../core/present/story';
  import { formatCount } from '../../../core/present/units';
  import Sentence from '../../parts/Sentence.svelte';
  import { watch } from '../../state/questions.svelte';
  import { t } from '../../state/settings.svelte';
  import { trial } from '../../state/trial.svelte';
  import Callout from '../Callout.svelte';
  import { checked } from '../editing';
  import FieldInput from '../fields/FieldInput.svelte';
  import ItemLink from '../ItemLink.svelte';
  import Verdict from '../story/Verdict.svelte';

  const PAGE = 10;
  const NAMED_QUEUES = 12;
  /** Only the topology can change the answer. */
  const REST_MS = 1000;

  const { vhost, exchange, internal }: { vhost: string; exchange: string; internal: boolean } = $props();
  const id = $props.id();

  let key = $state('');
  let draft: Draft = $state.raw({});
  let search = $state('');
  let limit = $state(PAGE);

  const isTooLong = $derived(byteLength(key) > MAX_NAME_BYTES);
  const tried = watch(
    'tryKey',
    () =>
      isTooLong
        ? undefined
        : { vhost, exchange, key, headers: draft.headers, properties: draft.properties, search, limit },
    REST_MS,
  );
  const hashedFields = $derived(
    PROPERTY_FIELDS.filter(({ amqp = '' }) => tried.answer?.hashedProperties.includes(amqp)),
  );
  const save = checked(draftSchema, (changed) => {
    draft = changed;
    return undefined;
  });

  $effect(() => {
    trial.shown = tried.answer ?? undefined;
    return () => (trial.shown = undefined);
  });
</script>

<div class="field">
  <label for={id}>{t('why.trial.key')}</label>
  <input
    {id}
    class="mono"
    autocomplete="off"
    spellcheck="false"
    aria-invalid={isTooLong}
    aria-describedby="{id}-help"
    bind:value={key}
  />
  <p id="{id}-help" class={['help', isTooLong ? 'problem' : 'muted']}>
    {isTooLong ? t('why.trial.tooLong', { limit: MAX_NAME_BYTES }) : t('why.trial.help')}
  </p>
</div>
<FieldInput field={HEADERS_FIELD} item={draft} {save} terse />
{#each hashedFields as field (field.id)}<FieldInput {field} item={draft} {save} terse />{/each}
{#if internal}<Callout>{t('why.trial.internal')}</Callout>{/if}
{#if tried.answer}
  {const { queues, visits } = $derived(tried.answer)}
  {const isDelayed = $derived(visits.some(({ delayMs }) => delayMs !== undefined))}
  <p class={['outcome', { nowhere: queues.length === 0 }]} role="status">
    {queues.length > 0
      ? t('why.trial.reaches', { count: queues.length, number: formatCount(queues.length) })
      : t(isDelayed ? 'why.trial.delayed' : 'why.trial.nowhere')}
    {#each queues.slice(0, NAMED_QUEUES) as name (name)}<ItemLink key={queueKey(vhost, name)} />{/each}
    {#if queues.length > NAMED_QUEUES}…{/if}
  </p>
  {#if visits.some(({ bindingCount }) => bindingCount > PAGE)}
    <input type="search" aria-label={t('why.trial.search')} placeholder={t('why.trial.search')} bind:value={search} />
  {/if}
  {#each visits as visit, place (place)}
    {const { text, details, verdicts = [] } = $derived(wordVisit(t, visit, false))}
    <div class="visit">
      <p><Sentence phrase={text} /></p>
      {#each details as detail, index (index)}<p class="help muted"><Sentence phrase={detail} /></p>{/each}
      {#each verdicts as verdict, index (index)}<Verdict {verdict} />{/each}
      {#if visit.unlistedCount > 0}
        <button class="link" onclick={() => (limit *= 2)}>
          {t('why.trial.more', { number: formatCount(visit.unlistedCount) })}
        </button>
      {/if}
    </div>
  {/each}
{/if}

<style>
  .field {
    display: grid;
    gap: 3px;
  }

  label {
    font-weight: 550;
  }

  .help {
    font-size: 12px;
    line-height: 1.35;
  }

  .problem {
    color: var(--bad);
  }

  .outcome {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--info-soft);
  }

  .nowhere {
    background: var(--warn-soft);
  }

  .visit {
    overflow-wrap: anywhere;
  }

  .link {
    margin-top: 6px;
  }
</style>
