import type { EventOf, EventType, TraceEvent } from '../insight/events';
import { eventsAfter } from '../insight/trace';
import type { Client, Consumer, Draft, Producer } from '../lab/clients';
import { type Lab, TEACHING_PACE_MS } from '../lab/lab';
import { carefulConsumer, carefulProducer } from '../life/careful';
import type { Input } from '../run/inputs';
import { advanceTo, applyInput, createRun } from '../run/run';
import type { JournalEntry } from '../run/state';
import type { Way } from './ways';

/** What Show me plays: a copy of the lab in which only the clients that matter run. */
export interface Demo {
  lab: Lab;
  journal?: JournalEntry[];
  forMs: number;
  /** The event at which the failure can be seen, if it happened. */
  find: (events: readonly TraceEvent[]) => TraceEvent | undefined;
}

const SENDER = 'show-me-sender';
export const READER = 'show-me-reader';
/** When a demo first publishes. At its pace the message is in its queue a second later. */
export const START_MS = 1000;

/** The cast takes the place of the lab's clients of the same names. The others stay on the canvas, and stopped. */
export function staged(lab: Lab, ...cast: Client[]): Lab {
  const names = new Set(cast.map(({ name }) => name));
  const resting = lab.clients.filter(({ name }) => !names.has(name)).map((client) => ({ ...client, autostart: false }));
  const clients = [...resting, ...cast.map((client) => ({ ...client, autostart: true }))];
  return { ...lab, paceMs: TEACHING_PACE_MS, faults: [], clients };
}

export const sender = (vhost: string, { exchange, key, headers }: Way, fields: Partial<Producer> = {}): Producer =>
  carefulProducer(SENDER, { vhost, targets: [{ exchange }], keys: [{ key }], headers, shape: 'manual', ...fields });

export const reader = (vhost: string, queue: string, fields: Partial<Consumer> = {}): Consumer =>
  carefulConsumer(READER, { vhost, queues: [queue], jitter: 0, ...fields });

/** The lab's own consumer, as it is in that lab, working unattended. */
export const consumerIn = (lab: Lab, name: string, fields: Partial<Consumer> = {}): Consumer[] =>
  lab.clients.flatMap((client) =>
    client.kind === 'consumer' && client.name === name ? [{ ...client, byHand: false, jitter: 0, ...fields }] : [],
  );

/** The lab's own producer, as it is in that lab, publishing only when told to. */
export const producerIn = (lab: Lab, name: string, fields: Partial<Producer> = {}): Producer[] =>
  lab.clients.flatMap((client) =>
    client.kind === 'producer' && client.name === name ? [{ ...client, shape: 'manual' as const, ...fields }] : [],
  );

export const at = (atMs: number, ...inputs: Input[]): JournalEntry[] => inputs.map((input) => ({ atMs, input }));

export const publish = (count = 1, draft?: Draft, client = SENDER): Input => ({
  type: 'publish',
  client,
  count,
  draft,
});

export const ofType = <Type extends EventType>(events: readonly TraceEvent[], ...types: Type[]): EventOf<Type>[] =>
  events.filter((event): event is EventOf<Type> => types.some((type) => type === event.type));

type QueueEventType = 'enqueued' | 'delivered' | 'dropped' | 'dead-lettered';

export const inQueue = <Type extends QueueEventType>(
  events: readonly TraceEvent[],
  queue: string,
  ...types: Type[]
): EventOf<Type>[] => ofType(events, ...types).filter((event) => 'queue' in event && event.queue === queue);

/** Plays it to its end, and gives the event at which its failure can be seen. */
export function playDemo({ lab, journal = [], forMs, find }: Demo, vhost: string): TraceEvent | undefined {
  const run = createRun(lab, { watched: false });
  for (const { atMs, input } of journal) {
    advanceTo(run, atMs);
    applyInput(run, input);
  }
  advanceTo(run, forMs);
  return find([...eventsAfter(run.world.trace, 0)].filter((event) => !('vhost' in event) || event.vhost === vhost));
}
