import { watchHeartbeats } from '../clients/connection';
import { handleRelayTask, receiveAtRelay } from '../broker/relays/dispatch';
import { noticeReshaping } from '../broker/relays/waking';
import { handleClientTask } from '../clients/dispatch';
import { keepClients } from '../clients/roster';
import { publishByHand, sendMethod, settleHeld, steer } from '../clients/steering';
import { applyFault } from '../cluster/apply-fault';
import { handleNodeTask } from '../cluster/dispatch';
import { handlePartitions } from '../cluster/partition-handling';
import { type Answer, type Call, type CallType, answerCall, inputOf } from '../control/calls';
import type { Desk } from '../control/desk';
import { purgeQueue, syncQueue } from '../control/queue-requests';
import { changeReplica, rebalance } from '../control/replicas';
import { applyGatewayInput, applyRemoteInput, paceOf } from '../gateway/dispatch';
import { receiveAtRemote } from '../gateway/outbound';
import { sampleIfDue } from '../insight/charts/sampling';
import type { TraceEvent } from '../insight/events';
import { createInstruments } from '../insight/instruments';
import { eventsAfter, lastEventId } from '../insight/trace';
import { behavesAlike } from '../lab/arrangement';
import type { Fault } from '../lab/cluster';
import { definitionsSchema } from '../lab/definitions';
import type { Lab } from '../lab/lab';
import { nextTask } from '../sim/clock';
import { copyState } from '../sim/copy';
import { append, createLog } from '../sim/log';
import { createWorld } from '../world';
import { amendingLab } from './amend';
import { keepSeparateBrokers } from './brokers';
import { runCommand } from './command';
import { declareLab } from './declare';
import type { Input } from './inputs';
import { canDeclare, keepNodes, scheduleFaults } from './nodes';
import { keepPlugins } from './plugins';
import type { Run } from './state';

export type { Run };

/** A run that is not `watched` records nothing for the sequence view and the charts. */
export function createRun(lab: Lab, { watched = true } = {}): Run {
  const run: Run = {
    openingLab: lab,
    journal: createLog(),
    lab,
    world: createWorld(lab),
    declared: definitionsSchema.parse({}),
    refusals: new Map(),
    scriptedToMs: -1,
  };
  if (watched) run.world.trace.instruments = createInstruments();
  followLab(run, undefined);
  finishMoment(run);
  return run;
}

/** Labs never change, so the fork shares them. */
export function forkRun(run: Run): Run {
  return { ...run, journal: copyState(run.journal), world: copyState(run.world), refusals: new Map(run.refusals) };
}

/** Does the next task, if one is due by then. */
function runTask(run: Run, untilMs: number): boolean {
  noticeReshaping(run.world);
  const task = nextTask(run.world, untilMs);
  if (!task) return false;
  sampleIfDue(run.world);
  if (task.to === 'node') handleNodeTask(run.world, task);
  else if (task.to === 'script') playScript(run);
  else if (task.to === 'relay') handleRelayTask(run.world, task);
  else if (task.type !== 'timer' && task.socket.remote) receiveAtRemote(run.world, task, task.socket.remote.id);
  else if (task.type !== 'timer' && task.socket.relay) receiveAtRelay(run.world, task);
  else if (task.type !== 'timer' && task.socket.mailbox)
    task.socket.mailbox.push(task.type === 'frame' ? { channel: task.channel, method: task.method } : 'hang-up');
  else handleClientTask(run.world, task);
  return true;
}

/** A scripted fault comes at the end of its moment, as a click would. */
function playScript(run: Run): void {
  const { nowMs } = run.world;
  if (run.scriptedToMs >= nowMs) return;
  run.scriptedToMs = nowMs;
  finishMoment(run);
  for (const { atMs, fault } of run.lab.faults) if (atMs === nowMs) strike(run, fault);
}

function strike(run: Run, fault: Fault): void {
  applyFault(run.world, fault, () => finishMoment(run));
  handlePartitions(run.world, () => finishMoment(run));
  watchHeartbeats(run.world);
  run.world.causeId = 0;
  // The edits that had to wait may go ahead now.
  keepNodes(run.world, run.lab.nodes, () => finishMoment(run));
  if (canDeclare(run.world)) declareLab(run);
}

/** A run only ever rests between moments, so that the time alone says where an input belongs. */
function finishMoment(run: Run): void {
  while (runTask(run, run.world.nowMs));
}

export function advanceTo(run: Run, toMs: number): void {
  while (runTask(run, toMs));
  run.world.nowMs = Math.max(run.world.nowMs, toMs);
}

/**
 * Stops early, at the end of the moment, if a new event satisfies `stop`, and says whether it did. `givesUp` can stop it
 * too, and is asked after every task, as not all of them leave an event.
 */
