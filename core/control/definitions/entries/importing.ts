import type { FieldTable, FieldValue } from '../../../amqp/table';
import type { Vhost } from '../../../broker/vhost';
import type { ItemKey } from '../../../lab/keys';
import type { World } from '../../../world';
import { managementNode } from '../../info/nodes';
import { Fault, isTextOrAtom } from './fault';

export interface ImportOptions {
  /** Everything goes into this vhost, and users and vhosts are passed over. */
  vhost?: string;
  /** The user who gets permissions on new vhosts. */
  user?: string;
}

export interface Importing extends ImportOptions {
  readonly world: World;
  readonly file: FieldTable;
  /** By vhost, what stands for the names of the exchanges that have none. RabbitMQ makes them, and Warren cannot. */
  readonly nameless: Map<string, Set<FieldValue | undefined>>;
  /** The exchanges of the type `x-local-random`, which Warren knows only by what may be bound to them. */
  readonly localRandom: Set<ItemKey>;
  /** The vhosts whose default is no type of queue, with the word that they have for one. */
  readonly badDefaults: Map<string, string>;
}

/** Why an entry that is not refused is not made either. */
export type Omission = { because: 'reserved-name' | 'exists' } | { because: 'not-made'; reason: string };

/** Throws a `Fault` if RabbitMQ refuses the entry. */
export type Adder = (importing: Importing, entry: FieldTable) => Omission | undefined;

export const vhostNameOf = ({ vhost }: ImportOptions, entry: FieldTable): FieldValue | undefined =>
  vhost ?? entry.vhost;

export function findVhost({ world }: Importing, name: FieldValue | undefined): Vhost | undefined {
  return typeof name === 'string' ? managementNode(world).metadata.vhosts.get(name) : undefined;
}

function noSuchVhost(name: FieldValue | undefined): Fault {
  const expected = typeof name === 'string' ? undefined : 'string';
  if (!isTextOrAtom(name)) return new Fault('function_clause', ['vhost'], expected);
  const reason =
    name === undefined
      ? 'Virtual host does not exist and is not specified in definitions file.'
      : `Please create virtual host "${name}" prior to importing definitions.`;
  return new Fault(reason, ['vhost'], expected);
}

export function vhostFor(importing: Importing, entry: FieldTable): Vhost {
  const name = vhostNameOf(importing, entry);
  const vhost = findVhost(importing, name);
  if (!vhost) throw noSuchVhost(name);
  return vhost;
}

export const usersOf = ({ world }: Importing): ReadonlyMap<string, unknown> => managementNode(world).metadata.users;
