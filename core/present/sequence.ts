import type { FrameView, SequenceRow } from '../insight/sequence/views';
import { wordEvent } from './events';
import type { Translate } from './language';
import { type Line, headerLines, propertyLines, tableLines } from './message';
import { briefFields } from './methods';
import { type Phrase, plainText, wordClient } from './phrase';

export interface Lane {
  kind: 'client' | 'node';
  name: string;
}

/** What is sent from one lane to another. */
interface Arrow {
  from: number;
  to: number;
  name: string;
  detail: string;
  /** It is no AMQP method: it passes between nodes, or is a socket closing. */
  dashed: boolean;
  lost: boolean;
}

export type DrawnRow = { order: number; atMs: number; label: string } & ({ arrow: Arrow } | { note: Phrase });

/** Publishers stand left of the nodes and consumers right of them, as on the canvas. */
export function lanesOf(rows: readonly SequenceRow[], isConsumer: (client: string) => boolean): Lane[] {
  const frames = rows.flatMap((row) => ('frame' in row ? row.frame : []));
  const peers = rows.flatMap((row) =>
    'event' in row && row.event.type === 'signal' ? [row.event.node, row.event.to] : [],
  );
  const lanes = (kind: Lane['kind'], names: string[]): Lane[] =>
    [...new Set(names)].sort().map((name) => ({ kind, name }));
  const clients = lanes(
    'client',
    frames.map(({ client }) => client),
  );
  return [
    ...clients.filter(({ name }) => !isConsumer(name)),
    ...lanes('node', [...frames.map(({ node }) => node), ...peers]),
    ...clients.filter(({ name }) => isConsumer(name)),
  ];
}

export const wordMethod = (t: Translate, { method }: FrameView): string => method ?? t('views.sequence.hangUp');

export function drawRow(t: Translate, row: SequenceRow, lanes: readonly Lane[]): DrawnRow {
  const { order } = row;
  const laneOf = (kind: Lane['kind'], name: string): number =>
    lanes.findIndex((lane) => lane.kind === kind && lane.name === name);
  if ('frame' in row) {
    const { frame } = row;
    const { atMs, direction, lost, client, node } = frame;
    const [near, far] = [laneOf('client', client), laneOf('node', node)];
    const [from, to] = direction === 'toNode' ? [near, far] : [far, near];
    const arrow = {
      from,
      to,
      name: wordMethod(t, frame),
      detail: briefFields(frame.fields, frame.messageIds),
      dashed: !frame.method,
      lost,
    };
    const way = t(`views.sequence.${direction}`, { client: wordClient(client), node });
    return {
      order,
      atMs,
      arrow,
      label: `${way}: ${arrow.name} ${arrow.detail}${lost ? ` (${t('views.sequence.lost')})` : ''}`,
    };
  }
  const { event } = row;
  const { text } = wordEvent(t, event);
  const common = { order, atMs: event.atMs, label: plainText(text) };
  if (event.type !== 'signal') return { ...common, note: text };
  const detail = [event.messageId && `#${event.messageId}`, event.queue, event.index && `index=${event.index}`]
    .filter(Boolean)
    .join(' ');
  const [from, to] = [laneOf('node', event.node), laneOf('node', event.to)];
  return { ...common, arrow: { from, to, name: event.kind, detail, dashed: true, lost: false } };
}

/** Every field, and then the content header of the message that it carries. */
export function frameLines({ fields, content }: FrameView): Line[] {
  if (!content) return tableLines(fields);
  const headers = headerLines(content.properties).map((line) => ({ ...line, depth: line.depth + 1 }));
  return [
    ...tableLines({ ...fields, bodySize: content.bodyBytes }),
    ...propertyLines(content.properties),
    ...(headers.length > 0 ? [{ name: 'headers', value: '', depth: 0 }, ...headers] : []),
  ];
}
