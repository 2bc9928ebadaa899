import { clientLinkViews, nodeViews, placementViews } from '../control/cluster-views';
import { relayViews } from '../control/relay-views';
import { eventView } from '../insight/event-view';
import { ledgerView } from '../insight/ledger-state';
import { bareStory, continueStory } from '../insight/story';
import { eventsAfter, lastEventId } from '../insight/trace';
import type { Story } from '../insight/views';
import type { ItemKey } from '../lab/keys';
import type { Run } from '../run/run';
import { takenCount } from '../sim/agenda';
import { isSame } from '../sim/same';
import { FlightFeed } from './flight-feed';
import { clientViews, findShown, queueViews } from './items';
import type { TimeUpdate } from './time-views';
import { lingering, realClientsOf } from './real-clients';
import { handLinksOf, topologyOf } from './topology';
import type { Topology, Update } from './views';

/** Of the events since the last update, how many of the newest are listed. A flood that goes on cannot be read. */
const MAX_LISTED_EVENTS = { atOnce: 500, inFlood: 100 };

export type RunChanges = Omit<Update, 'playback' | 'lab' | 'lessons' | 'ownReports' | 'lesson' | keyof TimeUpdate>;

/** Remembers what the window has been told of one run, to tell it only what is new. */
export class Reporter {
  followedId: number | undefined;
  #told: RunChanges | undefined;
  #lastEventId = 0;
  #isFlooded = false;
  readonly #flights = new FlightFeed();
  #progress: unknown;
  #declared: Run['declared'] | undefined;
  #lab: Run['lab'] | undefined;
  #topology: Topology = { vhosts: [], absent: {} };
  readonly #queues = new Map<ItemKey, string>();
  readonly #placements = new Map<ItemKey, string>();
  readonly #clients = new Map<ItemKey, string>();
  readonly #relays = new Map<ItemKey, string>();
  readonly #realClients = new Map<ItemKey, string>();
  #followed: { story: Story | null; readId: number } | undefined;

  constructor(followedId?: number) {
    this.followedId = followedId;
  }

  follow(messageId: number | undefined): void {
    this.followedId = messageId;
    this.#followed = this.#progress = undefined;
  }

  /** The run may be another object each time, if it is a copy that has gone on from the last. */
  changes(run: Run, speed = 1): RunChanges {
    const { world } = run;
    const told = this.#told;
    // In a large lab that is idle, looking at every queue would be all that a tick does.
    const progress = [takenCount(world.agenda), run.journal.end, lingering(world).length];
    if (told && isSame(progress, this.#progress)) return { nowMs: world.nowMs };
    this.#progress = progress;
    if (this.#isReshaped(run)) this.#topology = topologyOf(run);
    const real = realClientsOf(world);
    const current = {
      realCast: real.cast,
      nowMs: world.nowMs,
      topology: this.#topology,
      nodes: nodeViews(world),
      clientLinks: clientLinkViews(world),
      ledger: ledgerView(world.trace.ledger),
      story: this.#continueStory(run),
    };
    const changes: RunChanges = {
      nowMs: world.nowMs,
      ...(!told && { reset: true }),
      ...(current.topology !== told?.topology && { topology: current.topology }),
      ...(!isSame(current.nodes, told?.nodes) && { nodes: current.nodes }),
      ...(!isSame(current.clientLinks, told?.clientLinks) && { clientLinks: current.clientLinks }),
      ...(!isSame(current.ledger, told?.ledger) && { ledger: current.ledger }),
      ...(current.story !== told?.story && { story: current.story }),
      ...(!isSame(current.realCast, told?.realCast) && { realCast: current.realCast }),
      queues: changedViews(this.#queues, queueViews(world, this.#topology.vhosts)),
      placements: changedViews(this.#placements, placementViews(world)),
      clients: changedViews(this.#clients, clientViews(world)),
      relays: changedViews(this.#relays, relayViews(world)),
      realClients: changedViews(this.#realClients, real.views),
      ...this.#news(run, speed),
    };
    this.#told = current;
    this.#declared = run.declared;
    this.#lab = run.lab;
    this.#lastEventId = lastEventId(world.trace);
    return changes;
  }

  #isReshaped(run: Run): boolean {
    if (this.#topology.holdup && run.lab !== this.#lab) return true;
    if (!isSame(this.#topology.handLinks, handLinksOf(run))) return true;
    const { world, declared } = run;
    return declared !== this.#declared || this.#lastEventId < world.trace.lastReshapingId;
  }

  #continueStory({ world }: Run): Story | null {
    const messageId = this.followedId;
    if (messageId === undefined) return null;
    const { story: before, readId } = this.#followed ?? { story: null, readId: 0 };
    let story = continueStory(before, messageId, eventsAfter(world.trace, readId));
    if (!story && !this.#followed) {
      const message = findShown(world, this.#topology.vhosts, messageId);
      if (message) story = bareStory(message);
    }
    this.#followed = { story, readId: lastEventId(world.trace) };
    return story;
  }

  #news({ world }: Run, speed: number): Pick<Update, 'events' | 'flights' | 'sampled' | 'thinned'> {
    const { trace } = world;
    const newCount = lastEventId(trace) - this.#lastEventId;
    if (newCount === 0) return {};
    const sampled = newCount > MAX_LISTED_EVENTS.atOnce;
    const listedCount = Math.min(newCount, MAX_LISTED_EVENTS[sampled && this.#isFlooded ? 'inFlood' : 'atOnce']);
    const events = Array.from(eventsAfter(trace, lastEventId(trace) - listedCount), eventView);
    if (!this.#told) return { events, ...this.#flights.underWay(world) };
    this.#isFlooded = sampled;
    const flights = this.#flights.latest(world, newCount, world.nowMs - this.#told.nowMs, speed);
    return { events, ...flights, ...(sampled && { sampled }) };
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
