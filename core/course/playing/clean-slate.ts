// A design is judged, and not whatever the learner's experiments have left broken, stopped or waiting.
import { clientLinkViews, nodeViews } from '../../control/cluster-views';
import type { Lab } from '../../lab/lab';
import type { Run } from '../../run/run';
import type { Action } from '../schema/script';

/** Long enough for an election, as a queue without a leader cannot be purged. */
const RECOVERY_MS = 1000;

/** With only probes to carry, and only their faults to bear. */
export const silenced = (lab: Lab): Lab => ({
  ...lab,
  faults: [],
  clients: lab.clients.map((client) => (client.kind === 'producer' ? { ...client, shape: 'manual' } : client)),
});

export const mending = ({ world }: Run): Action[] => [
  { fault: { type: 'heal' } },
  ...clientLinkViews(world).map(({ client }): Action => ({ fault: { type: 'client-link', client } })),
  ...nodeViews(world).flatMap(({ name: node, alarms }): Action[] => [
    { node, do: 'thaw' },
    { node, do: 'start' },
    ...alarms.map((alarm): Action => ({ fault: { type: 'alarm', node, alarm, raised: false } })),
  ]),
  { wait: RECOVERY_MS },
];

export const clearing = ({ lab }: Run): Action[] => [
  ...lab.definitions.queues.map(({ vhost, name }) => ({ purge: name, vhost })),
  ...lab.clients.flatMap(({ name }): Action[] => [
    { client: name, do: 'resume' },
    { client: name, do: 'start' },
  ]),
];
