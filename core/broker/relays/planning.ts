import { type FieldTable, isList } from '../../amqp/table';
import { type Parameter, linkName, settingsOf, shovelName } from '../../lab/parameters';
import { DEFAULT_EXCHANGE } from '../exchanges/exchange';
import { compilePattern } from '../policies/pattern';
import { type PolicyTarget, matchingPolicies } from '../policies/policy';
import { EXCHANGES } from '../policies/settings';
import { policyTargetOf } from '../queues/types';
import type { Vhost } from '../vhost';
import { type End, type RelayPlan, textIn } from './plan';
import { placesIn } from './uri';

type Upstream = readonly [name: string, settings: FieldTable];

const ofComponent = (vhost: Vhost, wanted: Parameter['component']): Parameter[] =>
  [...vhost.parameters.values()].filter(({ component }) => component === wanted);

export function shovelPlan(shovel: Parameter): RelayPlan {
  const { vhost, name } = shovel;
  const settings = settingsOf(shovel);
  function endAt(prefix: 'src' | 'dest'): End {
    const places = placesIn(settings[`${prefix}-uri`], '/');
    const queue = textIn(settings, `${prefix}-queue`);
    if (queue !== undefined) return { places, kind: 'queue', name: queue };
    return { places, kind: 'exchange', name: textIn(settings, `${prefix}-exchange`) };
  }
  const ends = { source: endAt('src'), destination: endAt('dest') };
  return { name: shovelName(vhost, name), kind: 'shovel', vhost, parameter: name, settings, ...ends };
}

/** The upstreams that a policy names. A set may override their settings. */
function upstreamsFor(vhost: Vhost, definition: FieldTable): Upstream[] {
  const all = ofComponent(vhost, 'federation-upstream').map((each): Upstream => [each.name, settingsOf(each)]);
  const set = textIn(definition, 'federation-upstream-set');
  const pattern = textIn(definition, 'federation-upstream-pattern');
  if (set === 'all') return all;
  if (set === undefined) {
    const matches = pattern === undefined ? undefined : compilePattern(pattern);
    const only = textIn(definition, 'federation-upstream');
    return all.filter(([name]) => (typeof matches === 'function' ? matches(name) : name === only));
  }
  const members = ofComponent(vhost, 'federation-upstream-set').find(({ name }) => name === set)?.value;
  return (isList(members) ? members : []).flatMap((member) =>
    all.filter(([name]) => name === member.upstream).map(([name, own]): Upstream => [name, { ...own, ...member }]),
  );
}

function federationPlans(vhost: Vhost, kind: End['kind'], name: string, target: PolicyTarget): RelayPlan[] {
  const [policy] = matchingPolicies(vhost, name, target);
  const here = { uri: '', host: '', vhost: vhost.name };
  return (policy ? upstreamsFor(vhost, policy.definition) : []).map(([upstream, settings]) => ({
    name: linkName(upstream, kind, vhost.name, name),
    kind: `federated-${kind}`,
    vhost: vhost.name,
    parameter: upstream,
    settings,
    source: { places: placesIn(settings.uri, vhost.name), kind, name: textIn(settings, kind) ?? name },
    destination: { places: [here], kind, name },
  }));
}

/** Every shovel and federation link that the vhost should have now. */
export function plansOf(vhost: Vhost): RelayPlan[] {
  const shovels = ofComponent(vhost, 'shovel').map(shovelPlan);
  if (ofComponent(vhost, 'federation-upstream').length === 0) return shovels;
  const exchanges = [...vhost.exchanges.values()].filter(
    ({ name, internal }) => name !== DEFAULT_EXCHANGE && !internal,
  );
  const queues = [...vhost.queues.values()].filter((queue) => queue.arguments['x-internal-purpose'] !== 'federation');
  return [
    ...shovels,
    ...exchanges.flatMap(({ name }) => federationPlans(vhost, 'exchange', name, EXCHANGES)),
    ...queues.flatMap(({ name, type }) => federationPlans(vhost, 'queue', name, policyTargetOf(type))),
  ];
}
