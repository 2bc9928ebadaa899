import { type ItemKey, type Lab, type Position, createLab } from '../../core';
import { type Box, type Boxes, boxesOf } from '../../core/present/geometry/boxes';
import { isLarge } from '../../core/present/geometry/trunks';
import { labelPlaces } from '../../core/present/geometry/labels';
import { type Routes, extentOf, routesOf } from '../../core/present/geometry/routes';
import {
  type Graph,
  type GraphEdge,
  type GraphNode,
  type Running,
  graphOf,
  withEdgesAmong,
} from '../../core/present/graph';
import { type Lens, seenThrough } from '../../core/present/graph/lens';
import { pathOf, trialPathOf } from '../../core/present/graph/path';
import { lastingPlaces } from '../../core/present/layout/drifting';
import { excursion } from '../state/excursion.svelte';
import { run } from '../state/run.svelte';
import { selection } from '../state/selection.svelte';
import { t } from '../state/settings.svelte';
import { trial } from '../state/trial.svelte';
import { workspace } from '../state/workspace.svelte';

const openedNow = (): string => `${workspace.mode} ${excursion.title ?? ''} ${workspace.document.generation}`;

const NO_DRIFT = { places: {}, graph: { nodes: new Map(), edges: [] } };

const keysOf = ({ nodes, edges }: Graph): Set<ItemKey> => new Set([...nodes.keys(), ...edges.map(({ key }) => key)]);

function partition(places: Lab['positions'], isFirst: (key: ItemKey) => boolean): [Lab['positions'], Lab['positions']] {
  const those = (wanted: boolean): Lab['positions'] =>
    Object.fromEntries(Object.entries(places).filter(([key]) => isFirst(key) === wanted));
  return [those(true), those(false)];
}

/** Gives the last lab again if only its positions have changed, so that a move does not make a large graph anew. */
function ignoringMoves(): (lab: Lab) => Lab {
  let last = createLab();
  return (lab) => {
    const parts = Object.keys({ ...last, ...lab }) as (keyof Lab)[];
    if (parts.some((part) => part !== 'positions' && lab[part] !== last[part])) last = lab;
    return last;
  };
}

/** What is on the canvas, and where. Nothing here changes as messages flow. */
class Scene {
  /** Where items are while they are being dragged. */
  dragged: Lab['positions'] = $state.raw({});
  /** Where foreign items were put for want of a place in the lab, and the graph that they were put in. */
  #drift: { places: Lab['positions']; graph: Graph } = $state.raw(NO_DRIFT);
  /** Where the user has put what belongs to a connection. */
  #pinned: Lab['positions'] = $state.raw({});
  /** While only a part is shown: which, and where its items are. They are given places of their own, close together. */
  narrowed: { lens: Lens; places: Lab['positions'] } | undefined = $state.raw();
  /** The item or edge whose text is being typed. */
  editing: ItemKey | undefined = $state();
  #running: Running = $state.raw({ topology: run.topology, lab: createLab() });
  readonly #unlessMoved = ignoringMoves();
  #answered: string | undefined = $state();

