<script lang="ts">
  import { PROFILE_NAMES, narrowLab, usesMirroring } from '../../../core';
  import { PICTURE_THEMES } from '../../../core/present/exports';
  import { elk } from '../../canvas/elk';
  import Dialog from '../../parts/Dialog.svelte';
  import Segmented from '../../parts/Segmented.svelte';
  import { copyPicture, copyText } from '../../state/copying';
  import { notices } from '../../state/notices.svelte';
  import { run } from '../../state/run.svelte';
  import { settings, t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { current } from '../current.svelte';
  import { dialogs } from '../dialogs.svelte';
  import { exportFile } from '../saving';
  import { attempt } from '../trouble';
  import { ExtentChoice } from './choice.svelte';
  import ExtentFields from './ExtentFields.svelte';
  import ExtentNotes from './ExtentNotes.svelte';
  import FormatList from './FormatList.svelte';
  import { FIRST_OFFER } from './offers';
  import Preview from './Preview.svelte';
  import Unimportable from './Unimportable.svelte';
  import Verdict from './Verdict.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const choice = new ExtentChoice();
  let offer = $state.raw(FIRST_OFFER);
  let profile = $state(choice.whole.profile);
  let theme = $state(settings.shownTheme);

  const isData = $derived(offer.group === 'data');
  const isDefinitions = $derived(offer.name === 'definitions');
  const mayMigrate = $derived(
    isDefinitions && profile === '4.2' && workspace.document === workspace.userDocument && usesMirroring(choice.lab),
  );
  const written = $derived.by(() => {
    // A format cuts out its vhost itself: a picture shows where a shovel leads.
    const { vhost, selection } = choice.scope;
    const lab = narrowLab(choice.whole, { selection, secrets: choice.secrets || !isData });
    return offer.write(lab, { vhost, theme, t, elk });
  });

  const showFailure = (error: unknown): void => notices.show(error instanceof Error ? error.message : '', 'error');

  async function fileContent(): Promise<string | Blob> {
    const { convert } = offer;
    return convert ? convert(await written) : written;
  }

  function copy(): void {
    fileContent().then(
      (content) => (typeof content === 'string' ? copyText(content) : copyPicture(content)),
      showFailure,
    );
  }

  function migrate(): void {
    dialogs.show({ type: 'migrate' });
    onclose();
  }

  function save(): void {
    const name = offer.fileName((workspace.mode === 'learn' && run.lesson?.id) || current.name);
    fileContent().then((content) => {
      onclose();
      attempt(exportFile(name, content));
    }, showFailure);
  }
</script>

<Dialog title={t('files.export.title')} widthPx={1000} {onclose}>
  <div class="columns">
    <FormatList chosen={offer} onchoose={(chosen) => (offer = chosen)} />
    <section>
      <p class="muted">{t(offer.hint)}</p>
      <div class="options">
        <ExtentFields {choice} withSecrets={isData} />
        {#if isDefinitions}
          <span class="last">{t('files.export.profile')}</span>
          <Segmented
            label={t('files.export.profile')}
            options={PROFILE_NAMES.map((value) => ({ value, label: value }))}
            value={profile}
            onchange={(value) => (profile = value)}
          />
        {:else if offer.group === 'picture'}
          <Segmented
            label={t('app.theme.label')}
            options={PICTURE_THEMES.map((value) => ({ value, label: t(`app.theme.${value}`) }))}
            value={theme}
            onchange={(value) => (theme = value)}
          />
        {/if}
      </div>
      {#await written}
        <p class="muted">{t('files.export.drawing')}</p>
      {:then text}
        <Preview {text} isPicture={offer.group === 'picture'} />
      {:catch error}
        <p role="alert">{error instanceof Error ? error.message : ''}</p>
      {/await}
      {#if isDefinitions}
        <Verdict lab={{ ...choice.lab, profile }} refusal="files.export.refused">
          <p>{t('files.export.accepted', { profile })} <code class="chip">rabbitmqctl import_definitions</code></p>
        </Verdict>
        {#if workspace.document === workspace.userDocument}<Unimportable {choice} />{/if}
      {/if}
      {#if isData}<div><ExtentNotes {choice} asDefinitions={isDefinitions} /></div>{/if}
    </section>
  </div>
  {#snippet buttons()}
    {#if mayMigrate}<button class="button aside" onclick={migrate}>{t('migration.action')}</button>{/if}
    <button class="button" onclick={onclose}>{t('files.cancel')}</button>
    <button class="button" onclick={copy}>{t('files.export.copy')}</button>
    <button class="button primary" onclick={save}>{t('files.export.save')}</button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 190px minmax(0, 1fr);
    gap: 18px;
    height: 640px;
    min-height: 0;
  }

  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    align-items: center;
  }

  .options:not(:has(*)) {
    display: none;
  }

  .aside {
    margin-right: auto;
  }

  .last:not(:first-child) {
    margin-left: auto;
  }

  @media (height < 560px) {
    .columns {
      flex: none;
      height: 420px;
    }
  }
</style>
