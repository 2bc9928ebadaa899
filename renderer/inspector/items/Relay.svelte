<script lang="ts">
  import {
    isUnfinished,
    parameterKey,
    policyKey,
    settingsOf,
    tableSchema,
    withOneTarget,
    withSettings,
  } from '../../../core';
  import { parameterForm } from '../../../core/present/fields/relays';
  import { type ShownRelay, federatingPolicy } from '../../../core/present/relay-ends';
  import { relayState, wordTrouble } from '../../../core/present/relays';
  import { toggleCut } from '../../canvas/relays';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import Absence from '../Absence.svelte';
  import Callout from '../Callout.svelte';
  import Counts from '../Counts.svelte';
  import { saveEdit } from '../editing';
  import Form from '../fields/Form.svelte';
  import NameInput from '../fields/NameInput.svelte';
  import Header from '../Header.svelte';
  import ItemLink from '../ItemLink.svelte';
  import LinkScript from './LinkScript.svelte';
  import MissingEnds from './MissingEnds.svelte';
  import Status from './Status.svelte';

  const { relay }: { relay: ShownRelay } = $props();

  const { parameter, client, live } = $derived(relay);
  const key = $derived(parameterKey(parameter));
  const isShovel = $derived(parameter.component === 'shovel');
  const kind = $derived(live?.kind ?? (isShovel ? 'shovel' : 'federation-upstream'));
  const view = $derived(run.relays.get(relay.key));
  const policy = $derived(federatingPolicy(relay, run.topology.vhosts));

  const save = saveEdit(tableSchema, (lab, settings) =>
    withSettings(lab, key, withOneTarget(settingsOf(parameter), settings)),
  );
</script>

<Header kind={t(`relays.kind.${kind}`)} deletable>{parameter.name}</Header>
{#if view && client !== undefined}
  <Status {...relayState(t, parameter, view)}>
    <button class="button small" onclick={() => toggleCut(client)}>{t(view.cut ? 'relays.heal' : 'relays.cut')}</button>
  </Status>
  {#if view.status.state === 'down'}<Callout>{wordTrouble(t, view.status.trouble)}</Callout>{/if}
  <MissingEnds {relay} />
  <Counts
    counts={[
      [t('relays.forwarded'), view.forwardedCount],
      [t('relays.unconfirmed'), view.unconfirmedCount],
    ]}
  />
{:else if isUnfinished(parameter)}
  <Callout>{t(`relays.unfinished.${isShovel ? 'shovel' : 'upstream'}`)}</Callout>
{:else if !isShovel}
  <Callout>{t('relays.noLinks')}</Callout>
{/if}
<Absence {key} />
<p>
  {t(`relays.about.${kind}`)}
  {#if view?.node !== undefined && run.nodes.length > 1}{t('relays.runsOn', { node: view.node })}{/if}
</p>
{#if policy !== undefined}<p>{t('relays.byPolicy')} <ItemLink key={policyKey(parameter.vhost, policy)} /></p>{/if}
<NameInput {key} name={parameter.name} />
<Form sections={parameterForm(workspace.lab, parameter)} item={settingsOf(parameter)} {save} />
{#if client !== undefined}<LinkScript {client} />{/if}
