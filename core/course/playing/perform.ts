import { nodeViews } from '../../control/cluster-views';
import { shownVhost } from '../../control/live';
import type { TraceEvent } from '../../insight/events';
import { eventsAfter, lastEventId } from '../../insight/trace';
import { type Run, advanceUntil, forkRun } from '../../run/run';
import type { Action, Publish, Strike, Until } from '../schema/script';
import { matcher } from '../judging/selector';
import { type Cue, type Take, applyCue } from './take';

/** A script that causes more events than this is given up, so that messages going round for ever hang nothing. */
export const MAX_SCRIPT_EVENTS = 50_000;
/** The same for what leaves no event, such as polling an empty queue. */
const MAX_SCRIPT_TASKS = 1_000_000;
/** How long a script waits for an event, or for the run to fall quiet. */
const PATIENCE_MS = 600_000;
/** A run is quiet once it has had no event for this long. */
const QUIET_MS = 10_000;

export interface Performance extends Take {
  /** The index of the first `until` whose event never came, or of a fault that found no node. */
  missed: number | undefined;
  runaway: boolean;
}

/** Carries a script out at once, and notes when each thing was done, so that it can be shown at any speed. */
export function perform(run: Run, script: readonly Action[]): Performance {
  const performer = new Performer(run);
  const missed = script.map((action) => performer.act(action)).indexOf(false);
  const last = script.at(-1);
  if (!last || !('until' in last || 'wait' in last)) performer.finishWhenQuiet();
  return { ...performer.take(), missed: missed < 0 ? undefined : missed, runaway: performer.isRunaway(run) };
}

function nodeHitBy(strike: Strike, { world }: Run): string | undefined {
  if ('leaderOf' in strike) return shownVhost(world, strike.vhost)?.queues.get(strike.leaderOf)?.leader;
  return nodeViews(world).find(({ name, clients }) =>
    'node' in strike ? name === strike.node : clients.some((client) => client.name === strike.nodeOf),
  )?.name;
}

class Performer {
  readonly #run: Run;
  readonly #startMs: number;
  readonly #startEventId: number;
  readonly #cues: Take['cues'] = [];
  #taskCount = 0;

  constructor(run: Run) {
    this.#run = run;
    this.#startMs = run.world.nowMs;
    this.#startEventId = lastEventId(run.world.trace);
  }

  /** False if it waited, or looked for a node, in vain. */
  act(action: Action): boolean {
    if ('until' in action) return this.#until(action);
    if ('wait' in action) this.#wait(action.wait);
    else if ('publish' in action) this.#publish(action);
    else if ('run' in action) this.#cue({ type: 'command', line: action.run, input: action.input });
    else if ('send' in action)
      this.#cue({ type: 'method', client: action.by, channel: action.channel, method: action.send });
    else if ('change' in action) this.#cue(action);
    else if ('client' in action) this.#cue({ type: 'client', client: action.client, action: action.do });
    else if ('do' in action) return this.#strike(action);
    else if ('fault' in action) this.#cue(action.fault);
    else this.#cue({ type: 'purge', vhost: action.vhost, queue: action.purge });
    return true;
  }

  /** Looks ahead in a fork, so as to stop at the last thing that happens and not after the silence that follows. */
  finishWhenQuiet(): void {
    const ahead = forkRun(this.#run);
    const limitMs = ahead.world.nowMs + PATIENCE_MS;
    let lastMs = ahead.world.nowMs;
    const note = (event: TraceEvent): boolean => {
      lastMs = Math.max(lastMs, 'arrivesMs' in event ? event.arrivesMs : event.atMs);
      return false;
    };
    while (ahead.world.nowMs < Math.min(lastMs + QUIET_MS, limitMs) && !this.isRunaway(ahead)) {
      this.#advance(ahead, lastMs + QUIET_MS, note);
    }
    this.#advance(this.#run, lastMs);
  }

  take(): Take {
    return { cues: this.#cues, lengthMs: this.#run.world.nowMs - this.#startMs };
  }

  isRunaway({ world }: Run): boolean {
    return lastEventId(world.trace) - this.#startEventId > MAX_SCRIPT_EVENTS || this.#taskCount > MAX_SCRIPT_TASKS;
  }

  #publish({ publish: client, key: keys, count, everyMs, ...draft }: Publish): void {
    const drafts = keys?.map((key) => ({ ...draft, key })) ?? [draft];
    for (let round = 0; round < count && !this.isRunaway(this.#run); round++) {
      drafts.forEach((next, index) => {
        if (round + index > 0) this.#wait(everyMs);
        this.#cue({ type: 'publish', client, draft: next });
      });
    }
  }

  #strike(strike: Strike): boolean {
    const node = nodeHitBy(strike, this.#run);
    if (node === undefined) return false;
    const action = strike.do;
    this.#cue(action === 'partition' ? { type: action, nodes: [node] } : { type: 'node', node, action });
    return true;
  }

  #until({ until, times, next }: Until): boolean {
    const { world } = this.#run;
    const matches = matcher(until);
    let seen = next ? 0 : [...eventsAfter(world.trace, this.#startEventId)].filter(matches).length;
    if (seen < times) this.#advance(this.#run, world.nowMs + PATIENCE_MS, (event) => matches(event) && ++seen >= times);
    this.#wait(0);
    return seen >= times;
  }

  #cue(cue: Cue): void {
    if (this.#spendTask(this.#run)) return;
    this.#cues.push({ afterMs: this.#run.world.nowMs - this.#startMs, cue });
    applyCue(this.#run, cue);
    this.#wait(0);
  }

  #wait(ms: number): void {
    this.#advance(this.#run, this.#run.world.nowMs + ms);
  }

  #advance(run: Run, toMs: number, stop: (event: TraceEvent) => boolean = () => false): void {
    if (!this.isRunaway(run)) advanceUntil(run, toMs, stop, () => this.#spendTask(run));
  }

  /** Counts a task, and says whether the script has run away. */
  #spendTask(run: Run): boolean {
    this.#taskCount++;
    return this.isRunaway(run);
  }
}
