import { nodeAt } from './brokers';
import type { Fault } from './cluster';
import type { Lab } from './lab';
import { type Parameter, parametersOf, shovelName } from './parameters';

// Faults and clients name what they are aimed at, and the lab may lack it.

/** Whether a client of that name is this shovel, or one of this upstream's links. */
export const runsAs = ({ component, name, vhost }: Parameter, client: string): boolean =>
  component === 'shovel'
    ? client === shovelName(vhost, name)
    : client.startsWith(`${name} → `) && client.endsWith(`@${vhost}`);

/** Those of the cluster, and then those of the separate brokers. */
export const nodeNamesOf = ({ nodes, separateVhosts }: Lab): string[] => [
  ...new Set([...nodes.map(({ name }) => name), ...separateVhosts.map(({ host }) => nodeAt(host))]),
];

function clientTest({ clients, definitions }: Lab): (name: string) => boolean {
  const [names, parameters] = [new Set(clients.map(({ name }) => name)), parametersOf(definitions)];
  return (name) => names.has(name) || parameters.some((each) => runsAs(each, name));
}

export const hasClient = (lab: Lab, name: string): boolean => clientTest(lab)(name);

export function targetsOf(fault: Fault): readonly string[] {
  if ('nodes' in fault) return fault.nodes;
  return 'node' in fault ? [fault.node] : 'client' in fault ? [fault.client] : [];
}

/** Gives the targets of any fault that this lab lacks. */
export function targetsMissingFrom(lab: Lab): (fault: Fault) => string[] {
  const [isClient, nodes] = [clientTest(lab), nodeNamesOf(lab)];
  return (fault) => targetsOf(fault).filter((name) => !('client' in fault ? isClient(name) : nodes.includes(name)));
}
