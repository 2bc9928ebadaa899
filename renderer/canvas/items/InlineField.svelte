<script lang="ts">
  import type { EditResult } from '../../../core';
  import { selection } from '../../state/selection.svelte';
  import { apply } from '../editing';
  import { scene } from '../scene.svelte';
  import { focusOn, takeFocus } from '../focus';

  interface Props {
    label: string;
    value: string;
    edit: (text: string) => EditResult;
    /** For a field that a single click opens, so that a click and Delete removes here too. */
    onremove?: () => void;
  }

  const { label, value, edit, onremove }: Props = $props();

  let isRefused = $state(false);
  let isDone = false;

  function finish(): void {
    isDone = true;
    scene.editing = undefined;
  }

  const isUntouched = (field: HTMLInputElement): boolean =>
    field.value === value && field.selectionStart === 0 && field.selectionEnd === value.length;

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.isComposing) return;
    if (event.key === 'Delete' && onremove && isUntouched(event.currentTarget)) {
      finish();
      onremove();
    }
    if (event.key === 'Enter') isRefused = !apply(edit(event.currentTarget.value));
    if (event.key !== 'Escape' && (event.key !== 'Enter' || isRefused)) return;
    finish();
    void focusOn(selection.keys[0] ?? '');
  }

  function onblur({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (isDone) return;
    finish();
    if (currentTarget.value !== value) apply(edit(currentTarget.value));
  }
</script>

<input
  class="nodrag nopan"
  aria-label={label}
  aria-invalid={isRefused}
  spellcheck="false"
  {value}
  {onkeydown}
  {onblur}
  {@attach takeFocus}
/>

<style>
  input.nodrag.nopan {
    min-width: 70px;
    max-width: 320px;
    min-height: 0;
    margin: -2px -5px;
    padding: 1px 4px;
    border-radius: 5px;
    field-sizing: content;
  }
</style>
