import { type ItemKey, type Lab, createLab } from '../../core';
import { type Box, type Boxes, boxesOf } from '../../core/present/geometry/boxes';
import { labelPlaces } from '../../core/present/geometry/labels';
import { type Routes, extentOf, routesOf } from '../../core/present/geometry/routes';
import { type Graph, type GraphNode, type Running, graphOf, withEdgesAmong } from '../../core/present/graph';
import { pathOf } from '../../core/present/graph/path';
import { run } from '../state/run.svelte';
import { selection } from '../state/selection.svelte';
import { workspace } from '../state/workspace.svelte';

const openedNow = (): string => `${workspace.mode} ${workspace.document.generation}`;

/** What is on the canvas, and where. Nothing here changes as messages flow. */
class Scene {
  /** Where items are while they are being dragged. */
  dragged: Lab['positions'] = $state.raw({});
  /** The item or edge whose text is being typed. */
  editing: ItemKey | undefined = $state();
  #running: Running = $state.raw({ topology: run.topology, lab: createLab() });
  #answered: string | undefined = $state();

  /** Differs for each lab that is opened. */
  readonly opened: string = $derived(openedNow());
  /** Whether the broker has told of this lab yet. Until then, the paths that policies make are missing. */
  readonly isComplete: boolean = $derived(this.#answered === this.opened || run.death !== undefined);
  readonly graph: Graph = $derived(this.graphOf(workspace.lab));
  readonly boxes: Boxes = $derived(boxesOf(this.graph, { ...workspace.lab.positions, ...this.dragged }));
  readonly isPlaced: boolean = $derived(this.boxes.size === this.graph.nodes.size);
  readonly #routesAtRest: Routes = $derived(routesOf(this.graph.edges, boxesOf(this.graph, workspace.lab.positions)));
  /** During a drag, only the edges of what is dragged look for a new way. */
  readonly routes: Routes = $derived.by(() => {
    const isDragged = (key: ItemKey): boolean => (this.graph.nodes.get(key)?.placeKey ?? key) in this.dragged;
    return routesOf(this.graph.edges, this.boxes, (from, to) =>
      isDragged(from) || isDragged(to) ? undefined : this.#routesAtRest.get(from)?.get(to),
    );
  });
  readonly labels = $derived(labelPlaces(this.graph.edges, this.routes, this.boxes));
  readonly bounds: Box = $derived(extentOf(this.boxes, this.routes));
  readonly selected: GraphNode[] = $derived(selection.keys.flatMap((key) => this.graph.nodes.get(key) ?? []));
  /** The items and edges that the selected message has passed. */
  readonly travelled: ReadonlySet<ItemKey> = $derived(
    pathOf(this.graph, run.story?.message.id === selection.messageId ? (run.story?.events ?? []) : []),
  );
  readonly #spotlit: ReadonlySet<ItemKey> = $derived(withEdgesAmong(this.graph, workspace.spotlight));

  constructor() {
    run.onUpdate(({ topology, reset, lab }) => {
      if (topology) this.#running = { topology, lab: workspace.lab };
      if (reset || lab) this.#answered = openedNow();
    });
  }

  graphOf(lab: Lab): Graph {
    return graphOf(lab, workspace.vhost, this.#running);
  }

  /** Whether a lesson is pointing at something else. */
  isDimmed(key: ItemKey): boolean {
    return (
      this.#spotlit.size > 0 && !this.#spotlit.has(key) && !this.travelled.has(key) && !selection.keys.includes(key)
    );
  }

  isSpotlit(key: ItemKey): boolean {
    return this.#spotlit.has(key);
  }
}

export const scene = new Scene();
