<script lang="ts">
  import { type ItemKey, accountOf, accountSchema, putAccount, withPassword } from '../../../core';
  import {
    SALT_BYTES,
    hasPassword,
    isGuest,
    partsOf,
    permissionsIn,
    reachOf,
    topicExchangesIn,
    wordRights,
  } from '../../../core/present/access';
  import { TAGS, accountForm } from '../../../core/present/fields/access';
  import { TEXT } from '../../../core/present/fields/field';
  import { liveVhostOf } from '../../state/live-vhost';
  import { notices } from '../../state/notices.svelte';
  import { watch } from '../../state/questions.svelte';
  import { run } from '../../state/run.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import Absence from '../Absence.svelte';
  import Callout from '../Callout.svelte';
  import { saveEdit } from '../editing';
  import FieldInput from '../fields/FieldInput.svelte';
  import Form from '../fields/Form.svelte';
  import NameInput from '../fields/NameInput.svelte';
  import Fold from '../Fold.svelte';
  import Header from '../Header.svelte';
  import ItemLink from '../ItemLink.svelte';
  import LongList from '../LongList.svelte';
  import Users from './Users.svelte';

  const { key, name }: { key: ItemKey; name: string } = $props();

  const { vhost } = $derived(workspace);
  const access = watch('liveAccounts', () => ({ vhost }));
  const live = $derived(access.answer?.find(({ user }) => user.name === name));
  const account = $derived(accountOf(workspace.lab.definitions, name));
  const liveVhost = $derived(liveVhostOf(vhost));
  const given = $derived(live && permissionsIn(live, vhost));
  const vhosts = $derived([...new Set([vhost, ...workspace.vhosts])]);

  const save = saveEdit(accountSchema, putAccount);

  function savePassword(typed: unknown): string | undefined {
    const salt = crypto.getRandomValues(new Uint8Array(SALT_BYTES));
    const problem = account && save({ ...account, user: withPassword(account.user, String(typed), salt) });
    // The box is empty again, so nothing else shows that it worked.
    if (problem === undefined) notices.show(t('access.user.passwordSet', { name }));
    return problem;
  }
</script>

<Header kind={t('access.user.kind')} deletable={account !== undefined}>{name}</Header>
{#if account}
  {#each partsOf(account) as part (part)}
    {#if part === key || run.topology.absent[part]}<Absence key={part} />{/if}
  {/each}
  <NameInput {key} />
  <FieldInput
    field={{
      id: 'password',
      path: [],
      control: TEXT,
      help: hasPassword(account) ? undefined : 'access.user.noPassword',
    }}
    item=""
    save={savePassword}
  />
  <FieldInput field={TAGS} item={account} {save} />
  <Form sections={accountForm(account, vhosts, topicExchangesIn(liveVhost))} item={account} {save} />
{:else if live && isGuest(live)}
  {const permissions = $derived(live.permissions.filter((each) => workspace.vhosts.includes(each.vhost)))}
  <Callout>
    <p>{t('access.user.guest')}</p>
    <p><button class="button small" onclick={() => save({ ...live, permissions })}>{t('access.adopt')}</button></p>
  </Callout>
{/if}
{#if live && liveVhost}
  <Fold title={t('access.user.reach', { vhost })}>
    <LongList items={given ? reachOf(given, liveVhost) : []} empty={t('access.user.noReach')}>
      {#snippet children({ key: item, kind, rights })}
        <span><ItemLink key={item} /> <small class="muted">{t(`insight.kind.${kind}`)}</small></span>
        <small class={{ muted: rights.length === 0 }}>{wordRights(t, rights)}</small>
      {/snippet}
    </LongList>
  </Fold>
{/if}
<Users />
