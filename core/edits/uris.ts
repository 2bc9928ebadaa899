import { type FieldValue, isList } from '../amqp/table';
import type { End } from '../broker/relays/plan';
import { type Place, parseUri, withHost, withVhost } from '../broker/relays/uri';
import { hostOfVhost, nodeAt, qualifiedVhost } from '../lab/brokers';
import { type Lab, vhostsOf } from '../lab/lab';
import { type Parameter, parametersOf, settingsOf } from '../lab/parameters';
import { change } from './outcome';

// Which of the lab's vhosts a URI names. `home` is the vhost of the shovel or the upstream that has the URI.

export type UriKey = 'src-uri' | 'dest-uri' | 'uri';

const URI_KEYS: readonly UriKey[] = ['src-uri', 'dest-uri', 'uri'];

/** One end of a shovel or a link. */
export interface LabEnd extends Pick<End, 'kind' | 'name'> {
  /** Its name in the lab, or the name that it would have. */
  vhost: string;
  /** Where the URI leads, if the lab has no such vhost. */
  missing?: Place;
}

/** The separate broker that a place is on; none for the lab's own cluster. */
export function brokerAt({ separateVhosts, nodes }: Lab, home: string, { host }: Place): string | undefined {
  if (host === '') return hostOfVhost(separateVhosts, home);
  return nodes.some(({ name }) => name === nodeAt(host)) ? undefined : host;
}

function vhostAt(lab: Lab, home: string, place: Place | undefined): string | undefined {
  if (!place) return undefined;
  const broker = brokerAt(lab, home, place);
  const names = broker === undefined ? [place.vhost] : [place.vhost, qualifiedVhost(place.vhost, broker)];
  return names.find((name) => vhostsOf(lab).includes(name) && hostOfVhost(lab.separateVhosts, name) === broker);
}

export function endIn(lab: Lab, home: string, { kind, name, places }: End): LabEnd | undefined {
  const vhost = places.map((place) => vhostAt(lab, home, place)).find((each) => each !== undefined);
  if (vhost !== undefined) return { kind, name, vhost };
  const [missing] = places;
  if (!missing) return undefined;
  const broker = brokerAt(lab, home, missing) ?? missing.host;
  const isTaken = vhostsOf(lab).includes(missing.vhost);
  return { kind, name, missing, vhost: isTaken ? qualifiedVhost(missing.vhost, broker) : missing.vhost };
}

/** An upstream's URI that names no vhost means its own, and a shovel's means `/`. */
const placeOf = ({ component, vhost }: Parameter, uri: string): Place | undefined =>
  parseUri(uri, component === 'shovel' ? '/' : vhost);

/** The URI by which a parameter reaches a vhost. It changes no more of `current` than it must. */
export function uriTo(lab: Lab, parameter: Parameter, vhost: string, current?: FieldValue): string {
  const leadsThere = (uri: string): boolean => vhostAt(lab, parameter.vhost, placeOf(parameter, uri)) === vhost;
  const broker = hostOfVhost(lab.separateVhosts, vhost);
  const isNear = broker === hostOfVhost(lab.separateVhosts, parameter.vhost);
  const host = isNear ? '' : (broker ?? lab.nodes[0]?.name.replace(nodeAt(''), '') ?? '');
  const suffix = qualifiedVhost('', broker ?? '');
  const names = vhost.endsWith(suffix) ? [vhost.slice(0, -suffix.length), vhost] : [vhost];
  const kept = typeof current === 'string' ? [current] : [];
  const moved = [...kept, withHost(kept[0] ?? 'amqp://', host)].flatMap((uri) =>
    names.map((name) => withVhost(uri, name)),
  );
  return [...kept, ...moved].find(leadsThere) ?? withVhost(`amqp://${host}`, vhost);
}

/** Keeps each URI aimed at its vhost, after an edit that has renamed that or moved it to another broker. */
export function followUris(before: Lab, after: Lab, renamed = (vhost: string): string => vhost): Lab {
  const olds = parametersOf(before.definitions);
  return change(after, ({ definitions }) => {
    for (const [index, parameter] of parametersOf(definitions).entries()) {
      const old = olds[index] ?? parameter;
      const follow = (uri: FieldValue): FieldValue => {
        const vhost = typeof uri === 'string' ? vhostAt(before, old.vhost, placeOf(old, uri)) : undefined;
        return vhost === undefined ? uri : uriTo(after, parameter, renamed(vhost), uri);
      };
      for (const key of URI_KEYS) {
        const uris = settingsOf(old)[key];
        if (uris === undefined) continue;
        parameter.value = { ...settingsOf(parameter), [key]: isList(uris) ? uris.map(follow) : follow(uris) };
      }
    }
  });
}
