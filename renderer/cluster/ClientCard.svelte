<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Inbox from '@lucide/svelte/icons/inbox';
  import Send from '@lucide/svelte/icons/send-horizontal';
  import { clientKey } from '../../core';
  import { clientLine, wordLink } from '../../core/present/cluster/faces';
  import type { Box } from '../../core/present/geometry/boxes';
  import { troubleOf } from '../../core/present/graph/faces';
  import { hasGone, isTroubled, realLine } from '../../core/present/real-clients';
  import { publish } from '../canvas/actions';
  import { quietButton } from '../canvas/focus';
  import Cell from '../canvas/items/Cell.svelte';
  import StatusIcon from '../canvas/items/StatusIcon.svelte';
  import KindIcon from '../canvas/KindIcon.svelte';
  import Menu from '../parts/Menu.svelte';
  import { run } from '../state/run.svelte';
  import { selection } from '../state/selection.svelte';
  import { t } from '../state/settings.svelte';
  import { linkFaults } from './actions';
  import { styleOf } from './placing';
  import { type StagedClient, stage } from './stage.svelte';

  const { client, box }: { client: StagedClient; box: Box } = $props();

  const TWO_LINES_PX = 40;
  const CELL_PX = 17;
  /** What the icon, the padding and a count take. */
  const AROUND_CELLS_PX = 76;

  const { name, kind } = $derived(client);
  const key = $derived(clientKey(name));
  const view = $derived(run.clients.get(key));
  const real = $derived(run.realClients.get(key));
  const link = $derived(run.clientLinks.find((each) => each.client === name));
  const realWords = $derived(real ? realLine(t, real) : '');
  const trouble = $derived(link ? wordLink(t, link) : real && isTroubled(real) ? realWords : troubleOf(t, view));
  const title = $derived(t('canvas.item', { kind: t(`canvas.kind.${'isReal' in client ? 'real' : kind}`), name }));
  const isNamed = $derived(box.width > box.height);
  const isSlim = $derived(box.height < TWO_LINES_PX);
  const detail = $derived(trouble ?? ('isReal' in client ? realWords : clientLine(t, client, view)));
  const held = $derived(view?.held.slice(0, Math.floor((box.width - AROUND_CELLS_PX) / CELL_PX)) ?? []);
  const hiddenCount = $derived((view?.heldCount ?? 0) - held.length);
</script>

<div
  class={['client', kind, { isNamed, isSlim, gone: hasGone(real) }, stage.marksOf(key)]}
  role="group"
  aria-label={title}
  style={styleOf(box)}
>
  <button
    class="cover"
    title="{title}: {view?.onlyNode ? t('cluster.onlyNode', { node: view.onlyNode }) : detail}"
    aria-label={title}
    onclick={() => selection.select([key])}
    {...quietButton}
  ></button>
  {#if 'isReal' in client}
    <KindIcon kind="real" />
  {:else if client.kind === 'producer' && isNamed && !troubleOf(t, view)}
    {const label = $derived(t('canvas.face.publish', { name }))}
    <button class="icon" title={label} aria-label={label} onclick={() => publish(client)} {...quietButton}>
      <Send size={14} strokeWidth={2.4} />
    </button>
  {:else}
    <span class={['icon', { troubled: troubleOf(t, view) }]}>
      {#if troubleOf(t, view)}<StatusIcon status={view?.status} />
      {:else if kind === 'producer'}<Send size={14} />
      {:else}<Inbox size={14} />{/if}
    </span>
  {/if}
  {#if isNamed}
    <div class="text">
      <b class="clipped">{name}</b>
      {#if held.length > 0 && !trouble}
        <div class="held detail">
          {#each held as message (`${message.channel} ${message.deliveryTag}`)}<Cell
              {message}
              state="held"
              tabbable={false}
            />{/each}
          {#if hiddenCount > 0}+{hiddenCount}{/if}
        </div>
      {:else}
        <span class={['detail clipped', { trouble }]}>{detail}</span>
      {/if}
    </div>
    {#if link || !hasGone(real)}
      <Menu class="more" label={t('cluster.action.more', { name })} actions={linkFaults(name)}>
        <Ellipsis size={14} />
      </Menu>
    {/if}
  {/if}
</div>

<style>
  .client {
    display: flex;
    gap: 6px;
    align-items: center;
    border: 1px solid var(--outline);
    border-radius: 10px;
    background: var(--surface);
    box-shadow: var(--shadow);
    transition: var(--shift);
  }

  .producer {
    border-radius: 21px;
  }

  .gone {
    border-style: dashed;
    color: var(--muted);
  }

  .gone > :global(svg) {
    opacity: 0.35;
  }

  .isNamed {
    padding: 0 6px;
  }

  .cover {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border-radius: inherit;
    background: var(--good-soft);
    color: var(--good);
  }

  .producer .icon {
    background: var(--info-soft);
    color: var(--info);
  }

  .client .troubled {
    background: var(--bad-soft);
  }

  button.icon {
    position: relative;
  }

  button.icon:hover {
    background: var(--info);
    color: var(--surface);
  }

  .text {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  b {
    margin-right: 18px;
    font-weight: 620;
  }

  .detail {
    height: 14px;
    color: var(--muted);
    font-size: 11px;
  }

  .held {
    display: flex;
    gap: 3px;
    align-items: center;
  }

  .trouble {
    color: var(--bad);
    font-weight: 600;
  }

  .client :global(.more) {
    position: absolute;
    top: 2px;
    right: 6px;
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 6px;
    color: var(--muted);
  }

  .client :global(.more:hover) {
    background: var(--sunken);
  }

  .isSlim {
    gap: 4px;
    justify-content: center;
    padding: 0 2px;
    font-size: 12px;
  }

  .isSlim .icon {
    width: 22px;
    height: 22px;
  }

  .isSlim .detail {
    display: none;
  }

  .isSlim :global(.more) {
    top: 3px;
    right: 2px;
  }
</style>
