<script lang="ts">
  import { onDestroy } from 'svelte';
  import { type PushOutcome, type PushPlan, isChange } from '../../core';
  import { groupsOf, wordOutcome, wordOwnLogin, wordPlanSummary, wordTarget } from '../../core/present/remote';
  import { ExtentChoice } from '../files/export/choice.svelte';
  import ExtentFields from '../files/export/ExtentFields.svelte';
  import ExtentNotes from '../files/export/ExtentNotes.svelte';
  import Verdict from '../files/export/Verdict.svelte';
  import { attempt } from '../files/trouble';
  import { call } from '../host/calls';
  import Dialog from '../parts/Dialog.svelte';
  import { t } from '../state/settings.svelte';
  import EntryList from './EntryList.svelte';
  import LoginForm from './LoginForm.svelte';
  import { Visit } from './visit.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const FEW = 8;
  const id = $props.id();

  const TONES = { added: 'good', overwritten: 'warn', left: 'info' } as const;

  const choice = new ExtentChoice();
  const visit = new Visit();
  onDestroy(() => visit.end());

  let plan: PushPlan | undefined = $state.raw();
  let outcome: PushOutcome | undefined = $state.raw();

  const count = $derived.by(() => plan?.entries.filter(isChange).length ?? 0);
  const ownLogin = $derived.by(() => plan && wordOwnLogin(t, plan));
  const isPushing = $derived(plan !== undefined && visit.isWaiting);

  /** Closing would not stop the import, and would lose the word on how it went. */
  function closeUnlessPushing(): void {
    if (!isPushing) onclose();
  }

  async function makePlan(): Promise<void> {
    plan = await visit.logIn(call('planPush', { login: visit.login, lab: choice.lab }));
  }

  async function push(): Promise<void> {
    outcome = await visit.wait(call('push', visit.login));
  }

  /** The control that had the focus has gone with the last step. Enter must not push, so no button takes it. */
  const takeFocus = (element: HTMLElement): void => element.focus();
</script>

<Dialog title={t('remote.push.title')} widthPx={plan ? 720 : 540} onclose={closeUnlessPushing}>
  {#if outcome}
    <div
      class={['report', { failed: outcome.failure, doubtful: outcome.unmade?.length !== 0 }]}
      role="status"
      tabindex="-1"
      {@attach takeFocus}
    >
      {#each wordOutcome(t, outcome) as line, index (index)}<p>{line}</p>{/each}
    </div>
    {#if outcome.unmade?.length}
      <div class="lists"><EntryList title={t('remote.outcome.unmade')} tone="bad" entries={outcome.unmade} /></div>
    {/if}
  {:else if plan}
    <p class="target" tabindex="-1" {@attach takeFocus}>{wordTarget(t, plan)}</p>
    {#if ownLogin}<p class="report failed" role="alert">{ownLogin}</p>{/if}
    <Verdict lab={plan.lab} refusal="remote.plan.refused" />
    <div class="lists">
      {#each groupsOf(plan.entries) as { effect, entries } (effect)}
        <!-- A long list of what stays would push what changes out of sight. -->
        {const open = $derived(effect !== 'left' || entries.length <= FEW)}
        <EntryList title={t(`remote.plan.${effect}`)} tone={TONES[effect]} {entries} {open} />
      {/each}
    </div>
    <p class="muted">{wordPlanSummary(t, plan)}</p>
  {:else}
    <p class="muted">{t('remote.push.hint')}</p>
    <LoginForm {id} {visit} onsubmit={() => attempt(makePlan())}>
      <div class="extent"><ExtentFields {choice} /></div>
      <ExtentNotes {choice} asDefinitions />
    </LoginForm>
  {/if}
  {#snippet buttons()}
    {#if outcome}
      <button class="button primary" onclick={onclose}>{t('remote.push.close')}</button>
    {:else if plan}
      <button class="button" disabled={isPushing} onclick={() => (plan = undefined)}>{t('remote.push.back')}</button>
      <button class="button" disabled={isPushing} onclick={onclose}>
        {t(count > 0 ? 'files.cancel' : 'remote.push.close')}
      </button>
      {#if count > 0}
        <button class="button primary" disabled={isPushing} onclick={() => attempt(push())}>
          {isPushing ? t('remote.waiting') : t('remote.push.button', { count })}
        </button>
      {/if}
    {:else}
      <button class="button" onclick={onclose}>{t('files.cancel')}</button>
      <button class="button primary" form={id} disabled={visit.isWaiting}>
        {t(visit.isWaiting ? 'remote.waiting' : 'remote.push.plan')}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .extent {
    display: flex;
    gap: 12px;
  }

  .lists {
    display: grid;
    gap: 12px;
    min-height: 0;
    overflow-y: auto;
  }

  .lists:not(:has(*)) {
    display: none;
  }

  .target,
  .report {
    outline: none;
    overflow-wrap: anywhere;
  }

  .report {
    display: grid;
    gap: 6px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--good-soft);
  }

  .doubtful {
    background: var(--warn-soft);
  }

  .failed {
    background: var(--bad-soft);
  }
</style>