  /** Differs for each lab that is opened. */
  readonly opened: string = $derived(openedNow());
  /** Whether the broker has told of this lab yet. Until then, the paths that policies make are missing. */
  readonly isComplete: boolean = $derived(this.#answered === this.opened || run.death !== undefined);
  readonly #drawnLab: Lab = $derived(this.#unlessMoved(workspace.lab));
  readonly graph: Graph = $derived(this.graphOf(this.#drawnLab));
  readonly #lens: Lens | undefined = $derived(this.narrowed?.lens);
  /** The part of the graph that is drawn. The boxes, routes and labels are of this. */
  readonly shown: Graph = $derived(this.#lens ? seenThrough(t, this.graph, this.#lens) : this.graph);
  readonly #shownKeys: ReadonlySet<ItemKey> = $derived(keysOf(this.shown));
  readonly #allKeys: ReadonlySet<ItemKey> = $derived(keysOf(this.graph));
  readonly isLarge: boolean = $derived(isLarge(this.shown.nodes.size, this.shown.edges));
  readonly positions: Lab['positions'] = $derived({
    ...this.#drift.places,
    ...this.#pinned,
    ...workspace.lab.positions,
  });
  /** Without the places that the graph has outgrown. Those serve only until better ones are found. */
  readonly lastingPositions: Lab['positions'] = $derived({
    ...lastingPlaces(this.#drift.places, this.#drift.graph, this.graph),
    ...this.#pinned,
    ...workspace.lab.positions,
  });
  readonly #boxesAtRest: Boxes = $derived(boxesOf(this.shown, this.narrowed?.places ?? this.positions));
  readonly #isDragging: boolean = $derived(Object.keys(this.dragged).length > 0);
  readonly #draggedBoxes: Boxes = $derived(boxesOf(this.shown, this.dragged));
  readonly boxes: Boxes = $derived(
    this.#isDragging ? new Map([...this.#boxesAtRest, ...this.#draggedBoxes]) : this.#boxesAtRest,
  );
  readonly isPlaced: boolean = $derived(this.boxes.size === this.shown.nodes.size);
  readonly #routesAtRest: Routes = $derived(routesOf(this.shown.edges, this.#boxesAtRest));
  /** During a drag, only the edges of what is dragged look for a new way. */
  readonly routes: Routes = $derived.by(() => {
    const [dragged, atRest] = [this.#draggedBoxes, this.#routesAtRest];
    if (!this.#isDragging) return atRest;
    return routesOf(this.shown.edges, this.boxes, (from, to) =>
      dragged.has(from) || dragged.has(to) ? undefined : atRest.get(from)?.get(to),
    );
  });
  readonly labels: ReadonlyMap<ItemKey, Position> = $derived(labelPlaces(this.shown.edges, this.routes, this.boxes));
  readonly bounds: Box = $derived(extentOf(this.#boxesAtRest, this.#routesAtRest));
  readonly chosen: ReadonlySet<ItemKey> = $derived(new Set(selection.keys));
  readonly selected: GraphNode[] = $derived(selection.keys.flatMap((key) => this.graph.nodes.get(key) ?? []));
  /** The items and edges that the selected message has passed, or that a key which is being tried would. */
  readonly travelled: ReadonlySet<ItemKey> = $derived(
    trial.shown
      ? trialPathOf(this.graph, workspace.vhost, trial.shown)
      : pathOf(this.graph, run.story?.message.id === selection.messageId ? (run.story?.events ?? []) : []),
  );
  readonly #spotlit: ReadonlySet<ItemKey> = $derived(withEdgesAmong(this.graph, workspace.spotlight));

  constructor() {
    run.onUpdate(({ topology, reset, lab, isFirst }) => {
      if (topology) this.#running = { topology, lab: workspace.lab };
      // An engine's first word is of its own empty lab, however much has been sent to it.
      if (isFirst || (!reset && !lab)) return;
      if (this.#answered !== openedNow()) [this.#pinned, this.#drift] = [{}, NO_DRIFT];
      this.#answered = openedNow();
    });
  }

  /** Keeps the places that were found for foreign items, and gives the rest, which are the lab's to keep. */
  drift(graph: Graph, found: Lab['positions']): Lab['positions'] {
    const [places, rest] = partition(found, (key) => graph.nodes.get(key)?.foreign !== undefined);
    this.#drift = { graph, places: { ...lastingPlaces(this.#drift.places, this.#drift.graph, graph), ...places } };
    return rest;
  }

  /** The same for places that the user chose. Only a connection's are kept from the lab. */
  pin(chosen: Lab['positions']): Lab['positions'] {
    const [places, rest] = partition(chosen, (key) => this.graph.nodes.get(key)?.foreign === 'connection');
    this.#pinned = { ...this.#pinned, ...places };
    return rest;
  }

  graphOf(lab: Lab): Graph {
    return graphOf(lab, workspace.vhost, { ...this.#running, real: run.realCast });
  }

  /** Whether it is in the graph, and left out by the focus or the filter. */
  hides(key: ItemKey): boolean {
    return this.narrowed !== undefined && this.#allKeys.has(key) && !this.#shownKeys.has(key);
  }

  /** In a large picture, edges share their trunks, so those of a selected item are picked out. */
  leadsToSelection({ from, to }: GraphEdge): boolean {
    return this.isLarge && (this.chosen.has(from) || this.chosen.has(to));
  }

  /** Whether a lesson, or a key that is being tried, is pointing at something else. */
  isDimmed(key: ItemKey): boolean {
    return (
      (this.#spotlit.size > 0 || trial.shown !== undefined) &&
      !this.#spotlit.has(key) &&
      !this.travelled.has(key) &&
      !this.chosen.has(key)
    );
  }

  isSpotlit(key: ItemKey): boolean {
    return this.#spotlit.has(key);
  }
}

export const scene = new Scene();
