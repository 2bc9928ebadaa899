import { prefersReducedMotion } from 'svelte/motion';
import type { ItemKey, Position } from '../../../core';
import { abreast, crowdedRoutes } from '../../../core/present/geometry/crowds';
import type { Route } from '../../../core/present/geometry/curves';
import { type Sighting, fallsAt, inFile, nearestSighting, trafficAt } from '../../../core/present/geometry/flights';
import { run } from '../../state/run.svelte';
import { camera } from '../camera.svelte';
import { scene } from '../scene.svelte';

/** How near a click has to be, on the screen. What moves is harder to hit. */
const REACH_PX = { paused: 10, playing: 20 };

/** All that is moving, in a list for each edge. */
export interface Sight {
  inFull: Sighting[][];
  inCrowds: Sighting[][];
}

let crowded = new Set<Route>();

export function sightAt(nowMs: number): Sight {
  const still = prefersReducedMotion.current;
  const { routes, boxes } = scene;
  const hides = (key: ItemKey): boolean => scene.hides(key);
  const traffic = trafficAt({ routes, boxes, hides }, run.flights, nowMs, still);
  crowded = crowdedRoutes(traffic, camera.viewport.zoom, crowded);
  const sight: Sight = { inFull: [], inCrowds: [] };
  for (const [route, passages] of traffic) {
    if (crowded.has(route)) sight.inCrowds.push(abreast(route, passages));
    else sight.inFull.push(inFile(route, passages));
  }
  sight.inFull.push(fallsAt(boxes, run.events, nowMs, still));
  return sight;
}

/** The moving message at this point of the scene. While they stream past, they do not get in the way of `target`. */
export function messageAt(point: Position, target: EventTarget | null): number | undefined {
  const solid = run.playing ? 'button, input, .svelte-flow__node' : 'input, textarea, .svelte-flow__node button';
  if (target instanceof Element && target.closest(solid)) return undefined;
  const reach = REACH_PX[run.playing ? 'playing' : 'paused'] / camera.viewport.zoom;
  const { inFull, inCrowds } = sightAt(run.clockMs());
  return nearestSighting([...inFull, ...inCrowds].flat(), point, reach)?.messageId;
}
