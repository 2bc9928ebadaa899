<script lang="ts">
  import { EdgeLabel, type EdgeProps } from '@xyflow/svelte';
  import { setBindingKey } from '../../../core';
  import { MAX_LABEL_COLUMNS, isSidePath } from '../../../core/present/geometry/bundles';
  import { ownStretch } from '../../../core/present/geometry/trunks';
  import type { GraphEdge } from '../../../core/present/graph';
  import { edgeText, isCutOff, wordGhost } from '../../../core/present/graph/faces';
  import { hasGone } from '../../../core/present/real-clients';
  import { run } from '../../state/run.svelte';
  import { selection } from '../../state/selection.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';
  import { removeSelected } from '../editing';
  import { faces } from '../faces.svelte';
  import { quietButton } from '../focus';
  import { scene } from '../scene.svelte';
  import InlineField from './InlineField.svelte';

  const { data, selected }: EdgeProps = $props();

  // Svelte Flow's types lose what an edge's data is.
  const edge = $derived(data?.edge as GraphEdge);
  const route = $derived(scene.routes.get(edge.from)?.get(edge.to));
  /** Long lines are slow in the page, so in a large picture the sketch draws the trunks. */
  const drawn = $derived(route && !faces.areAll && !selected ? ownStretch(route, edge) : route);
  const end = $derived(route?.end);
  const place = $derived(scene.labels.get(edge.key));
  const text = $derived(edgeText(t, edge));
  const ghost = $derived(edge.ghost && wordGhost(t, edge.ghost));
  const severed = $derived(
    [edge.from, edge.to].some((end) =>
      edge.kind === 'relay' ? run.relays.get(end)?.status.state === 'down' : isCutOff(run.clients.get(end)),
    ),
  );
  const classes = $derived([
    edge.kind,
    {
      selected,
      related: scene.leadsToSelection(edge),
      ghost,
      severed,
      gone: [edge.from, edge.to].some((end) => hasGone(run.realClients.get(end))),
      side: isSidePath(edge),
      travelled: scene.travelled.has(edge.key),
      dimmed: scene.isDimmed(edge.key),
    },
  ]);

  /** One click edits: the inspector that it opens may move the label away from a second. */
  function choose(): void {
    selection.select([edge.key]);
    if (edge.editable) scene.editing = edge.key;
  }
</script>

{#if drawn && end}
  <g class={['edge', classes]}>
    {#if ghost}<title>{ghost.long}</title>{/if}
    <path class="reach" d={drawn.path} />
    <path class="line" d={drawn.path} />
    {#if drawn.end === end}<path class="head" d="M{end.x},{end.y}l-7,-4v8z" />{/if}
  </g>
{/if}
{#if place}
  <EdgeLabel x={place.x} y={place.y} transparent data-key={edge.key}>
    <div class={['edge label nopan', classes]}>
      {#if scene.editing === edge.key}
        <InlineField
          label={t('canvas.edge.key')}
          value={edge.label ?? ''}
          edit={(key) => setBindingKey(workspace.lab, edge.key, key)}
          onremove={removeSelected}
        />
      {:else}
        <button
          tabindex="-1"
          title={ghost?.long ?? text}
          style:max-width="{MAX_LABEL_COLUMNS + 0.2}ch"
          onclick={choose}
          {...quietButton}
        >
          {text}
        </button>
      {/if}
    </div>
  </EdgeLabel>
{/if}

<style>
  .edge {
    --ink: var(--line-strong);

    transition: opacity 0.2s;
  }

  .dead-letter,
  .severed {
    --ink: color-mix(in srgb, var(--bad) 75%, var(--ground));
  }

  .alternate {
    --ink: var(--warn);
  }

  .travelled {
    --ink: var(--info);
  }

  .selected,
  .related,
  .edge:hover,
  :global(:focus-visible) > .edge {
    --ink: var(--accent);
  }

  .dimmed {
    opacity: 0.45;
  }

  .reach {
    fill: none;
    stroke: transparent;
    stroke-width: 16;
  }

  .line {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
  }

  :global(.far) .line {
    stroke-width: 2;
  }

  .edge:is(.travelled, .selected) .line,
  :global(:focus-visible) > .edge .line {
    stroke-width: 3;
  }

  .side .line {
    stroke-dasharray: 6 5;
  }

  .ghost .line,
  .gone .line,
  .severed .line {
    stroke-dasharray: 1 6;
    stroke-linecap: round;
  }

  .head {
    fill: var(--ink);
  }

  .label {
    padding: 1px 7px;
    border: 1px solid var(--ink);
    border-radius: 11px;
    background: var(--surface);
    color: var(--text);
    font: 12px/17px var(--mono);
    font-variant-ligatures: none;
  }

  /* The field is wider than its label, and would slip under the queue. Svelte Flow sets the layer inline. */
  :global(.svelte-flow__edge-label):has(.label :global(input)) {
    z-index: 1001 !important;
  }

  .label.side {
    color: var(--muted);
    font-family: var(--font);
  }

  .label.ghost {
    border-style: dashed;
    text-decoration: line-through;
  }

  :global(.far) .label {
    padding-inline: 5px;
    font-size: 15px;
    letter-spacing: -0.04em;
    line-height: 19px;
  }

  button {
    display: block;
    overflow: hidden;
    letter-spacing: inherit;
    text-decoration: inherit;
    text-overflow: ellipsis;
    white-space: pre;
  }
</style>
