import { prefersReducedMotion } from 'svelte/motion';
import type { Position } from '../../../core';
import { type Sighting, nearestSighting, sightingsAt } from '../../../core/present/geometry/flights';
import { run } from '../../state/run.svelte';
import { camera } from '../camera.svelte';
import { scene } from '../scene.svelte';

/** How near a click has to be, on the screen. What moves is harder to hit. */
const REACH_PX = { paused: 10, playing: 20 };

export const sightings = (nowMs: number): Sighting[] =>
  sightingsAt(scene, run.flights, nowMs, prefersReducedMotion.current);

/** The moving message at this point of the scene. */
export function messageAt(point: Position): number | undefined {
  const reach = REACH_PX[run.playing ? 'playing' : 'paused'] / camera.viewport.zoom;
  return nearestSighting(sightings(run.clockMs()), point, reach)?.flight.messageId;
}
