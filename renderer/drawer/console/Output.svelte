<script lang="ts">
  import { t } from '../../state/settings.svelte';
  import type { Entry } from './terminal.svelte';

  const { entry }: { entry: Entry } = $props();

  const lines = $derived(entry.stdout.split('\n'));
  /** A terminal's tab stops leave a table ragged, so its lines are set as one. Copied, it has its tabs again. */
  const tableStart = $derived(lines.findIndex((line) => line.includes('\t')));
  const text = $derived(tableStart < 0 ? entry.stdout : lines.slice(0, tableStart).join('\n'));
</script>

<article>
  <header>
    <span class="sign" aria-hidden="true">$</span>
    <pre>{entry.command}</pre>
    {#if entry.exitCode}<span class="pill bad">{t('terminal.exit', { code: entry.exitCode })}</span>{/if}
  </header>
  {#if text}<pre class={{ drawn: text.includes('┌') }}>{text}</pre>{/if}
  {#if tableStart >= 0}
    <table>
      <tbody>
        {#each lines.slice(tableStart) as line, row (row)}
          <tr>
            {#each line.split('\t') as cell, column (column)}<td>{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if entry.stderr}<pre class="stderr">{entry.stderr}</pre>{/if}
  {#if entry.note}<p>{entry.note}</p>{/if}
</article>

<style>
  article {
    padding: 4px 0;
    overflow-x: auto;
    font: 12px/1.5 var(--mono);
    font-variant-ligatures: none;
  }

  header {
    display: flex;
    gap: 8px;
    align-items: baseline;
    font-weight: 600;
  }

  .sign {
    color: var(--accent-strong);
    user-select: none;
  }

  pre {
    margin: 0;
    font: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  /* The app's own font has no box characters, and a second font's would not line up with its letters. */
  .drawn {
    font-family: ui-monospace, Consolas, 'DejaVu Sans Mono', monospace;
    line-height: 1.15;
    white-space: pre;
  }

  table {
    border-spacing: 0;
  }

  td {
    padding: 0 2.5ch 0 0;
    white-space: pre;
  }

  .stderr {
    color: var(--bad);
  }

  .pill {
    flex: none;
    font-family: var(--font);
  }

  p {
    width: fit-content;
    margin-top: 3px;
    padding: 3px 9px;
    border-radius: 6px;
    background: var(--info-soft);
    font-family: var(--font);
  }
</style>
