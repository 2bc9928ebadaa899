<script lang="ts">
  import { shortName } from '../../core/present/graph/faces';
  import { workspace } from '../state/workspace.svelte';

  interface Props {
    label: string;
    chosen: readonly string[];
    /** The last one that is ticked cannot be unticked. */
    needsOne?: boolean;
    onchange: (chosen: string[]) => void;
  }

  const { label, chosen, needsOne = false, onchange }: Props = $props();

  const names = $derived([...new Set([...workspace.lab.nodes.map(({ name }) => name), ...chosen])]);
</script>

<div role="group" aria-label={label}>
  {#each names as name (name)}
    <label class="button small">
      <input
        type="checkbox"
        disabled={needsOne && chosen.length === 1 && chosen[0] === name}
        bind:checked={
          () => chosen.includes(name), (on) => onchange(on ? [...chosen, name] : chosen.filter((each) => each !== name))
        }
      />
      {shortName(name)}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  label.button {
    min-height: 30px;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  input {
    margin: 0;
  }
</style>
