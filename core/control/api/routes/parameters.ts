import type { Policy } from '../../../broker/policies/policy';
import type { Vhost } from '../../../broker/vhost';
import { clearParameter, policyFrom, setParameter } from '../../definitions/setting';
import { type ParameterInfo, globalParameterInfos, parameterInfos, policyInfo } from '../../info/parameters';
import {
  deleteGlobalParameter,
  deleteOperatorPolicy,
  deletePolicy,
  putGlobalParameter,
  putOperatorPolicy,
  putPolicy,
} from '../../parameters';
import { must } from '../../rejection';
import { bodyOf } from '../body';
import { administrators, members, openVhosts, policymakers } from '../guards';
import { list, one } from '../lists';
import { DONE, found, needed, saved } from '../replies';
import { type Guard, type Route, type Visit, param, vhostIn } from '../route';

interface PolicyKind {
  path: string;
  guard: Guard;
  of: (vhost: Vhost) => ReadonlyMap<string, Policy>;
  put: typeof putPolicy;
  remove: typeof deletePolicy;
}

function policyRoutes({ path, guard, of, put, remove }: PolicyKind): Route[] {
  const infos = (vhost: Vhost): object[] => Array.from(of(vhost).values(), (policy) => policyInfo(vhost, policy));
  function named(visit: Visit): [Vhost, Policy] {
    const vhost = found(vhostIn(visit));
    return [vhost, found(of(vhost).get(param(visit, 'name')))];
  }
  return [
    {
      path: `${path}/:vhost?`,
      guard: members,
      GET: (visit) => list(visit, openVhosts(visit).flatMap(infos), ['priority', 'vhost', 'name']),
    },
    {
      path: `${path}/:vhost/:name`,
      guard,
      GET: (visit) => one(visit, policyInfo(...named(visit))),
      PUT(visit) {
        const vhost = needed(vhostIn(visit), 'vhost');
        const policy = policyFrom(param(visit, 'name'), bodyOf(visit, 'pattern', 'definition'));
        const existed = of(vhost).has(policy.name);
        must(put(visit.world, vhost.name, policy));
        return saved(existed);
      },
      DELETE(visit) {
        const [vhost, policy] = named(visit);
        must(remove(visit.world, vhost.name, policy.name));
        return DONE;
      },
    },
  ];
}

/** Those that fit as much as the path names. */
const parameters = (visit: Visit): ParameterInfo[] =>
  openVhosts(visit)
    .flatMap(parameterInfos)
    .filter((each) =>
      (['component', 'name'] as const).every((key) => each[key] === (visit.params.get(key) ?? each[key])),
    );

/** What only an administrator may set by its own route is no freer as a parameter. */
const parameterSetters: Guard = (visit) =>
  visit.method !== 'GET' && ['operator_policy', 'vhost-limits'].includes(param(visit, 'component'))
    ? administrators(visit)
    : policymakers(visit);

const globalParameter = (visit: Visit): { name: string } | undefined =>
  globalParameterInfos(visit.world, visit.node).find(({ name }) => name === param(visit, 'name'));

export const PARAMETER_ROUTES: readonly Route[] = [
  ...policyRoutes({
    path: 'policies',
    guard: policymakers,
    of: (vhost) => vhost.policies,
    put: putPolicy,
    remove: deletePolicy,
  }),
  ...policyRoutes({
    path: 'operator-policies',
    guard: administrators,
    of: (vhost) => vhost.operatorPolicies,
    put: putOperatorPolicy,
    remove: deleteOperatorPolicy,
  }),
  { path: 'parameters/:component?/:vhost?', guard: policymakers, GET: (visit) => list(visit, parameters(visit)) },
  {
    path: 'parameters/:component/:vhost/:name',
    guard: parameterSetters,
    GET: (visit) => one(visit, found(parameters(visit)[0])),
    PUT(visit) {
      const vhost = needed(vhostIn(visit), 'vhost').name;
      const existed = parameters(visit).length > 0;
      const { value } = bodyOf(visit, 'value');
      const parameter = { vhost, component: param(visit, 'component'), name: param(visit, 'name'), value };
      setParameter(visit.world, parameter, visit.user.name);
      return saved(existed);
    },
    DELETE(visit) {
      clearParameter(visit.world, found(parameters(visit)[0]));
      return DONE;
    },
  },
  {
    path: 'global-parameters',
    guard: policymakers,
    GET: (visit) => list(visit, globalParameterInfos(visit.world, visit.node)),
  },
  {
    path: 'global-parameters/:name',
    guard: policymakers,
    GET: (visit) => one(visit, found(globalParameter(visit))),
    PUT(visit) {
      const existed = globalParameter(visit) !== undefined;
      must(putGlobalParameter(visit.world, param(visit, 'name'), bodyOf(visit, 'value').value));
      return saved(existed);
    },
    DELETE(visit) {
      must(deleteGlobalParameter(visit.world, found(globalParameter(visit)).name));
      return DONE;
    },
  },
];
