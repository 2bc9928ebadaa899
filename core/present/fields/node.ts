import { ALARMS } from '../../lab/cluster';
import type { Lab } from '../../lab/lab';
import { type Field, type Section, oneOf, when } from './field';

const USUAL_LIMIT = { messages: 20, alarm: 'memory' };

/** The settings of the lab's node at this index. Their paths start at the lab. */
export function nodeSection({ nodes }: Lab, index: number): Section {
  const path = ['nodes', index, 'backlogLimit'];
  return {
    title: 'cluster.node.limit',
    fields: [
      { id: 'backlogLimit', path, control: { kind: 'flag', on: USUAL_LIMIT } },
      ...when<Field>(
        nodes[index]?.backlogLimit !== undefined,
        { id: 'backlogMessages', path: [...path, 'messages'], control: { kind: 'number' } },
        { id: 'backlogAlarm', path: [...path, 'alarm'], control: oneOf(ALARMS) },
      ),
    ],
  };
}
