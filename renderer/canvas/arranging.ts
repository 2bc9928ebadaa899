import { type Lab, type PatternId, type Position, bringToLife, moveItems, patternLab } from '../../core';
import { type Box, bottomOf, boundsOf, boxesOf, centreOf } from '../../core/present/geometry/boxes';
import { type Graph, graphOf } from '../../core/present/graph';
import { layOut } from '../../core/present/layout/layered';
import { placeRest } from '../../core/present/layout/placing';
import { notices } from '../state/notices.svelte';
import { run } from '../state/run.svelte';
import { selection } from '../state/selection.svelte';
import { t } from '../state/settings.svelte';
import { workspace } from '../state/workspace.svelte';
import { camera } from './camera.svelte';
import { inWholePicture, insert, move } from './editing';
import { elk } from './elk';
import { lens } from './lens.svelte';
import { scene } from './scene.svelte';

// Laying out takes a moment. Whatever was asked for a lab that has changed meanwhile is dropped.

const PATTERN_GAP = 60;
/** With more, making up the traffic takes long enough to be noticed. */
const MAX_QUICK_ITEMS = 300;

const withPlaces = (lab: Lab, places: Lab['positions']): Lab => moveItems(lab, Object.entries(places));

let isPlacing = false;

/** Gives a position to all that has none. That is not an edit of the user's. */
export async function placeNewcomers(): Promise<void> {
  if (isPlacing || !scene.isComplete) return;
  const { graph, bounds, opened } = scene;
  isPlacing = true;
  const places = await placeRest(graph, scene.lastingPositions, elk).finally(() => (isPlacing = false));
  const isCurrent = scene.graph === graph;
  // A program can change the picture faster than it is laid out, so a late answer about its items is still taken.
  if (isCurrent || (scene.opened === opened && Object.keys(places).every((key) => graph.nodes.get(key)?.foreign))) {
    workspace.document.amend((lab) => withPlaces(lab, scene.drift(graph, places)));
    if (Object.keys(places).length > 0 && !scene.narrowed) keepInSight(graph, bounds);
  }
  if (!isCurrent) void placeNewcomers();
}

function keepInSight({ nodes }: Graph, before: Box): void {
  if (before.width > 0 && !camera.shows(before)) return;
  // A picture that is all other people's has no framing of the user's to keep.
  if ([...nodes.values()].every(({ foreign }) => foreign)) camera.fit();
  else camera.reveal(scene.bounds, before);
}

export async function tidy(): Promise<void> {
  const [{ lab }, { shown, narrowed }] = [workspace, scene];
  const places = await layOut(shown, elk);
  if (workspace.lab !== lab || scene.narrowed !== narrowed) return;
  move(places);
  camera.fit();
}

/** Whether every item is where the automatic layout would put it, so that none is where the user put it. */
async function isUntouched(graph: Graph, { positions }: Lab): Promise<boolean> {
  const places = Object.entries(await layOut(graph, elk));
  return places.every(([key, { x, y }]) => positions[key]?.x === x && positions[key].y === y);
}

/** Before work that holds the window up. It ends when the notice is on the screen. */
async function sayFirst(text: string): Promise<void> {
  notices.show(text);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Adds clients and plays. They are given room in a fresh layout, unless the user has made one. */
export async function enliven(): Promise<void> {
  const { lab, vhost } = workspace;
  const isSlow = scene.graph.nodes.size > MAX_QUICK_ITEMS;
  if (isSlow) await sayFirst(t('canvas.life.working'));
  const alive = bringToLife(lab, vhost);
  if (alive === lab) {
    notices.show(t('canvas.life.nothing'));
    return;
  }
  const graph = scene.graphOf(alive);
  const places = await placeRest(graph, (await isUntouched(scene.graph, lab)) ? {} : lab.positions, elk);
  if (workspace.lab !== lab) return;
  if (isSlow) notices.clear();
  lens.remove();
  workspace.document.edit(() => withPlaces(alive, scene.pin(places)));
  camera.fit();
  run.send({ type: 'play' });
}

/** Without a place, it goes beneath all that is there. */
export async function insertPattern(id: PatternId, wanted?: Position): Promise<void> {
  const at = inWholePicture(wanted);
  const { opened } = scene;
  const pattern = patternLab(id);
  const graph = graphOf(pattern, '/');
  const places = await layOut(graph, elk);
  if (scene.opened !== opened) return;
  const wasEmpty = scene.boxes.size === 0;
  const { x } = centreOf(scene.bounds);
  const { height } = boundsOf(boxesOf(graph, places).values());
  insert(withPlaces(pattern, places), at ?? { x, y: bottomOf(scene.bounds) + height / 2 + PATTERN_GAP });
  if (!wasEmpty) return;
  selection.clear();
  camera.fit();
}
