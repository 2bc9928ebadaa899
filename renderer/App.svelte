<script lang="ts">
  import { MAX_BACKLOG } from '../core';
  import { formatCount } from '../core/present/units';
  import { commandPalette } from './app/command-palette.svelte';
  import CommandPalette from './app/CommandPalette.svelte';
  import EngineDeath from './app/EngineDeath.svelte';
  import { runShortcut } from './app/keyboard';
  import Notices from './app/Notices.svelte';
  import TermTip from './app/TermTip.svelte';
  import TopBar from './app/TopBar.svelte';
  import Workbench from './app/Workbench.svelte';
  import ChangedBar from './files/ChangedBar.svelte';
  import Files from './files/Files.svelte';
  import { announceReplay } from './files/saved-run';
  import { host } from './host';
  import { course } from './learn/course.svelte';
  import ResetDialog from './learn/ResetDialog.svelte';
  import { notices } from './state/notices.svelte';
  import { run } from './state/run.svelte';
  import { settings, t } from './state/settings.svelte';
  import './styles/base.css';
  import { announceHistory } from './timeline/announce';

  run.onUpdate(({ overfull }) => {
    if (overfull)
      notices.show(t('app.engine.overfull', { ...MAX_BACKLOG, copies: formatCount(MAX_BACKLOG.copies) }), 'error');
  });

  run.onUpdate(announceHistory);
  run.onUpdate(announceReplay);

  $effect.pre(() => {
    document.documentElement.lang = settings.language;
    document.documentElement.dataset.theme = settings.shownTheme;
  });
</script>

<svelte:window onkeydown={runShortcut} />

<div class="app">
  <TopBar withMenus={!host.hasNativeMenus} />
  {#if run.death !== undefined}<EngineDeath reason={run.death} />{/if}
  <ChangedBar />
  <Workbench />
</div>
{#if commandPalette.open}<CommandPalette />{/if}
<Files />
{#if course.isResetting}<ResetDialog onclose={() => (course.isResetting = false)} />{/if}
<TermTip />
<Notices />

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100vh;
    overflow-y: auto;
  }
</style>
