<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Info from '@lucide/svelte/icons/info';
  import X from '@lucide/svelte/icons/x';
  import { notices } from '../state/notices.svelte';
  import { t } from '../state/settings.svelte';
</script>

<div class="notices" role="status">
  {#each notices.shown as notice (notice.id)}
    {@const Icon = notice.tone === 'error' ? CircleAlert : Info}
    <div class="notice popup">
      <Icon size={16} color={notice.tone === 'error' ? 'var(--bad)' : 'var(--info)'} style="flex: none" />
      <p>{notice.text}</p>
      <button class="button quiet icon" aria-label={t('app.dismiss')} onclick={() => notices.dismiss(notice.id)}>
        <X size={14} />
      </button>
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    z-index: 60;
    top: 104px;
    left: 50%;
    display: grid;
    gap: 8px;
    justify-items: center;
    translate: -50% 0;
  }

  .notice {
    display: flex;
    gap: 10px;
    align-items: center;
    max-width: 560px;
    padding: 5px 5px 5px 14px;
    overflow-wrap: anywhere;
  }
</style>
