import { textIn } from '../../../broker/relays/plan';
import { END_KEYS } from '../../../broker/relays/shovel';
import type { Relay } from '../../../broker/relays/state';
import type { RelayTrouble } from '../../../insight/relay-events';
import { clearParameter } from '../../definitions/setting';
import { relaysIn, remainingOf } from '../../info/relays';
import { knownVhosts, monitors, policymakers } from '../guards';
import { list, one } from '../lists';
import { DONE, found } from '../replies';
import { type Route, type Visit, param } from '../route';

const relaysOf = (visit: Visit, kind: 'shovel' | 'link'): Relay[] =>
  relaysIn(visit.world, new Set(knownVhosts(visit).map(({ name }) => name)), kind);

function uriOf({ plan: { settings } }: Relay, key: string): string | undefined {
  const [uri] = [settings[key]].flat();
  return typeof uri === 'string' ? uri.replace(/\/\/[^/]*@/, '//') : undefined;
}

const troubleText = (trouble: RelayTrouble): string => (trouble.why === 'closed' ? trouble.replyText : trouble.why);

function shovelStatus(relay: Relay): object {
  const { plan, status, home, session } = relay;
  const about = { node: home?.node, name: plan.parameter, vhost: plan.vhost, type: 'dynamic' };
  if (status.state === 'down') return { ...about, state: 'terminated', reason: troubleText(status.trouble) };
  if (!session || status.state !== 'running') return { ...about, state: 'starting' };
  const remaining = remainingOf(relay);
  return {
    ...about,
    state: 'running',
    blocked_status: 'running',
    src_protocol: 'amqp091',
    dest_protocol: 'amqp091',
    src_uri: uriOf(relay, 'src-uri'),
    dest_uri: uriOf(relay, 'dest-uri'),
    ...Object.fromEntries(END_KEYS.map((key) => [key.replaceAll('-', '_'), textIn(plan.settings, key)])),
    forwarded: relay.forwardedCount,
    pending: 0,
    remaining,
    remaining_unacked: remaining,
  };
}

function linkStatus(relay: Relay): object {
  const { plan, status, home } = relay;
  const type = plan.kind === 'federated-queue' ? 'queue' : 'exchange';
  return {
    node: home?.node,
    vhost: plan.vhost,
    type,
    [type]: plan.destination.name,
    [`upstream_${type}`]: plan.source.name,
    upstream: plan.parameter,
    uri: uriOf(relay, 'uri'),
    ...(status.state === 'down' ? { status: 'error', error: troubleText(status.trouble) } : { status: status.state }),
  };
}

const namedShovel = (visit: Visit): Relay =>
  found(relaysOf(visit, 'shovel').find(({ plan }) => plan.parameter === param(visit, 'name')));

export const RELAY_ROUTES: readonly Route[] = [
  {
    path: 'shovels/:vhost?',
    guard: monitors,
    GET: (visit) => list(visit, relaysOf(visit, 'shovel').map(shovelStatus)),
  },
  {
    path: 'shovels/vhost/:vhost/:name',
    guard: (visit) => (visit.method === 'GET' ? monitors(visit) : policymakers(visit)),
    GET: (visit) => one(visit, shovelStatus(namedShovel(visit))),
    DELETE(visit) {
      const { vhost, parameter: name, settings: value } = namedShovel(visit).plan;
      clearParameter(visit.world, { vhost, component: 'shovel', name, value });
      return DONE;
    },
  },
  {
    path: 'federation-links/:vhost?',
    guard: monitors,
    GET: (visit) => list(visit, relaysOf(visit, 'link').map(linkStatus)),
  },
];
