<script lang="ts">
  import ExcursionBar from '../advice/ExcursionBar.svelte';
  import Canvas from '../canvas/Canvas.svelte';
  import Palette from '../canvas/Palette.svelte';
  import Inspector from '../inspector/Inspector.svelte';
  import { course } from '../learn/course.svelte';
  import LessonPanel from '../learn/LessonPanel.svelte';
  import { selection } from '../state/selection.svelte';
  import { settings } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import Comparison from '../timeline/compare/Comparison.svelte';
  import { other } from '../timeline/compare/other.svelte';
  import Timeline from '../timeline/Timeline.svelte';
  import DrawerSplit from './DrawerSplit.svelte';

  // A lesson needs the room, until there is something to inspect.
  const inspecting = $derived(
    workspace.mode === 'lab' || selection.keys.length > 0 || selection.messageId !== undefined,
  );
</script>

<main>
  <div class={['side', workspace.mode, { presenting: settings.presenting }]}>
    {#if workspace.mode === 'lab'}<Palette />{:else}<LessonPanel />{/if}
  </div>
  <DrawerSplit inert={course.isBrowsing}>
    <div class="stage">
      <ExcursionBar />
      <!-- It stays, unseen, as it places new items and holds dialogs. -->
      <div class={['view', { hidden: other.id !== undefined }]}><Canvas /></div>
      {#if other.id !== undefined && other.lab}
        <div class="view"><Comparison otherId={other.id} otherLab={other.lab} /></div>
      {/if}
      <Timeline />
    </div>
  </DrawerSplit>
  {#if inspecting}
    <div class={['side inspector', { presenting: settings.presenting }]}><Inspector /></div>
  {/if}
</main>

<style>
  main {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 480px;
  }

  .side {
    flex: none;
    overflow-y: auto;
    border-right: 1px solid var(--line);
  }

  .lab {
    width: 180px;
  }

  .learn {
    width: clamp(320px, 27vw, 420px);
  }

  .learn.presenting {
    width: clamp(448px, 33vw, 640px);
  }

  .inspector.presenting {
    zoom: 1.2;
  }

  .inspector {
    width: clamp(290px, 23vw, 360px);
    border-right: 0;
    border-left: 1px solid var(--line);
  }

  .stage {
    container: stage / inline-size;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .view {
    display: grid;
    grid-area: 2 / 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .hidden {
    visibility: hidden;
    content-visibility: hidden;
  }

  /* Zoomed far in, the window scrolls, and the inspector goes below the rest. */
  @media (width < 860px) {
    main {
      display: grid;
      flex: 1 0 auto;
      grid-template: max(560px, 100vh - 80px) / auto minmax(0, 1fr);
    }

    .lab {
      width: 160px;
    }

    .learn,
    .learn.presenting {
      width: 40vw;
    }

    .inspector {
      grid-column: 1 / -1;
      width: auto;
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }
</style>
