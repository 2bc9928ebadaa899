import type { FieldTable, FieldValue } from '../../amqp/table';
import type { SectionName } from '../../export/order';
import { isJsonObject } from '../json-values';
import { addBinding } from './entries/bindings';
import { addExchange } from './entries/exchanges';
import { Misshapen } from './entries/fault';
import type { Adder, ImportOptions } from './entries/importing';
import { addGlobalParameter, addParameter, addPolicy } from './entries/parameters';
import { addPermissions, addTopicPermissions } from './entries/permissions';
import { addQueue, countQueue } from './entries/queues';
import { addUser } from './entries/users';
import { addVhost } from './entries/vhosts';

/** One pass of RabbitMQ over a section of the file. */
export interface Stage {
  readonly section: SectionName;
  readonly add: Adder;
  /** Otherwise its entries are added side by side, so that one fault does not stop the others. */
  readonly inTurn?: true;
  /** Otherwise an entry that is not an object is passed over. */
  readonly objectsOnly?: true;
}

const needsVhost: Adder = (_importing, { vhost }) => {
  if (vhost === undefined) throw new Misshapen(['vhost'], 'string');
  return undefined;
};

const survey = (section: SectionName, add: Adder): Stage => ({ section, add, inTurn: true, objectsOnly: true });

const EXCHANGES: Stage = { section: 'exchanges', add: addExchange };
const POLICIES: Stage = { section: 'policies', add: addPolicy, inTurn: true };
const PARAMETERS: Stage = { section: 'parameters', add: addParameter, inTurn: true };
const QUEUES: Stage = { section: 'queues', add: addQueue };
const BINDINGS: Stage = { section: 'bindings', add: addBinding };

const INTO_CLUSTER: readonly Stage[] = [
  survey('queues', needsVhost),
  survey('exchanges', needsVhost),
  survey('bindings', needsVhost),
  { section: 'users', add: addUser },
  { section: 'vhosts', add: addVhost },
  survey('queues', countQueue),
  { section: 'permissions', add: addPermissions },
  EXCHANGES,
  { section: 'topic_permissions', add: addTopicPermissions },
  { section: 'global_parameters', add: addGlobalParameter, inTurn: true },
  POLICIES,
  PARAMETERS,
  QUEUES,
  BINDINGS,
];

const INTO_VHOST: readonly Stage[] = [survey('queues', countQueue), EXCHANGES, PARAMETERS, POLICIES, QUEUES, BINDINGS];

/** In RabbitMQ's order. */
export const stagesOf = ({ vhost }: ImportOptions): readonly Stage[] =>
  vhost === undefined ? INTO_CLUSTER : INTO_VHOST;

/** The entry, unless the stage passes over it. */
export function entryFor({ objectsOnly }: Stage, given: FieldValue): FieldTable | undefined {
  if (isJsonObject(given)) return given;
  if (objectsOnly) throw new Misshapen([], 'object');
  return undefined;
}
