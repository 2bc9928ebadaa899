import { SvelteMap } from 'svelte/reactivity';
import type { ClientView, ItemKey, PlacementView, QueueView, RealClientView, RelayView, Update } from '../../core';

/** What each item of a run shows on its face. They are kept by key, so that only those that change are drawn again. */
export class ItemViews {
  readonly queues = new SvelteMap<ItemKey, QueueView>();
  readonly placements = new SvelteMap<ItemKey, PlacementView>();
  readonly clients = new SvelteMap<ItemKey, ClientView>();
  readonly relays = new SvelteMap<ItemKey, RelayView>();
  readonly realClients = new SvelteMap<ItemKey, RealClientView>();

  protected takeViews(changes: Partial<Update>): void {
    merge(this.queues, changes.queues);
    merge(this.placements, changes.placements);
    merge(this.clients, changes.clients);
    merge(this.relays, changes.relays);
    merge(this.realClients, changes.realClients);
  }

  protected forgetViews(): void {
    for (const views of [this.queues, this.placements, this.clients, this.relays, this.realClients]) views.clear();
  }
}

function merge<View>(views: Map<ItemKey, View>, changes: Record<ItemKey, View | null> = {}): void {
  for (const [key, view] of Object.entries(changes)) {
    if (view) views.set(key, view);
    else views.delete(key);
  }
}
