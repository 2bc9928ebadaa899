import { untrack } from 'svelte';
import { workspace } from '../state/workspace.svelte';
import { placeNewcomers } from './arranging';
import { camera } from './camera.svelte';
import { faces } from './faces.svelte';
import { lens } from './lens.svelte';
import { revealItem } from './revealing';
import { scene } from './scene.svelte';

function whenChanged(read: () => unknown, act: () => unknown): void {
  $effect(() => {
    read();
    untrack(act);
  });
}

/** What the canvas does by itself as the scene changes, for as long as the calling component lives. */
export function followScene(): void {
  const picture = $derived(`${scene.opened} ${workspace.vhost}`);
  const foreignCount = $derived([...scene.shown.nodes.values()].filter(({ foreign }) => foreign).length);
  let fitted: string | undefined;
  let lastForeignCount = 0;

  // Another picture starts whole, and what a lesson points at must not be hidden.
  whenChanged(
    () => [picture, workspace.spotlight],
    () => lens.remove(),
  );

  whenChanged(
    () => [scene.shown, scene.narrowed],
    () => lens.follow(),
  );

  // Foreign items have no place in the lab, and may need another whenever the graph changes.
  $effect(() => {
    const { graph, isComplete } = scene;
    const { positions } = workspace.lab;
    const isUnsettled = [...graph.nodes.values()].some(({ placeKey }) => !(placeKey in positions));
    if (isComplete && isUnsettled) untrack(() => void placeNewcomers());
  });

  $effect(() => {
    if (picture === fitted || !scene.isPlaced) return;
    fitted = picture;
    untrack(() => camera.fit());
  });

  // Real clients leave, and take their queues with them.
  $effect(() => {
    if (foreignCount < lastForeignCount) untrack(() => camera.refit());
    lastForeignCount = foreignCount;
  });

  // From afar there is no field to type in.
  $effect(() => {
    const key = scene.editing;
    untrack(() => {
      if (key !== undefined && faces.isSketched) revealItem(key);
    });
  });

  $effect(() => faces.followCamera());
}
