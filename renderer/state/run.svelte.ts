import type {
  ClientLinkView,
  Command,
  EventView,
  Flight,
  Input,
  LedgerView,
  LessonSummary,
  LessonView,
  NodeView,
  PortsCommand,
  RealCast,
  Story,
  Topology,
  Update,
} from '../../core';
import type { EngineLine } from '../../core/present/bridge';
import { AFTERGLOW_MS, FrameClock } from '../../core/present/frame-clock';
import { hasGone } from '../../core/present/real-clients';
import { host } from '../host';
import { ItemViews } from './item-views';

const MAX_KEPT_EVENTS = 2000;
/** With more in sight than this, text changes less often: it could not be read anyway, and frames need the time. */
const FLOOD_FLIGHTS = 200;
/** A page that has not drawn the last change gets the next ones together, or a slow one would never catch up. */
const STALLED_INTERVAL_MS = 1000;
/** Real clients can come and go by the hundred, and each time the picture is made anew. */
const RECAST_INTERVAL_MS = 150;
/** Long enough for the word of it not to flicker. */
const THINNED_FOR_MS = 2000;

/** What the window knows of the running engine. */
class RunMirror extends ItemViews {
  /** Counts the runs shown, so that a view can tell another run from a later moment of this one. */
  generation = $state(0);
  nowMs = $state(0);
  playing = $state(false);
  /** It is playing, but nothing is left to happen. */
  resting = $state(false);
  speed = $state(1);
  topology: Topology = $state.raw({ vhosts: [], absent: {} });
  nodes: NodeView[] = $state.raw([]);
  clientLinks: ClientLinkView[] = $state.raw([]);
  realCast: RealCast = $state.raw({ drawn: [], undrawn: [] });
  readonly hasRealClients: boolean = $derived([...this.realClients.values()].some((view) => !hasGone(view)));
  flights: Flight[] = $state.raw([]);
  /** The latest, oldest first. */
  events: EventView[] = $state.raw([]);
  /** Whether the last events were only a sample of what happened. */
  sampled = $state(false);
  #thinnedAtMs = $state(-Infinity);
  /** Whether what is moving is only a sample. */
  readonly thinned: boolean = $derived(this.nowMs - this.#thinnedAtMs < THINNED_FOR_MS);
  ledger: LedgerView | undefined = $state.raw();
  story: Story | null = $state.raw(null);
  lessons: LessonSummary[] = $state.raw([]);
  lesson: LessonView | null = $state.raw(null);
  /** Why the engine is gone, while it is. */
  death: string | undefined = $state();

  #line: EngineLine;
  readonly #clock = new FrameClock();
  #unshown: Update[] = [];
  #labCount = 0;
  #shownAt = 0;
  #awaitsFrame = false;
  #wasRecast = false;
  #listeners: ((update: Update) => void)[] = [];

  constructor() {
    super();
    this.#line = this.#connect();
  }

  send(command: Command | PortsCommand): void {
    this.#line.send(command);
  }

  /** It acts at the moment that is shown, so in the past it starts a branch, unless it is for the `live` run. */
  input(input: Input, { live = false } = {}): void {
    this.send({ type: 'input', input, live, labCount: input.type === 'edit' ? this.#labCount : undefined });
  }

  /** Listens for as long as the window lives, after each update has been taken in. */
  onUpdate(listener: (update: Update) => void): void {
    this.#listeners.push(listener);
  }

  /** The run's clock at this very moment, between two updates: for drawing frames. */
  clockMs(): number {
    return this.playing && !this.resting ? this.#clock.read(performance.now()) : this.nowMs;
  }

  reconnect(): void {
    this.#line.close();
    this.death = undefined;
    this.#labCount = 0;
    this.#line = this.#connect();
  }

  #connect(): EngineLine {
    return host.connectEngine({
      onUpdate: (update) => {
        if (!update.reply) this.#take(update);
        for (const listener of this.#listeners) listener(update);
      },
      onDeath: (reason) => {
        this.death = reason;
        this.playing = this.resting = false;
      },
    });
  }

  #take(update: Update): void {
    if (update.reset) this.#forget();
    const takenAt = performance.now();
    this.playing = update.playback.playing;
    this.resting = update.resting ?? false;
    this.speed = update.playback.speed;
    if (update.lab) this.#labCount++;
    if (update.topology) this.topology = update.topology;
    if (update.nodes) this.nodes = update.nodes;
    if (update.clientLinks) this.clientLinks = update.clientLinks;
    if (update.lessons) this.lessons = update.lessons;
    if (update.story !== undefined) this.story = update.story;
    if (update.lesson !== undefined) this.lesson = update.lesson;
    const inSight = this.flights.filter((flight) => flight.arrivesMs + AFTERGLOW_MS > update.nowMs);
    this.flights = inSight.concat(update.flights ?? []);
    this.#clock.set(update, this.flights.length, takenAt);

    this.#unshown.push(update);
    if (this.playing && !this.resting && takenAt - this.#shownAt < this.#restMs()) return;
    this.#shownAt = takenAt;
    this.#awaitsFrame = true;
    requestAnimationFrame(() => (this.#awaitsFrame = false));
    this.#wasRecast = this.#unshown.some(({ realCast, reset }) => realCast && !reset);
    for (const each of this.#unshown.splice(0)) this.#show(each);
  }

  #restMs(): number {
    if (this.#awaitsFrame) return STALLED_INTERVAL_MS;
    // A millisecond for each thing in sight.
    const count = this.flights.length;
    if (count > FLOOD_FLIGHTS) return Math.min(count, STALLED_INTERVAL_MS);
    return this.#wasRecast ? RECAST_INTERVAL_MS : 0;
  }

  /** Takes in what is shown as text and counts. */
  #show(update: Update): void {
    this.nowMs = update.nowMs;
    if (update.realCast) this.realCast = update.realCast;
    if (update.thinned) this.#thinnedAtMs = update.nowMs;
    if (update.ledger) this.ledger = update.ledger;
    if (update.events) {
      this.events = [...this.events, ...update.events].slice(-MAX_KEPT_EVENTS);
      this.sampled = update.sampled ?? false;
    }
    this.takeViews(update);
  }

  #forget(): void {
    this.generation++;
    this.#unshown = [];
    this.forgetViews();
    this.flights = [];
    this.events = [];
    this.sampled = false;
    this.#thinnedAtMs = -Infinity;
  }
}

export const run = new RunMirror();
