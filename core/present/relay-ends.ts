import { SIDES, type Side } from '../broker/relays/plan';
import type { LiveRelay } from '../control/relay-views';
import type { LiveVhost } from '../control/views';
import { shovelEnd } from '../edits/shovels';
import { type LabEnd, brokerAt, endIn } from '../edits/uris';
import { type ItemKey, clientKey } from '../lab/keys';
import type { Lab } from '../lab/lab';
import { type Parameter, parameterKey, parametersOf, shovelName } from '../lab/parameters';

/** A shovel as the lab has it, a federation link as the broker runs it, or an upstream that has no link. */
export interface ShownRelay extends Partial<Record<Side, LabEnd>> {
  key: ItemKey;
  parameter: Parameter;
  /** The name that it runs under. */
  client?: string;
  live?: LiveRelay;
}

function shownOf(lab: Lab, parameter: Parameter, running: readonly LiveRelay[]): ShownRelay[] {
  const { component, vhost, name } = parameter;
  const key = parameterKey(parameter);
  const own = running.filter((each) => each.vhost === vhost && each.parameter === name);
  if (component === 'shovel') {
    const [source, destination] = SIDES.map((side) => shovelEnd(lab, parameter, side));
    const live = own.find(({ kind }) => kind === 'shovel');
    return [{ key, parameter, client: shovelName(vhost, name), live, source, destination }];
  }
  const links = own.filter(({ kind }) => kind !== 'shovel');
  if (links.length === 0) return [{ key, parameter }];
  return links.map((live) => {
    const [source, destination] = SIDES.map((side) => endIn(lab, vhost, live[side]));
    return { key: clientKey(live.name), parameter, client: live.name, live, source, destination };
  });
}

export const shownRelays = (lab: Lab, running: readonly LiveRelay[] = []): ShownRelay[] =>
  parametersOf(lab.definitions)
    .filter(({ component }) => component !== 'federation-upstream-set')
    .flatMap((parameter) => shownOf(lab, parameter, running));

export const touches = ({ parameter, source, destination }: ShownRelay, vhost: string): boolean =>
  [parameter, source, destination].some((each) => each?.vhost === vhost);

/** The name of the policy that has asked for a federation link. */
export function federatingPolicy({ live }: ShownRelay, vhosts: readonly LiveVhost[]): string | undefined {
  if (!live || live.kind === 'shovel') return undefined;
  const items = vhosts.find(({ name }) => name === live.vhost)?.[`${live.destination.kind}s`];
  return items?.find(({ name }) => name === live.destination.name)?.policies[0];
}

/** The vhosts that its URIs name and the lab lacks, each with the separate broker that it would be on. */
export const missingEnds = (
  lab: Lab,
  { parameter, source, destination }: ShownRelay,
): { uri: string; vhost: string; broker?: string }[] =>
  [source, destination].flatMap((end) =>
    end?.missing ? { uri: end.missing.uri, vhost: end.vhost, broker: brokerAt(lab, parameter.vhost, end.missing) } : [],
  );
