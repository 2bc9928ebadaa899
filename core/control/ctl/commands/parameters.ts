import { parameterSchema } from '../../../lab/parameters';
import { clearParameter, setParameter } from '../../definitions/setting';
import { type ParameterInfo, globalParameterInfos, parameterInfos } from '../../info/parameters';
import { deleteGlobalParameter, putGlobalParameter } from '../../parameters';
import { sortedJson } from '../cells';
import { type Job, NO_HEADERS, TIMEOUT, VHOST, command, wholeList } from '../command';
import { must, mustGoThrough, noParameter } from '../failures';
import { jsonIn } from '../json';
import { findVhost, vhostOf } from '../lookups';

const COMPONENTS = parameterSchema.shape.component.options;
export function findParameter(job: Job, component: string, name: string): ParameterInfo | undefined {
  const vhost = findVhost(job);
  return vhost && parameterInfos(vhost).find((each) => each.component === component && each.name === name);
}

function set(job: Job, component: string, name: string, text: string): void {
  const value = jsonIn(text);
  mustGoThrough(() => setParameter(job.world, { vhost: vhostOf(job).name, component, name, value }));
}

function clear(job: Job, component: string, name: string): void {
  const parameter = findParameter(job, component, name);
  if (!parameter) throw noParameter();
  mustGoThrough(() => clearParameter(job.world, parameter));
}

export const parameters = {
  list_parameters: command({
    usage: `${VHOST} ${NO_HEADERS} ${TIMEOUT}`,
    banner: ({ vhost }) => `Listing runtime parameters for vhost "${vhost}" ...`,
    run(job) {
      const listed = parameterInfos(vhostOf(job)).filter(({ component }) => component !== 'operator_policy');
      return wholeList(listed.map(({ component, name, value }) => ({ component, name, value: sortedJson(value) })));
    },
  }),
  set_parameter: command({
    usage: `${VHOST} <component_name> <name> <value>`,
    words: [COMPONENTS, 'text', 'text'],
    changes: 'definitions',
    banner: ({ vhost }, component, name, value) =>
      `Setting runtime parameter "${name}" for component "${component}" to "${value}" in vhost "${vhost}" ...`,
    act: set,
  }),
  clear_parameter: command({
    usage: `${VHOST} <component_name> <name>`,
    words: [COMPONENTS, 'parameter'],
    changes: 'definitions',
    banner: ({ vhost }, component, name) =>
      `Clearing runtime parameter "${name}" for component "${component}" on vhost "${vhost}" ...`,
    act: clear,
  }),
  list_global_parameters: command({
    usage: `${NO_HEADERS} ${TIMEOUT}`,
    banner: () => 'Listing global runtime parameters ...',
    run: ({ world, node }) => ({
      rows: globalParameterInfos(world, node).map(({ name, value }) => ({ name, value: sortedJson(value) })),
    }),
  }),
  set_global_parameter: command({
    usage: '<name> <value>',
    words: ['text', 'text'],
    changes: 'definitions',
    banner: (_, name, value) => `Setting global runtime parameter "${name}" to "${value}" ...`,
    act: ({ world }, name, value) => must(putGlobalParameter(world, name, jsonIn(value))),
  }),
  clear_global_parameter: command({
    usage: '<name>',
    words: ['text'],
    changes: 'definitions',
    banner: (_, name) => `Clearing global runtime parameter "${name}" ...`,
    act({ world, node }, name) {
      if (!node.metadata.globalParameters.has(name)) throw noParameter();
      must(deleteGlobalParameter(world, name));
    },
  }),
};
