import type { ItemKey } from '../../core';
import { boundsOf } from '../../core/present/geometry/boxes';
import { LEGIBLE_ZOOM } from '../../core/present/graph/detail';
import { camera } from './camera.svelte';
import { lens } from './lens.svelte';
import { scene } from './scene.svelte';

/** Brings an item, or both ends of an edge, into sight. Of a long edge in a large picture, the end that it leads to. */
export function revealItem(key: ItemKey): void {
  if (scene.hides(key)) lens.remove();
  const edge = scene.graph.edges.find((each) => each.key === key);
  const ends = edge ? [...(scene.isLarge ? [] : [edge.from]), edge.to] : [key];
  const boxes = ends.flatMap((each) => scene.boxes.get(each) ?? []);
  const { zoom } = camera.viewport;
  if (boxes.length > 0 && (zoom < LEGIBLE_ZOOM || !boxes.every((box) => camera.shows(box)))) {
    camera.fit(boundsOf(boxes), Math.max(zoom, LEGIBLE_ZOOM));
  }
}
