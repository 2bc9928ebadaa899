import type { Position } from '../../lab/lab';
import { centredOn } from '../geometry/boxes';
import { isSidePath, labelsSize } from '../geometry/bundles';
import type { Route } from '../geometry/curves';
import type { GraphEdge } from '../graph';
import { edgeText } from '../graph/faces';
import { widthOf } from './lettering';
import type { Pen } from './pen';
import { MONO, element, rect, text } from './svg';

const LABEL_PADDING = 7;
const LABEL_HEIGHT = 20;

function inkOf({ colours }: Pen, { kind }: GraphEdge): string {
  return kind === 'dead-letter' ? colours.bad : kind === 'alternate' ? colours.warn : colours['line-strong'];
}

export function drawLink(pen: Pen, edge: GraphEdge, { path, end }: Route): string {
  const ink = inkOf(pen, edge);
  const { x, y } = end;
  const dashes = edge.ghost ? '2 5' : isSidePath(edge) ? '6 5' : undefined;
  return (
    element('path', { d: path, fill: 'none', stroke: ink, 'stroke-width': 1.5, 'stroke-dasharray': dashes }) +
    element('path', { d: `M${x.toFixed(1)} ${y.toFixed(1)}l-8-4v8z`, fill: ink })
  );
}

export function drawLabel(pen: Pen, edge: GraphEdge, centre: Position): string {
  const { t, colours, lettering } = pen;
  const mono = isSidePath(edge) ? undefined : true;
  const width = labelsSize([edge]).width - 2 * LABEL_PADDING;
  const { lines, size } = lettering.fit(edgeText(t, edge) ?? '', { width, lineCount: 1, sizes: [12, 11, 10, 9], mono });
  const words = lines.join('');
  const box = centredOn(centre, { width: widthOf(words, size, mono) + 2 * LABEL_PADDING, height: LABEL_HEIGHT });
  return (
    rect(box, { rx: LABEL_HEIGHT / 2, fill: colours.surface, stroke: inkOf(pen, edge) }) +
    text(centre.x, centre.y + size / 3, words, {
      fill: mono ? colours.text : colours.muted,
      'font-family': mono && MONO,
      'font-size': size,
      'text-anchor': 'middle',
    })
  );
}
