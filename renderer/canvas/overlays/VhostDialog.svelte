<script lang="ts">
  import { type EditProblem, type VhostResult, addSeparateVhost, addVhost, renameVhost } from '../../../core';
  import Dialog from '../../parts/Dialog.svelte';
  import { t } from '../../state/settings.svelte';
  import { workspace } from '../../state/workspace.svelte';

  interface Props {
    /** Without this, it adds one. */
    renaming?: string;
    /** Whether the new one is on a separate broker, of the same name. */
    separate?: boolean;
    onclose: () => void;
  }

  const { renaming, separate = false, onclose }: Props = $props();

  let name = $derived(renaming ?? '');
  let problem: EditProblem | undefined = $state();

  const label = $derived(t(separate ? 'relays.broker.host' : 'canvas.name'));
  const title = $derived(renaming === undefined ? 'canvas.vhost.addTitle' : 'canvas.vhost.renameTitle');

  function edited(vhost: string): VhostResult {
    if (separate) return addSeparateVhost(workspace.lab, vhost, vhost);
    return renaming === undefined ? addVhost(workspace.lab, vhost) : renameVhost(workspace.lab, renaming, vhost);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const vhost = name.trim();
    const result = edited(vhost);
    if ('problem' in result) {
      problem = result.problem;
      return;
    }
    workspace.document.edit(() => result.lab);
    workspace.showVhost(vhost);
    onclose();
  }
</script>

<Dialog title={t(separate ? 'relays.broker.addTitle' : title)} {onclose}>
  <p class="muted">{t(separate ? 'relays.broker.about' : 'canvas.vhost.about')}</p>
  <form onsubmit={submit}>
    <input aria-label={label} placeholder={label} aria-invalid={problem !== undefined} bind:value={name} />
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