export function advanceUntil(
  run: Run,
  toMs: number,
  stop: (event: TraceEvent) => boolean,
  givesUp?: () => boolean,
): boolean {
  const { world } = run;
  for (let seenId = lastEventId(world.trace); runTask(run, toMs); seenId = lastEventId(world.trace)) {
    let isOver = false;
    for (const event of eventsAfter(world.trace, seenId)) isOver ||= stop(event);
    if (isOver || givesUp?.()) {
      finishMoment(run);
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
  const fork = forkRun(run);
  const { world } = fork;
  // Quiet tasks can span days, and sampling those for the charts would be nearly all of the work.
  world.trace.instruments = undefined;
  const seenId = lastEventId(world.trace);
  for (let left = MAX_QUIET_TASKS; left > 0 && runTask(fork, Infinity); left--) {
    if (lastEventId(world.trace) > seenId) return world.nowMs;
  }
  return undefined;
}

export function applyInput(run: Run, input: Input): void {
  if (input.type === 'edit' && behavesAlike(run.lab, input.lab)) {
    // Moving a box changes nothing in the world.
    run.lab = input.lab;
    return;
  }
  journaled(run, input, () => dispatch(run, input));
}

function journaled<Result>(run: Run, input: Input, act: () => Result): Result {
  sampleIfDue(run.world);
  append(run.journal, Object.freeze({ atMs: run.world.nowMs, input }));
  run.world.causeId = 0;
  const result = act();
  finishMoment(run);
  return result;
}

/** A call that changes something is an input like any other, except that the clock may move while it waits. */
export function applyCall<Type extends CallType>(run: Run, call: Call<Type>): Answer<Type> {
  const input = inputOf(call);
  const answer = (): Answer<Type> => answerCall(deskOf(run), call);
  return input ? journaled(run, input, () => amendingLab(run, answer)) : answer();
}

const deskOf = (run: Run): Desk => ({
  world: run.world,
  lab: run.lab,
  apply(input) {
    dispatch(run, input);
    finishMoment(run);
  },
  waitFor(isDone, patienceMs) {
    const untilMs = run.world.nowMs + patienceMs;
    while (!isDone() && runTask(run, untilMs));
    return isDone();
  },
});

function dispatch(run: Run, input: Input): void {
  switch (input.type) {
    case 'edit': {
      const before = run.lab;
      run.lab = input.lab;
      return followLab(run, before);
    }
    case 'sync':
      return syncQueue(run.world, input.vhost, input.queue);
    case 'purge':
      return purgeQueue(run.world, input.vhost, input.queue);
    case 'replica':
      return changeReplica(run.world, input.vhost, input.queue, input.action, input.node);
    case 'api':
    case 'ctl':
      return void amendingLab(run, () => answerCall(deskOf(run), input));
    case 'command':
      return runCommand(run, deskOf(run), input);
    case 'remote':
      return applyRemoteInput(run.world, input);
    case 'gateway':
      applyGatewayInput(run.world, input);
      run.world.paceMs = paceOf(run.world, run.lab.paceMs);
      return;
    case 'rebalance':
      return void rebalance(run.world);
    case 'client':
    case 'publish':
    case 'settle':
    case 'method':
      return dispatchToClient(run, input);
    default:
      return strike(run, input);
  }
}

function dispatchToClient(run: Run, input: Extract<Input, { type: 'client' | 'publish' | 'settle' | 'method' }>): void {
  const { world } = run;
  const client = world.clients.get(input.client);
  if (!client) return;
  if (input.type === 'client') steer(world, client, input.action);
  else if (input.type === 'method') sendMethod(world, client, input.channel, input.method);
  else if (input.type === 'settle') settleHeld(world, client, input.deliveryTag, input.settlement);
  else {
    // A producer that is not connected connects first, as a program would.
    steer(world, client, 'start');
    finishMoment(run);
    publishByHand(world, client, input.draft, input.count ?? 1);
  }
}

function followLab(run: Run, before: Lab | undefined): void {
  const { world, lab } = run;
  world.paceMs = paceOf(world, lab.paceMs);
  world.partitionHandling = lab.partitionHandling;
  keepNodes(world, lab.nodes, () => finishMoment(run));
  handlePartitions(world, () => finishMoment(run));
  keepSeparateBrokers(world, lab.separateVhosts);
  keepPlugins(run);
  if (canDeclare(world)) declareLab(run);
  // A shovel may declare the queue that a client reads, so relays are up before the first client connects.
  if (!before && world.relays.reviewDue) finishMoment(run);
  world.causeId = 0;
  keepClients(world, lab);
  scheduleFaults(world, lab, before);
}
