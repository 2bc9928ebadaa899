import type { BindingDefinition, ExchangeDefinition, QueueDefinition } from '../../lab/definitions';
import type { Wording } from '../language';
import type { ConsumerPart, ProducerPart } from './clients';
import type { Code } from './layout';
import type { Words } from './names';
import type { Habits } from './omissions';
import type { Remark } from './text';

/** One vhost's declarations, as the language writes them. */
export interface Topology {
  words: Words;
  /** Set in a program that spans several vhosts. */
  vhost: string | undefined;
  remarks: Code;
  /** The exchanges, the queues and the bindings. */
  groups: readonly (readonly string[])[];
}

/** Where a program connects. */
export interface Address {
  /** Stands in for `AMQP_URL`. */
  defaultUrl: string;
  spansVhosts: boolean;
}

/** The parts of a program, for a dialect to put together. */
export interface Program extends Address {
  /** What it does, and where it connects. It holds none of the user's text. */
  about: Remark[];
  /** What has to be done to the broker first. */
  setup: Code;
  topologies: Topology[];
  clients: Code[];
  /** Consumers come first, so that they have their own queues before anything is published. */
  started: { consumers: Words[]; producers: Words[] };
}

/** One language with one client library. */
export interface Dialect {
  label: string;
  /** What the Export dialog says of it. */
  hint: Wording;
  fileName: string;
  indentation: string;
  /** The blank lines between two functions. */
  gap: number;
  habits: Habits;
  comments: (remarks: readonly Remark[]) => Code;
  exchange: (exchange: ExchangeDefinition) => string;
  queue: (queue: QueueDefinition) => string;
  binding: (binding: BindingDefinition) => string;
  /** Declarations that are shown without their program. */
  excerpt?: (groups: Topology['groups']) => Code;
  producer: (part: ProducerPart) => Code;
  consumer: (part: ConsumerPart) => Code;
  helpers: (address: Address) => Record<string, Code>;
  program: (program: Program) => Code;
}
