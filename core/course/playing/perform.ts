import { nodeViews } from '../../control/cluster-views';
import { shownVhost } from '../../control/live';
import type { TraceEvent } from '../../insight/events';
import { eventsAfter, lastEventId } from '../../insight/trace';
import type { Lab } from '../../lab/lab';
import { type Run, advanceUntil, forkRun } from '../../run/run';
import { MAX_SCRIPT_EVENTS, TASKS_PER_EVENT, weightOf } from '../limits';
import type { Action, Publish, Strike, Until } from '../schema/script';
import { matcher } from '../judging/selector';
import { type Cue, type Take, applyCue, endMsOf } from './take';

/** How long a script waits for an event, or for the run to fall quiet. */
const PATIENCE_MS = 600_000;
/** A run is quiet once it has had no event for this long. */
const QUIET_MS = 10_000;

export interface Performance extends Take {
  /** The index of the first `until` whose event never came, or of a fault that found no node. */
  missed: number | undefined;
  runaway: boolean;
  /** How many tasks it took, those of looking ahead among them. */
  taskCount: number;
}

/** Carries a script out at once, and notes when each thing was done, so that it can be shown at any speed. */
export function perform(run: Run, script: readonly Action[]): Performance {
  const performer = new Performer(run);
  const missed = script.map((action) => performer.act(action)).indexOf(false);
  const last = script.at(-1);
  if (!last || !('until' in last || 'wait' in last)) performer.finishWhenQuiet();
  return {
    ...performer.take(),
    taskCount: performer.taskCount,
    missed: missed < 0 ? undefined : missed,
    runaway: performer.isRunaway(run),
  };
}

const sizeOf = ({ clients, definitions: { exchanges, queues, bindings } }: Lab): number =>
  clients.length + exchanges.length + queues.length + bindings.length;

function nodeHitBy(strike: Strike, { world }: Run): string | undefined {
  if ('leaderOf' in strike) return shownVhost(world, strike.vhost)?.queues.get(strike.leaderOf)?.leader;
  return nodeViews(world).find(({ name, clients }) =>
    'node' in strike ? name === strike.node : clients.some((client) => client.name === strike.nodeOf),
  )?.name;
}

class Performer {
  taskCount = 0;
  readonly #run: Run;
  readonly #startMs: number;
  readonly #startEventId: number;
  readonly #cues: Take['cues'] = [];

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
      lastMs = Math.max(lastMs, endMsOf(event));
      return false;
    };
    while (ahead.world.nowMs < Math.min(lastMs + QUIET_MS, limitMs) && !this.isRunaway(ahead)) {
      this.#advance(ahead, lastMs + QUIET_MS, note);
    }
    this.#advance(this.#run, lastMs);
  }

  take(): Take {
    const { trace, nowMs } = this.#run.world;
    const bustle = Array.from(eventsAfter(trace, this.#startEventId), (event) => ({
      fromMs: event.atMs - this.#startMs,
      toMs: endMsOf(event) - this.#startMs,
    }));
    return { cues: this.#cues, lengthMs: nowMs - this.#startMs, bustle };
  }

  isRunaway({ world }: Run): boolean {
    return weightOf(lastEventId(world.trace) - this.#startEventId, this.taskCount) > MAX_SCRIPT_EVENTS;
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
    // These go through the whole lab, and may leave no event.
    if ('change' in cue || cue.type === 'command') this.taskCount += sizeOf(this.#run.lab) * TASKS_PER_EVENT;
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
    this.taskCount++;
    return this.isRunaway(run);
  }
}
