import { type Edge, type Node, Position } from '@xyflow/svelte';
import type { GraphEdge } from '../../../core/present/graph';
import { edgeText, nameOf, titleOf } from '../../../core/present/graph/faces';
import { inReadingOrder } from '../../../core/present/graph/outline';
import { t } from '../../state/settings.svelte';
import { faces } from '../faces.svelte';
import { scene } from '../scene.svelte';

// The scene, as Svelte Flow is told it.

interface Common {
  id: string;
  selected: boolean;
  ariaLabel: string;
  domAttributes: Record<`data-${string}`, string>;
}

const common = (key: string, ariaLabel: string): Common => ({
  id: key,
  selected: scene.chosen.has(key),
  ariaLabel,
  domAttributes: { 'data-key': key },
});

export const flowNodes = (): Node[] =>
  [...faces.graph.nodes.values()].sort(inReadingOrder).flatMap((node) => {
    const box = scene.boxes.get(node.key);
    if (!box) return [];
    const { x, y, width, height, portY, portInset } = box;
    // Told in advance, so that edges need not wait for anything to be measured.
    const handles = [
      { type: 'target' as const, position: Position.Left, x: portInset, y: portY },
      { type: 'source' as const, position: Position.Right, x: width - portInset, y: portY },
    ];
    const placed = { position: { x, y }, width, height, measured: { width, height }, handles };
    return { ...common(node.key, titleOf(t, node)), ...placed, type: 'item', data: { node } };
  });

/** Or the other edges on its trunk would cover it. */
const pickedOutLast = (a: GraphEdge, b: GraphEdge): number =>
  Number(scene.leadsToSelection(a)) - Number(scene.leadsToSelection(b));

export const flowEdges = (): Edge[] =>
  faces.graph.edges.toSorted(pickedOutLast).map((edge) => {
    const [from = '', to = ''] = [edge.from, edge.to]
      .flatMap((key) => scene.graph.nodes.get(key) ?? [])
      .map((node) => nameOf(t, node));
    const label = [t('canvas.edge.label', { from, to }), edgeText(t, edge)].filter(Boolean).join(': ');
    return { ...common(edge.key, label), type: 'link', source: edge.from, target: edge.to, data: { edge } };
  });
