import {
  type EditResult,
  type ItemKey,
  type ItemKind,
  type Lab,
  PREDECLARED_TYPES,
  type Position,
  addItem,
  adopt,
  connect,
  copyItems,
  exchangeKey,
  findParameter,
  forgetPlaces,
  inVhostAlone,
  itemKeysOf,
  linkOf,
  moveItems,
  parametersOf,
  pasteItems,
  removeItems,
} from '../../core';
import { SHAPES, boxesOf, centredOn } from '../../core/present/geometry/boxes';
import { graphOf } from '../../core/present/graph';
import { freeSpot, groupSpot, levelled, nextSpot } from '../../core/present/layout/spots';
import { removeWithCare } from '../cluster/removal.svelte';
import { notices } from '../state/notices.svelte';
import { run } from '../state/run.svelte';
import { selection } from '../state/selection.svelte';
import { t } from '../state/settings.svelte';
import { workspace } from '../state/workspace.svelte';
import { camera } from './camera.svelte';
import { focusOn } from './focus';
import { lens } from './lens.svelte';
import { ownerKey, withUpstreams } from './relays';
import { scene } from './scene.svelte';

const edit = (lab: Lab): void => workspace.document.edit(() => lab);

/** Whether the user can type another name, text or key for it. */
export function isEditable(key: string): boolean {
  const { lab } = workspace;
  if (findParameter(lab, ownerKey(key))) return true;
  return itemKeysOf(lab).includes(key) || scene.graph.edges.some((edge) => edge.key === key && edge.editable);
}

/** Makes the edit and selects what it made, or says why not. */
export function apply(result: EditResult): boolean {
  if ('problem' in result) {
    notices.show(t(`canvas.problem.${result.problem}`), 'error');
    return false;
  }
  notices.clear();
  edit(result.lab);
  selection.select([result.key]);
  return true;
}

/** What is added could be hidden at once, so all is shown first. A point in a part means nothing in the whole. */
export const inWholePicture = (at: Position | undefined): Position | undefined => (lens.remove() ? undefined : at);

export function add(kind: ItemKind, point?: Position): void {
  const at = inWholePicture(point);
  const { bounds, boxes, graph } = scene;
  const wanted = at ? centredOn(at, SHAPES[kind]) : nextSpot(kind, graph, boxes, camera.view);
  const spot = freeSpot(wanted, [...boxes.values()]);
  const added = addItem(workspace.lab, kind, workspace.vhost, spot);
  apply(added);
  // The cluster view has no place for these.
  if (kind === 'exchange' || kind === 'note') workspace.view = 'topology';
  if (!at) camera.reveal({ ...wanted, ...spot }, bounds);
  if (kind === 'note') scene.editing = added.key;
  else void focusOn(added.key);
}

export function link(from: ItemKey, to: ItemKey): void {
  const lab = [from, to].reduce((each, key) => adopt(each, run.topology.vhosts, key), workspace.lab);
  const result = connect(lab, ownerKey(from), ownerKey(to));
  apply(result);
  // It is what a beginner gets who means to bind the queue.
  if ('key' in result && linkOf(result.key)?.kind === 'dead-letter') notices.show(t('canvas.hint.deadLetter'));
}

export function move(places: Lab['positions'], gesture?: string): void {
  const { narrowed } = scene;
  if (narrowed) scene.narrowed = { ...narrowed, places: { ...narrowed.places, ...places } };
  else workspace.document.edit((lab) => moveItems(lab, Object.entries(scene.pin(places))), gesture);
}

/** Ends a drag. */
export function settle(places: Lab['positions']): void {
  const { graph, boxes } = scene;
  const [only, ...others] = [...graph.nodes.values()].filter(({ placeKey }) => placeKey in places);
  const place = only && others.length === 0 ? places[only.placeKey] : undefined;
  move(only && place ? { [only.placeKey]: levelled(graph, boxes, only.key, place) } : places);
}

export function removeSelected(): void {
  const { lab } = workspace;
  const keys = withUpstreams(selection.keys);
  const left = removeItems(lab, keys);
  if ((['definitions', 'clients', 'notes', 'nodes'] as const).every((part) => left[part] === lab[part])) {
    notices.show(t('canvas.problem.implied'), 'error');
    return;
  }
  removeWithCare(
    (present) => removeItems(present, keys),
    () => selection.clear(),
  );
}

/** The selected items as a lab of their own, if any of them is the lab's. */
export function copySelected(): Lab | undefined {
  const copy = copyItems(workspace.lab, selection.keys.map(ownerKey));
  return itemKeysOf(copy).length + parametersOf(copy.definitions).length > 0 ? copy : undefined;
}

/** Adds a copy or a pattern: around `point`, or else as near as there is room to where its own positions say. */
export function insert(group: Lab, point?: Position): void {
  const at = inWholePicture(point);
  const { bounds, boxes } = scene;
  const { lab, vhost } = workspace;
  const moved = inVhostAlone(group, vhost);
  const { area, offset } = groupSpot(boxesOf(graphOf(moved, vhost), moved.positions), boxes, at);
  // An exchange of the broker's own that is hidden now comes back with the group, not where it last was.
  const hidden = Array.from(PREDECLARED_TYPES.keys(), (name) => exchangeKey(vhost, name)).filter(
    (key) => !boxes.has(key),
  );
  const pasted = pasteItems(forgetPlaces(lab, hidden), moved, vhost, offset);
  edit(pasted.lab);
  selection.select(pasted.keys);
  camera.reveal(area, bounds);
  void focusOn(pasted.keys[0] ?? '');
}
