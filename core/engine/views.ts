import type { Close } from '../amqp/methods';
import type { Counts } from '../clients/state';
import type { LiveRelay, RelayView } from '../control/relay-views';
import type { ClientLinkView, LiveVhost, NodeView, PlacementView } from '../control/views';
import type { LessonSummary, LessonView, OwnReport } from '../course/views';
import type { RealCast, RealClientView } from '../gateway/views';
import type { PortsView } from '../gateway/ports';
import type { DeleteCause } from '../insight/events';
import type { EventView, Flight, LedgerView, Story } from '../insight/views';
import type { ItemKey } from '../lab/keys';
import type { Lab } from '../lab/lab';
import type { Holdup } from '../run/nodes';
import type { Reply } from './questions';
import type { TimeUpdate } from './time-views';

/** How many messages of a queue or a consumer are listed; counts are always exact. */
export const SHOWN_MESSAGES = 24;

export interface QueuedView {
  messageId: number;
  routingKey: string;
  enqueuedAtMs: number;
  expiresAtMs?: number;
  redelivered: boolean;
}

export interface QueueView {
  readyCount: number;
  unackedCount: number;
  consumerCount: number;
  keptLetterCount?: number | undefined;
  /** The head of the queue first. */
  ready: QueuedView[];
  unacked: QueuedView[];
}

export interface HeldView {
  messageId: number;
  routingKey: string;
  queue: string;
  deliveryTag: number;
  redelivered: boolean;
  /** Set if it came on a channel that is worked by hand, where only a method can settle it. */
  channel?: number;
}

export interface ClientView {
  status: 'connecting' | 'running' | 'paused' | 'stopped' | 'crashed' | 'disconnected';
  /** What the broker last closed its channel or connection with, until it is connected again. */
  error?: Pick<Close, 'replyCode' | 'replyText'>;
  /** The node that it is connected to, or is trying. */
  node?: string;
  /** It has waited for an answer for longer than a sound start takes, or is trying to connect again. */
  stalled?: true;
  /** While it is disconnected: the one node that it knows, if that is out of action and others run. */
  onlyNode?: string;
  /** The reason that came with `connection.blocked`. */
  blocked?: string;
  /** The server-named queue that it declared. */
  ownQueue?: string;
  counts: Counts;
  unconfirmedCount: number;
  uncommittedCount: number;
  /** What a producer has made and could not publish yet. */
  unsentCount: number;
  /** Those, and the ones that its outbox may send again. */
  storedCount: number;
  /** An RPC client's calls that wait for a reply. */
  openCallCount: number;
  heldCount: number;
  /** The oldest first, which is the one being worked on. */
  held: HeldView[];
  /** While the client is paused, progress stands at `pausedAtMs`. */
  work?: { startedAtMs: number; endsAtMs: number; pausedAtMs?: number };
}

/** Why the broker lacks something that the lab has. `reason` is RabbitMQ's own text. */
export type Absence =
  { why: 'refused'; reason: string } | { why: 'deleted'; cause: DeleteCause } | { why: 'unbound' } | { why: Holdup };

export interface Topology {
  vhosts: LiveVhost[];
  /** Shovels and federation links. */
  relays?: LiveRelay[];
  /** What clients read on channels that are worked by hand. */
  handLinks?: { queue: ItemKey; client: ItemKey }[];
  /** Exchanges, queues, bindings and policies. */
  absent: Record<ItemKey, Absence>;
  holdup?: Holdup;
}

export interface PlaybackView {
  playing: boolean;
  speed: number;
}

/** One batch of changes. A part that is left out has not changed. All of it is JSON. */
export interface Update extends TimeUpdate {
  nowMs: number;
  playback: PlaybackView;
  /** It is this engine's first, so whatever an earlier one was told is gone. */
  isFirst?: true;
  /** Another run is showing, or an earlier moment: forget the events, flights, queues and clients so far. */
  reset?: true;
  /** Sent when the engine itself changed the lab, as a lesson or another branch does. */
  lab?: Lab;
  /** It was a call of the management API or of rabbitmqctl that changed it. */
  amended?: true;
  topology?: Topology;
  nodes?: NodeView[];
  clientLinks?: ClientLinkView[];
  /** `null` for one that is gone. */
  queues?: Record<ItemKey, QueueView | null>;
  placements?: Record<ItemKey, PlacementView | null>;
  clients?: Record<ItemKey, ClientView | null>;
  relays?: Record<ItemKey, RelayView | null>;
  realCast?: RealCast;
  realClients?: Record<ItemKey, RealClientView | null>;
  /** New since the last update. Under load they are some of more: `thinned` says so of flights, `sampled` of events. */
  flights?: Flight[];
  events?: EventView[];
  sampled?: true;
  thinned?: true;
  /** It is playing, but nothing is left to happen. The next update comes when that changes. */
  resting?: true;
  /** The engine has paused itself, as the backlog is over `MAX_BACKLOG`. */
  overfull?: true;
  ledger?: LedgerView;
  /** Of the message that is followed; `null` for none, or when nothing is left of it in the trace. */
  story?: Story | null;
  /** The host adds it, as it has the sockets. */
  ports?: PortsView;
  lessons?: LessonSummary[];
  ownReports?: OwnReport[] | null;
  lesson?: LessonView | null;
  /** To a question. An update that carries one carries no changes. */
  reply?: Reply;
}
