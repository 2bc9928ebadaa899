import type { ItemKey } from '../../core';
import type { Graph } from '../../core/present/graph';
import { inFull, inSight } from '../../core/present/graph/detail';
import { selection } from '../state/selection.svelte';
import { camera } from './camera.svelte';
import { scene } from './scene.svelte';

const MAX_ALL_IN_PAGE = 80;
const MAX_SELECTED = 40;
/** Making a face takes a few milliseconds, so none is made until the camera has rested, and then a few at a time. */
const REST_MS = 120;
const BATCH = 12;

/** What is in the page, where it has its face and can be handled. The sketch draws the rest. */
class Faces {
  /** The item under the pointer. */
  pointed: ItemKey | undefined = $state();
  #inSight: readonly ItemKey[] = $state.raw([]);

  readonly areAll: boolean = $derived(scene.shown.nodes.size <= MAX_ALL_IN_PAGE);
  /** Whether the sketch has anything to draw. */
  readonly isSketched: boolean = $derived(!this.areAll || camera.detail === 'distant');
  readonly graph: Graph = $derived.by(() => {
    if (this.areAll) return scene.shown;
    const handled = [...selection.keys.slice(0, MAX_SELECTED), this.pointed ?? []].flat();
    return inFull(scene.shown, handled, camera.detail === 'distant' ? [] : this.#inSight);
  });

  /** For an effect. */
  followCamera(): (() => void) | undefined {
    if (this.areAll || camera.detail === 'distant') {
      this.#inSight = [];
      return undefined;
    }
    const [{ boxes }, { view }] = [scene, camera];
    const catchUp = (): void => {
      const present = new Set(this.#inSight);
      const wanted = inSight(boxes, view);
      const missing = wanted.filter((key) => !present.has(key));
      this.#inSight = [...wanted.filter((key) => present.has(key)), ...missing.slice(0, BATCH)];
      if (missing.length > BATCH) timer = setTimeout(catchUp);
    };
    let timer = setTimeout(catchUp, REST_MS);
    return () => clearTimeout(timer);
  }
}

export const faces = new Faces();
