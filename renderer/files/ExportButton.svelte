<script lang="ts">
  import { t } from '../state/settings.svelte';
  import { exportAction } from './actions';
</script>

<button class="button primary" onclick={exportAction().run}>{t('files.export.button')}</button>
