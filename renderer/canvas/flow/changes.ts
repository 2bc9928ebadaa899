import type { Edge, Node } from '@xyflow/svelte';
import type { ItemKey, Lab, Position } from '../../../core';
import { boundsOfPoints, touches } from '../../../core/present/geometry/boxes';
import { notices } from '../../state/notices.svelte';
import { selection } from '../../state/selection.svelte';
import { t } from '../../state/settings.svelte';
import { camera } from '../camera.svelte';
import { link, move, settle } from '../editing';
import { faces } from '../faces.svelte';
import { scene } from '../scene.svelte';
import { names } from '../sketch/names.svelte';

// What the user does through Svelte Flow, which knows only what has a face.

export function takeSelection(changed: readonly (Node | Edge)[]): void {
  const flipped = changed.filter(({ id, selected = false }) => selected !== scene.chosen.has(id));
  if (flipped.length === 0) return;
  const { nodes, edges } = faces.graph;
  const hasFace = (key: ItemKey): boolean => nodes.has(key) || edges.some((edge) => edge.key === key);
  // A click with Shift flips only one. A plain click lets go of all that have a face, and the rest go with them.
  const stays = (key: ItemKey): boolean => hasFace(key) || (flipped.length === 1 && scene.boxes.has(key));
  const kept = selection.keys.filter((key) => stays(key) && !flipped.some(({ id }) => id === key));
  selection.select([...kept, ...flipped.filter(({ selected }) => selected).map(({ id }) => id)]);
}

/** A frame that is dragged out takes in the items that are only sketched too. */
export function takeFrame(start: Position, end: Position): void {
  if (faces.areAll) return;
  const frame = boundsOfPoints([start, end]);
  selection.select([...scene.boxes].filter(([, box]) => touches(box, frame)).map(([key]) => key));
}

/** The part of the selection that has no face goes with the part that has. */
function facelessMoved(shift: Position): Lab['positions'] {
  return Object.fromEntries(
    scene.selected.flatMap(({ key, placeKey }) => {
      const box = faces.graph.nodes.has(key) ? undefined : scene.boxes.get(key);
      return box ? [[placeKey, { x: box.x + shift.x, y: box.y + shift.y }] as const] : [];
    }),
  );
}

export function takePositions(changed: readonly Node[]): void {
  const { graph, boxes, chosen } = scene;
  const isDragging = changed.some(({ dragging }) => dragging);
  const places: Lab['positions'] = { ...scene.dragged };
  const wasDragged = Object.keys(places).length > 0;
  let shift: Position | undefined;
  for (const { id, position } of changed) {
    const [box, node] = [boxes.get(id), graph.nodes.get(id)];
    if (!node || !box || (box.x === position.x && box.y === position.y)) continue;
    places[node.placeKey] = position;
    if (chosen.has(id)) shift = { x: position.x - box.x, y: position.y - box.y };
  }
  if (shift) Object.assign(places, facelessMoved(shift));
  if (Object.keys(places).length === 0) return;
  scene.dragged = isDragging ? places : {};
  if (isDragging) return;
  if (wasDragged) settle(places);
  else move(places, 'arrow keys');
}

/** A link may be let go anywhere on an item, and not only on its handle. */
export function takeLink(from: ItemKey, event: MouseEvent | TouchEvent): void {
  const { clientX = 0, clientY = 0 } = ('changedTouches' in event ? event.changedTouches[0] : event) ?? {};
  const face = document.elementFromPoint(clientX, clientY)?.closest('.svelte-flow__node');
  const to = face?.getAttribute('data-key') ?? names.itemAt(camera.pointOf({ clientX, clientY }));
  if (to === from) return;
  if (to) link(from, to);
  else notices.show(t('canvas.hint.dropOnItem'));
}
