import { clientLinkViews, nodeViews, placementViews } from '../control/cluster-views';
import { relayViews } from '../control/relay-views';
import { eventView } from '../insight/event-view';
import { flightsOf } from '../insight/flights';
import { ledgerView } from '../insight/ledger-state';
import { bareStory, continueStory } from '../insight/story';
import { eventsAfter, lastEventId } from '../insight/trace';
import type { Story } from '../insight/views';
import type { ItemKey } from '../lab/keys';
import type { Run } from '../run/run';
import { takenCount } from '../sim/agenda';
import { isSame } from '../sim/same';
import { clientViews, findShown, queueViews } from './items';
import { topologyOf } from './topology';
import type { Topology, Update } from './views';

/** Of the events since the last update, how many of the newest are listed, and how many set something moving. */
const MAX_LISTED_EVENTS = 500;
const MAX_ANIMATED_EVENTS = 3000;

export type RunChanges = Omit<Update, 'playback' | 'lab' | 'lessons' | 'lesson'>;

/** Remembers what the window has been told of one run, to tell it only what is new. */
export class Reporter {
  readonly run: Run;
  #told: RunChanges | undefined;
  #lastEventId = 0;
  #progress: unknown;
  #declared: Run['declared'] | undefined;
  #lab: Run['lab'] | undefined;
  #topology: Topology = { vhosts: [], absent: {} };
  readonly #queues = new Map<ItemKey, string>();
  readonly #placements = new Map<ItemKey, string>();
  readonly #clients = new Map<ItemKey, string>();
  readonly #relays = new Map<ItemKey, string>();
  #followed: { messageId: number; story: Story | null; readId: number } | undefined;

  constructor(run: Run) {
    this.run = run;
  }

  follow(messageId: number | null): void {
    this.#followed = undefined;
    if (messageId === null) return;
    const { world } = this.run;
    const message = findShown(world, this.#topology.vhosts, messageId);
    const story = continueStory(null, messageId, eventsAfter(world.trace, 0));
    const readId = lastEventId(world.trace);
    this.#followed = { messageId, story: story ?? (message ? bareStory(message) : null), readId };
  }

  changes(): RunChanges {
    const { world } = this.run;
    const told = this.#told;
    // In a large lab that is idle, looking at every queue would be all that a tick does.
    const progress = [takenCount(world.agenda), this.run.journal.end, this.#followed?.messageId];
    if (told && isSame(progress, this.#progress)) return { nowMs: world.nowMs };
    this.#progress = progress;
    if (this.#isReshaped()) this.#topology = topologyOf(this.run);
    const current = {
      nowMs: world.nowMs,
      topology: this.#topology,
      nodes: nodeViews(world),
      clientLinks: clientLinkViews(world),
      ledger: ledgerView(world.trace.ledger),
      story: this.#continueStory(),
    };
    const changes: RunChanges = {
      nowMs: world.nowMs,
      ...(!told && { reset: true }),
      ...(current.topology !== told?.topology && { topology: current.topology }),
      ...(!isSame(current.nodes, told?.nodes) && { nodes: current.nodes }),
      ...(!isSame(current.clientLinks, told?.clientLinks) && { clientLinks: current.clientLinks }),
      ...(!isSame(current.ledger, told?.ledger) && { ledger: current.ledger }),
      ...(current.story !== told?.story && { story: current.story }),
      queues: changedViews(this.#queues, queueViews(world, this.#topology.vhosts)),
      placements: changedViews(this.#placements, placementViews(world)),
      clients: changedViews(this.#clients, clientViews(world)),
      relays: changedViews(this.#relays, relayViews(world)),
      ...this.#news(),
    };
    this.#told = current;
    this.#declared = this.run.declared;
    this.#lab = this.run.lab;
    this.#lastEventId = lastEventId(world.trace);
    return changes;
  }

  #isReshaped(): boolean {
    if (this.#topology.holdup && this.run.lab !== this.#lab) return true;
    const { world, declared } = this.run;
    return declared !== this.#declared || this.#lastEventId < world.trace.lastReshapingId;
  }

  #continueStory(): Story | null {
    const followed = this.#followed;
    if (!followed) return null;
    const { trace } = this.run.world;
    followed.story = continueStory(followed.story, followed.messageId, eventsAfter(trace, followed.readId));
    followed.readId = lastEventId(trace);
    return followed.story;
  }

  #news(): Pick<Update, 'events' | 'flights' | 'sampled'> {
    const { trace, nowMs } = this.run.world;
    const newCount = lastEventId(trace) - this.#lastEventId;
    if (newCount === 0) return {};
    const events = [...eventsAfter(trace, lastEventId(trace) - Math.min(newCount, MAX_ANIMATED_EVENTS))];
    const flights = events.flatMap(flightsOf);
    return {
      events: events.slice(-MAX_LISTED_EVENTS).map(eventView),
      // A run that is shown from the middle has a past that is not to be drawn.
      flights: this.#told ? flights : flights.filter(({ arrivesMs }) => arrivesMs >= nowMs),
      ...(this.#told && newCount > MAX_LISTED_EVENTS && { sampled: true }),
    };
  }
}

/** The views that differ from what `told` holds, which is brought up to date. */
function changedViews<View>(told: Map<ItemKey, string>, views: Map<ItemKey, View>): Record<ItemKey, View | null> {
  const changes: Record<ItemKey, View | null> = {};
  for (const key of told.keys()) {
    if (views.has(key)) continue;
    told.delete(key);
    changes[key] = null;
  }
  for (const [key, view] of views) {
    const json = JSON.stringify(view);
    if (told.get(key) !== json) changes[key] = view;
    told.set(key, json);
  }
  return changes;
}
