import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import type { ItemKey, Position } from '../../../core';
import { contains, grown, touches } from '../../../core/present/geometry/boxes';
import { type Named, type Plate, platesOf } from '../../../core/present/geometry/plates';
import { leadsOf } from '../../../core/present/geometry/trunks';
import type { GraphNode } from '../../../core/present/graph';
import { nameOf } from '../../../core/present/graph/faces';
import { t } from '../../state/settings.svelte';
import { camera } from '../camera.svelte';
import { scene } from '../scene.svelte';
import { createRuler } from './ruler';

/** The name of an item that is this far out of sight can reach into it. */
const REACH_PX = 120;

/** A font is fetched only when its letters are first used. */
const followFonts = createSubscriber((update) => on(document.fonts, 'loadingdone', update));

/** Where the sketch writes the names that are in sight. */
class Names {
  readonly #widthOf = $derived.by(() => {
    followFonts();
    return createRuler();
  });

  readonly #leads: ReadonlyMap<ItemKey, number> = $derived(
    leadsOf(scene.isLarge && camera.detail === 'distant' ? scene.shown.edges : []),
  );

  /** Those that matter most come first: a lone selected item, then exchanges, then the rest. */
  readonly #ranked: Named[] = $derived.by(() => {
    const { shown, boxes, chosen } = scene;
    const rankOf = ({ key, kind }: GraphNode): number =>
      Number(kind === 'exchange') + 2 * Number(chosen.size === 1 && chosen.has(key));
    return [...shown.nodes.values()]
      .sort((a, b) => rankOf(b) - rankOf(a))
      .flatMap((node) => {
        const box = boxes.get(node.key);
        return box
          ? { node, name: nameOf(t, node), box, lead: this.#leads.get(node.key) ?? 0, isLandmark: rankOf(node) > 0 }
          : [];
      });
  });

  readonly inSight: Named[] = $derived.by(() => {
    const area = grown(camera.view, REACH_PX / camera.viewport.zoom);
    return this.#ranked.filter(({ box }) => touches(box, area));
  });

  readonly plates: ReadonlyMap<ItemKey, Plate> = $derived(platesOf(this.inSight, camera.viewport.zoom, this.#widthOf));

  /** The item at this point of the scene. From afar its name counts as a part of it. */
  itemAt(point: Position): ItemKey | undefined {
    const { zoom } = camera.viewport;
    const inPixels = { x: point.x * zoom, y: point.y * zoom };
    const named =
      camera.detail === 'distant' ? [...this.plates].find(([, plate]) => contains(plate, inPixels)) : undefined;
    return named?.[0] ?? this.inSight.find(({ box }) => contains(box, point))?.node.key;
  }
}

export const names = new Names();
