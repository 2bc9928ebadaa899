<script lang="ts">
  import {
    DELAYED_MESSAGE,
    type ItemKey,
    PREDECLARED_TYPES,
    exchangeSchema,
    isAdoptable,
    missingPlugin,
    pluginsOf,
  } from '../../../core';
  import { exchangeForm, knownExchangeType, withFittingDelayedType } from '../../../core/present/fields/broker';
  import { wordName } from '../../../core/present/phrase';
  import { type SubjectOf, namesIn } from '../../../core/present/subject';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import Absence from '../Absence.svelte';
  import Callout from '../Callout.svelte';
  import { checked, saveItem } from '../editing';
  import Form from '../fields/Form.svelte';
  import NameInput from '../fields/NameInput.svelte';
  import Fold from '../Fold.svelte';
  import Header from '../Header.svelte';
  import TryKey from '../why/TryKey.svelte';
  import Bindings from './Bindings.svelte';
  import DelayedMessages from './DelayedMessages.svelte';
  import Foreign from './Foreign.svelte';
  import InForce from './InForce.svelte';
  import PluginSwitch from './PluginSwitch.svelte';

  const { key, subject }: { key: ItemKey; subject: SubjectOf<'exchange'> } = $props();

  const { vhost, name, item, live } = $derived(subject);
  const type = $derived(knownExchangeType((item ?? live)?.type));
  const plugin = $derived(missingPlugin(pluginsOf(workspace.lab), type ?? ''));
  const save = checked(
    exchangeSchema,
    (changed) => item && saveItem(exchangeSchema, item)(withFittingDelayedType(item, changed)),
  );
</script>

<Header kind={[t('inspector.kind.exchange'), type].filter(Boolean).join(' · ')} deletable={item !== undefined}>
  {wordName(t, name)}
</Header>
<Absence {key} />
{#if plugin}<PluginSwitch {plugin} />{/if}
{#if live?.type === DELAYED_MESSAGE}<DelayedMessages {vhost} exchange={name} />{/if}
{#if live}
  <Fold title={t('why.trial.title')} open={false}><TryKey {vhost} exchange={name} internal={live.internal} /></Fold>
{/if}
{#if item}
  <NameInput {key} />
{:else if !live}
  <Callout>{t('inspector.broker.missing')}</Callout>
{:else if name === ''}
  <p>{t('inspector.exchange.default')}</p>
{:else}
  {#if type}<p>{t(`inspector.exchangeType.${type}.about`)}</p>{/if}
  {#if isAdoptable(live)}<Foreign />
  {:else if PREDECLARED_TYPES.has(name)}<Callout>{t('inspector.exchange.builtIn')}</Callout>{/if}
{/if}
{#if live?.policies.length}<InForce {vhost} {live} />{/if}
{#if item}
  <Callout>{t('inspector.broker.recreates.exchange')}</Callout>
  <Form sections={exchangeForm(item, namesIn(workspace.lab, vhost))} {item} {save} />
{/if}
{#if name !== '' && (item ?? live)}<Bindings kind="exchange" {vhost} {name} />{/if}
{#if live?.policies.length === 0}<InForce {vhost} {live} />{/if}
