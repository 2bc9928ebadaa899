import { type LiveQueue, queueKey } from '../../core';
import { liveVhostOf } from '../state/live-vhost';
import { selection } from '../state/selection.svelte';
import { workspace } from '../state/workspace.svelte';

/** The queue that the drawer's views are about: the last that was selected on the canvas or chosen in a view. */
class Focus {
  #name: string | undefined = $state();

  readonly queues: LiveQueue[] = $derived(liveVhostOf(workspace.vhost)?.queues ?? []);
  readonly queue: LiveQueue | undefined = $derived(this.queues.find(({ name }) => name === this.#name));
  readonly queueOrFirst: LiveQueue | undefined = $derived(this.queue ?? this.queues[0]);

  constructor() {
    const selected = $derived(
      this.queues.find(({ name }) => selection.keys[0] === queueKey(workspace.vhost, name))?.name,
    );
    $effect.root(() => {
      $effect(() => {
        if (selected !== undefined) this.#name = selected;
      });
    });
  }

  choose(name: string | undefined): void {
    this.#name = name;
  }
}

export const focus = new Focus();
