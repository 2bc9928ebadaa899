<script lang="ts">
  import { type AdviceGroup, wordAdvice, wordFix } from '../../core/present/advice';
  import { pointAt } from '../drawer/judging.svelte';
  import LessonLink from '../learn/LessonLink.svelte';
  import Sentence from '../parts/Sentence.svelte';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { review } from './advice.svelte';

  const FIRST_SHOWN = 3;
  const MORE_SHOWN = 50;

  const { group }: { group: AdviceGroup } = $props();
  const { title, consequence, severity, lesson, findings } = $derived(group);
  const fixable = $derived(findings.filter(({ fix }) => fix));
  let shownCount = $state(FIRST_SHOWN);
  const hiddenCount = $derived(findings.length - shownCount);

  /** The button goes with its finding, so the keyboard carries on from the panel. */
  function fix({ currentTarget }: { currentTarget: HTMLElement }, chosen: AdviceGroup['findings']): void {
    currentTarget.closest<HTMLElement>('[role=tabpanel]')?.focus({ preventScroll: true });
    void review.fix(chosen);
  }
</script>

<section aria-label={t(title)}>
  <header>
    <p>
      <span class={['pill', { warn: severity === 'loss' }]}>{t(`advice.severity.${severity}`)}</span>
      <strong>{t(title)}</strong>
      <span class="muted">{t(consequence)}</span>
      <LessonLink id={lesson} />
    </p>
    {#if fixable.length > 1}
      <button class="button small" onclick={(event) => fix(event, fixable)}>
        {t('advice.fixAll', { count: fixable.length })}
      </button>
    {/if}
  </header>
  <ul>
    {#each findings.slice(0, shownCount) as finding (finding.id)}
      <li class={{ selected: selection.keys.includes(finding.subject) }}>
        <button class="subject" title={t('advice.select')} onclick={() => pointAt(finding.subject, finding.vhost)}>
          <Sentence phrase={wordAdvice(t, finding, workspace.vhost)} />
        </button>
        {#if finding.canShow && workspace.mode === 'lab'}
          <button class="link" onclick={() => void review.show(finding)}>{t('advice.showMe')}</button>
        {/if}
        {#if finding.fix}
          <button class="button small" onclick={(event) => fix(event, [finding])}>{wordFix(t, finding)}</button>
        {/if}
      </li>
    {/each}
    {#if hiddenCount > 0}
      <li>
        <button class="link" onclick={() => (shownCount += MORE_SHOWN)}>
          {t('advice.more', { count: Math.min(hiddenCount, MORE_SHOWN) })}
        </button>
      </li>
    {/if}
  </ul>
</section>

<style>
  section {
    padding: 7px 14px;
    border-top: 1px solid var(--line);
    font-size: 12.5px;
  }

  header,
  li {
    display: flex;
    gap: 12px;
    align-items: center;
  }

  p,
  .subject {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
    text-align: left;
  }

  strong {
    margin-inline: 4px;
    font-weight: 600;
  }

  .pill {
    padding-block: 1px;
    white-space: nowrap;
  }

  ul {
    margin: 3px 0 0;
    padding: 0;
  }

  li {
    min-height: 28px;
    padding-inline: 8px 4px;
    border-radius: 6px;
  }

  li:not(.selected):has(.subject:hover) {
    background: var(--sunken);
  }

  li.selected {
    background: var(--accent-soft);
  }

  .link {
    flex: none;
    font-size: 12px;
  }
</style>
