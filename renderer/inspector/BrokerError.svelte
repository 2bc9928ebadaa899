<script lang="ts">
  import { explainError } from '../../core/present/errors';
  import { t } from '../state/settings.svelte';
  import Callout from './Callout.svelte';

  const { title, text }: { title: string; text: string } = $props();

  const { meaning, advice } = $derived(explainError(t, text));
</script>

<Callout {title}>
  <pre lang="en">{text.trim()}</pre>
  <p>{meaning}</p>
  <p>{advice}</p>
</Callout>

<style>
  pre {
    margin: 0;
    padding: 5px 7px;
    border-radius: 5px;
    background: var(--surface);
    white-space: pre-wrap;
  }
</style>
