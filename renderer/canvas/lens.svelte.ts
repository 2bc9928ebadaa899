import type { Viewport } from '@xyflow/svelte';
import { type Lens, NO_LENS, narrows, seenThrough, subjectsOf } from '../../core/present/graph/lens';
import { layOut } from '../../core/present/layout/layered';
import { placeRest } from '../../core/present/layout/placing';
import { selection } from '../state/selection.svelte';
import { t } from '../state/settings.svelte';
import { camera } from './camera.svelte';
import { elk } from './elk';
import { scene } from './scene.svelte';

/** Delete must not reach what cannot be seen. */
function deselectHidden(): void {
  const seen = selection.keys.filter((key) => !scene.hides(key));
  if (seen.length < selection.keys.length) selection.select(seen);
}

/** Narrows the canvas to what is in focus and passes the filter. The picture changes once that has been laid out. */
class LensControl {
  wanted: Lens = $state.raw(NO_LENS);
  /** Counts the times that the filter's field was asked for. At 0 it is closed. */
  filterCalls = $state(0);
  /** How the whole picture was left. */
  #wholeViewport: Viewport | undefined;

  async change(changes: Partial<Lens>): Promise<void> {
    const lens = (this.wanted = { ...this.wanted, ...changes });
    if (!narrows(lens)) {
      this.#showWhole();
      return;
    }
    const places = await layOut(seenThrough(t, scene.graph, lens), elk);
    if (this.wanted !== lens) return;
    this.#wholeViewport ??= camera.viewport;
    scene.narrowed = { lens, places };
    deselectHidden();
    camera.fit();
  }

  /** A filter is how an item is often found, and would hide most of what that is linked to. */
  focusOn(focus: Lens['focus']): void {
    this.filterCalls = 0;
    void this.change({ focus, filter: '' });
  }

  /** Gives whether anything was hidden. */
  remove(): boolean {
    const wasNarrowed = scene.narrowed !== undefined;
    this.wanted = NO_LENS;
    this.filterCalls = 0;
    this.#showWhole();
    return wasNarrowed;
  }

  /** After the graph has changed: what has come into the part needs a place in it, and what was in focus may be gone. */
  async follow(): Promise<void> {
    const { narrowed, shown, graph } = scene;
    if (!narrowed) return;
    if (narrowed.lens.focus.length > 0 && subjectsOf(graph, narrowed.lens).length === 0) {
      // If it was renamed, it is selected under its new name.
      await this.change({
        focus: scene.selected.map(({ placeKey }) => placeKey).filter((key) => !(key in narrowed.places)),
      });
      return;
    }
    deselectHidden();
    if (scene.boxes.size < shown.nodes.size) {
      const places = await placeRest(shown, narrowed.places, elk);
      if (scene.narrowed !== narrowed || scene.shown !== shown) return;
      camera.keepingInSight(() => (scene.narrowed = { ...narrowed, places: { ...narrowed.places, ...places } }));
    }
  }

  #showWhole(): void {
    scene.narrowed = undefined;
    if (this.#wholeViewport) camera.viewport = this.#wholeViewport;
    this.#wholeViewport = undefined;
  }
}

export const lens = new LensControl();
