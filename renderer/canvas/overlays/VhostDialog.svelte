<script lang="ts">
  import { type EditProblem, addVhost, renameVhost } from '../../../core';
  import Dialog from '../../parts/Dialog.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';

  /** Without `renaming`, it adds one. */
  const { renaming, onclose }: { renaming: string | undefined; onclose: () => void } = $props();

  let name = $derived(renaming ?? '');
  let problem: EditProblem | undefined = $state();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const vhost = name.trim();
    const result =
      renaming === undefined ? addVhost(workspace.lab, vhost) : renameVhost(workspace.lab, renaming, vhost);
    if ('problem' in result) {
      problem = result.problem;
      return;
    }
    workspace.document.edit(() => result.lab);
    workspace.showVhost(vhost);
    onclose();
  }
</script>

<Dialog title={t(renaming === undefined ? 'canvas.vhost.addTitle' : 'canvas.vhost.renameTitle')} {onclose}>
  <p class="muted">{t('canvas.vhost.about')}</p>
  <form onsubmit={submit}>
    <input
      aria-label={t('canvas.name')}
      placeholder={t('canvas.name')}
      aria-invalid={problem !== undefined}
      bind:value={name}
    />
    <button class="button primary">{t('canvas.vhost.ok')}</button>
  </form>
  {#if problem}<p role="alert">{t(`canvas.problem.${problem}`)}</p>{/if}
</Dialog>

<style>
  form {
    display: flex;
    gap: 8px;
  }

  input {
    flex: 1;
  }

  [role='alert'] {
    color: var(--bad);
  }
</style>
