<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { ITEM_KINDS, PATTERN_IDS, hostOfVhost } from '../../core';
  import Menu from '../parts/Menu.svelte';
  import { t } from '../state/settings.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { insertPattern } from './arranging';
  import { startDrag } from './dragging';
  import KindButton from './KindButton.svelte';
  import { vhostActions } from './vhost-actions';

  const broker = $derived(hostOfVhost(workspace.lab.separateVhosts, workspace.vhost));
</script>

<aside aria-label={t('canvas.palette.label')}>
  <h2 class="heading">{t('canvas.palette.items')}</h2>
  {#each ITEM_KINDS as kind (kind)}<KindButton {kind} />{/each}

  <h2 class="heading">{t('canvas.vhost.label')}</h2>
  <Menu class="button vhost" label={t('canvas.vhost.current', { name: workspace.vhost })} actions={vhostActions()}>
    <span>{workspace.vhost}</span><ChevronDown size={14} />
  </Menu>
  {#if broker !== undefined}<span class="broker muted">{t('relays.broker.on', { broker })}</span>{/if}

  <h2 class="heading">{t('canvas.palette.patterns')}</h2>
  {#each PATTERN_IDS as id (id)}
    <button
      class="pattern"
      draggable="true"
      title={t(`patterns.${id}.about`)}
      ondragstart={(event) => startDrag(event, id)}
      onclick={() => insertPattern(id)}
    >
      {t(`patterns.${id}.name`)}
    </button>
  {/each}
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    padding: 0 7px 10px;
  }

  h2 {
    padding: 14px 8px 6px;
  }

  .pattern {
    padding: 3.5px 0 3.5px 8px;
    border-radius: 6px;
    text-align: left;
    cursor: grab;
  }

  .pattern:hover {
    background: var(--sunken);
  }

  aside :global(.vhost) {
    justify-content: space-between;
    margin-inline: 8px;
  }

  aside :global(.vhost svg) {
    flex: none;
  }

  .broker {
    flex: none;
    padding: 3px 8px 0;
    font-size: 12px;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
