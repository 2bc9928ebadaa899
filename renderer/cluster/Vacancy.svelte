<script lang="ts">
  import type { Box } from '../../core/present/geometry/boxes';
  import { t } from '../state/settings.svelte';
  import { growToThree } from './actions';
  import { styleOf } from './placing';

  const { box }: { box: Box } = $props();
</script>

<div style={styleOf(box)}>
  <h2>{t('cluster.invitation.title')}</h2>
  <p class="muted">{t('cluster.invitation.text')}</p>
  <button class="button primary" onclick={growToThree}>{t('cluster.invitation.three')}</button>
</div>

<style>
  div {
    display: grid;
    gap: 8px;
    place-content: center;
    justify-items: center;
    padding: 0 16px;
    border: 1.5px dashed var(--line-strong);
    border-radius: 12px;
    background: var(--ground);
    line-height: 1.4;
    text-align: center;
  }

  button {
    margin-top: 4px;
  }

  h2 {
    font-size: 14px;
  }
</style>
