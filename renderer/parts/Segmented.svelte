<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button
      type="button"
      aria-pressed={option.value === value}
      onclick={() => {
        if (option.value !== value) onchange(option.value);
      }}
    >
      {option.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  button {
    flex: auto;
    padding: 3px 12px;
    border-radius: 6px;
    color: var(--muted);
    white-space: nowrap;
  }

  button[aria-pressed='true'] {
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
    font-weight: 600;
  }
</style>
