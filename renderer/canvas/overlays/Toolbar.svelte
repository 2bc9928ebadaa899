<script lang="ts">
  import Question from '@lucide/svelte/icons/circle-question-mark';
  import Focus from '@lucide/svelte/icons/focus';
  import Funnel from '@lucide/svelte/icons/funnel';
  import Map from '@lucide/svelte/icons/map';
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minus from '@lucide/svelte/icons/minus';
  import Network from '@lucide/svelte/icons/network';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import { BASIC_KINDS } from '../../../core';
  import { t } from '../../state/settings.svelte';
  import { shortcutLabel } from '../../state/shortcuts';
  import { workspace } from '../../state/workspace.svelte';
  import { quietButton } from '../focus';
  import KindButton from '../KindButton.svelte';
  import { viewActions } from '../view-actions';

  const ICONS = [
    ['find', Search],
    ['filter', Funnel],
    ['focus', Focus],
    ['zoomOut', Minus],
    ['zoomIn', Plus],
    ['fit', Maximize],
    ['layout', Network],
    ['minimap', Map],
    ['legend', Question],
  ] as const;

  /** A lesson's picture is small, and its bar needs the room. */
  const FOR_LARGE_PICTURES: readonly string[] = ['filter', 'focus'];

  const actions = $derived(viewActions());
  const icons = $derived(ICONS.filter(([name]) => workspace.mode === 'lab' || !FOR_LARGE_PICTURES.includes(name)));
</script>

{#if workspace.mode === 'learn'}
  <div class="kinds" role="group" aria-label={t('canvas.palette.items')}>
    {#each BASIC_KINDS as kind (kind)}<KindButton {kind} compact />{/each}
  </div>
{/if}
<div class="view" role="group" aria-label={t('app.menu.view')}>
  {#each icons as [name, Icon] (name)}
    {const { label, shortcut = '', disabled, checked, run } = $derived(actions[name])}
    <button
      aria-label={label}
      aria-pressed={checked}
      title="{label} ({shortcutLabel(shortcut)})"
      {disabled}
      onclick={run}
      {...quietButton}
    >
      <Icon size={15} />
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 5;
    bottom: 8px;
    display: flex;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .kinds {
    left: 10px;
  }

  .view {
    right: 10px;
  }

  button {
    display: grid;
    place-items: center;
    width: 28px;
    height: 26px;
    border-radius: 6px;
    color: var(--muted);
  }

  button:enabled:hover,
  [aria-pressed='true'] {
    background: var(--sunken);
    color: var(--text);
  }

  @container (width < 400px) {
    button {
      width: 24px;
    }
  }
</style>
