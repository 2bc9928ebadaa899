import { prefersReducedMotion } from 'svelte/motion';
import type { Position } from '../../../core';
import { type Sighting, fallsAt, nearestSighting, sightingsAt } from '../../../core/present/geometry/flights';
import { run } from '../../state/run.svelte';
import { camera } from '../camera.svelte';
import { scene } from '../scene.svelte';

/** How near a click has to be, on the screen. What moves is harder to hit. */
const REACH_PX = { paused: 10, playing: 20 };

export function sightings(): Sighting[] {
  const [nowMs, still] = [run.clockMs(), prefersReducedMotion.current];
  const { routes, boxes } = scene;
  return sightingsAt({ routes, boxes }, run.flights, nowMs, still).concat(fallsAt(boxes, run.events, nowMs, still));
}

/** The moving message at this point of the scene. While they stream past, they do not get in the way of `target`. */
export function messageAt(point: Position, target: EventTarget | null): number | undefined {
  const solid = run.playing ? 'button, input, .svelte-flow__node' : 'input, textarea, .svelte-flow__node button';
  if (target instanceof Element && target.closest(solid)) return undefined;
  const reach = REACH_PX[run.playing ? 'playing' : 'paused'] / camera.viewport.zoom;
  return nearestSighting(sightings(), point, reach)?.messageId;
}
