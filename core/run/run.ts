import { handleClientTask } from '../clients/dispatch';
import { keepClients } from '../clients/roster';
import { publishByHand, settleHeld, steer } from '../clients/steering';
import { handleNodeTask } from '../cluster/dispatch';
import { killNode, startNode, stopNode } from '../cluster/faults';
import { purgeQueue } from '../control/admin';
import { nodeViews } from '../control/live';
import type { TraceEvent } from '../insight/events';
import { eventsAfter, lastEventId } from '../insight/trace';
import { definitionsSchema } from '../lab/definitions';
import type { Lab } from '../lab/lab';
import { nextTask } from '../sim/clock';
import { copyState } from '../sim/copy';
import { append, createLog } from '../sim/log';
import { isSame } from '../sim/same';
import { type World, createWorld } from '../world';
import { declareLab } from './declare';
import type { Input } from './inputs';
import type { Run } from './state';

export type { Run };

export function createRun(lab: Lab): Run {
  const run: Run = {
    openingLab: lab,
    journal: createLog(),
    lab,
    world: createWorld(lab),
    declared: definitionsSchema.parse({}),
    refusals: new Map(),
  };
  followLab(run);
  finishMoment(run.world);
  return run;
}

/** Labs never change, so the fork shares them. */
export function forkRun(run: Run): Run {
  return { ...run, journal: copyState(run.journal), world: copyState(run.world), refusals: new Map(run.refusals) };
}

/** Does the next task, if one is due by then. */
function runTask(world: World, untilMs: number): boolean {
  const task = nextTask(world, untilMs);
  if (!task) return false;
  if (task.to === 'node') handleNodeTask(world, task);
  else handleClientTask(world, task);
  return true;
}

/** A run only ever rests between moments, so that the time alone says where an input belongs. */
function finishMoment(world: World): void {
  while (runTask(world, world.nowMs));
}

export function advanceTo({ world }: Run, toMs: number): void {
  while (runTask(world, toMs));
  world.nowMs = Math.max(world.nowMs, toMs);
}

/** Stops early, at the end of the moment, if a new event satisfies `stop`, and says whether one did. */
export function advanceUntil(run: Run, toMs: number, stop: (event: TraceEvent) => boolean): boolean {
  const { world } = run;
  for (let seenId = lastEventId(world.trace); runTask(world, toMs); seenId = lastEventId(world.trace)) {
    for (const event of eventsAfter(world.trace, seenId)) {
      if (!stop(event)) continue;
      finishMoment(world);
      return true;
    }
  }
  advanceTo(run, toMs);
  return false;
}

/** A consumer that polls an empty queue keeps the agenda busy for ever, with nothing to show for it. */
const MAX_QUIET_TASKS = 100_000;

/** When the next event comes, if the run is left alone. It looks ahead on a fork, as most timers come to nothing. */
export function nextEventMs(run: Run): number | undefined {
  const { world } = forkRun(run);
  const seenId = lastEventId(world.trace);
  for (let left = MAX_QUIET_TASKS; left > 0 && runTask(world, Infinity); left--) {
    if (lastEventId(world.trace) > seenId) return world.nowMs;
  }
  return undefined;
}

const behaviourOf = ({ paceMs, definitions, clients }: Lab): unknown => [paceMs, definitions, clients];

export function applyInput(run: Run, input: Input): void {
  const { world } = run;
  if (input.type === 'edit' && isSame(behaviourOf(run.lab), behaviourOf(input.lab))) {
    // Moving a box changes nothing in the world.
    run.lab = input.lab;
    return;
  }
  append(run.journal, Object.freeze({ atMs: world.nowMs, input }));
  world.causeId = 0;
  dispatch(run, input);
  finishMoment(world);
}

const NODE_ACTIONS = { stop: stopNode, kill: killNode, start: startNode };

const isNodeUp = (world: World): boolean => nodeViews(world).some(({ state }) => state === 'running');

function dispatch(run: Run, input: Input): void {
  const { world } = run;
  if (input.type === 'edit') {
    run.lab = input.lab;
    followLab(run);
  } else if (input.type === 'node') {
    if (!nodeViews(world).some(({ name }) => name === input.node)) return;
    NODE_ACTIONS[input.action](world, input.node);
    if (isNodeUp(world)) declareLab(run);
  } else if (input.type === 'purge') {
    if (isNodeUp(world)) purgeQueue(world, input.vhost, input.queue);
  } else dispatchToClient(world, input);
}

function dispatchToClient(world: World, input: Extract<Input, { client: string }>): void {
  const client = world.clients.get(input.client);
  if (!client) return;
  if (input.type === 'client') steer(world, client, input.action);
  else if (input.type === 'settle') settleHeld(world, client, input.deliveryTag, input.settlement);
  else {
    // A producer that is not connected connects first, as a program would.
    steer(world, client, 'start');
    finishMoment(world);
    publishByHand(world, client, input.draft, input.count ?? 1);
  }
}

function followLab(run: Run): void {
  const { world, lab } = run;
  world.paceMs = lab.paceMs;
  if (isNodeUp(world)) declareLab(run);
  world.causeId = 0;
  keepClients(world, lab);
}
