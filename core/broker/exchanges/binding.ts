import type { FieldTable, FieldValue } from '../../amqp/table';

export interface Binding {
  readonly source: string;
  readonly destination: string;
  readonly destinationType: 'queue' | 'exchange';
  readonly routingKey: string;
  readonly arguments: FieldTable;
  /** It is still listed, but no longer routes. */
  readonly isIdle?: true;
}

/** One word of a topic binding, and the words of the routing key that it stood against. */
export interface WordVerdict {
  readonly pattern: string;
  readonly words: readonly string[];
  /** `unreached` follows the first word that failed. */
  readonly result: 'match' | 'miss' | 'unreached';
}

/** One pair of a headers binding, and what the message had under that name. */
export interface HeaderVerdict {
  readonly name: string;
  readonly wanted: FieldValue;
  readonly actual?: FieldValue;
  readonly result: 'match' | 'differs' | 'type-differs' | 'missing' | 'ignored';
}

/** `hops` counts the federation links that a message has crossed. `been-there`: it came by the vhost that this one leads to. */
export interface HopReason {
  because: 'hops-left' | 'max-hops' | 'been-there';
  hops: number;
  maxHops: number;
}

/** What was hashed, the bucket that it fell in, and the buckets of this binding: `count` of them, from `first`. */
export interface HashReason {
  because: 'hashed';
  source: 'key' | 'header' | 'property';
  name: string;
  value: FieldValue | undefined;
  bucket: number;
  bucketCount: number;
  first: number;
  count: number;
}

/** A reason that the exchange type words itself. `values` fill the placeholders of its clause. */
export interface OwnReason {
  because: string;
  type: string;
  values: Readonly<Record<string, string | number>>;
}

type MatchReason =
  | OwnReason
  | HopReason
  | HashReason
  | { because: 'fanout' | 'queue-name' }
  | { because: 'key-equal' | 'key-differs' | 'case-differs' | 'wildcard-is-literal'; key: string }
  | {
      because: 'words-match' | 'word-differs' | 'partial-wildcard' | 'key-too-short' | 'key-too-long';
      key: string;
      words: readonly WordVerdict[];
      /** The words of the key that the pattern had no place for. */
      surplus: readonly string[];
    }
  | { because: 'headers'; needs: 'all' | 'any'; headers: readonly HeaderVerdict[] };

/** Why one binding did or did not take a message. */
export type Verdict = { readonly binding: Binding; readonly matched: boolean } & MatchReason;

/** One exchange that a message passed, with the bindings that it had at that moment. */
export interface Visit {
  readonly exchange: string;
  /** For a delayed exchange, the type that it routes as. */
  readonly type: string;
  /** Frozen and shared. For the default exchange, only the implicit bindings that matched. */
  readonly bindings: readonly Binding[];
  readonly matchedCount: number;
  /** The arguments of the exchange. */
  readonly table?: FieldTable;
  /** How the message came here; `from` is the exchange before this one. */
  readonly via: { by: 'publish' | 'dead-letter' | 'delay' } | { by: 'binding' | 'alternate'; from: string };
  /** The routing key, then the keys in the CC and BCC headers. */
  readonly routingKeys: readonly string[];
  /** The exchange holds the message for this long, and only then looks at its bindings. */
  readonly delayMs?: number;
}
