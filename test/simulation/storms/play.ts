import { latestMembership } from '../../../core/cluster/raft/log';
import { eventsAfter, lastEventId } from '../../../core/insight/trace';
import { hashRun } from '../../../core/run/report';
import { advanceTo, advanceUntil, applyInput, createRun } from '../../../core/run/run';
import { itemsFrom } from '../../../core/sim/log';
import { Checker, canSpareDisk } from './checker';
import { stormOf } from './storm';

const ELECTION_MS = 10_000;
const USUAL_DRAIN_MS = 30_000;
/** Long enough for a dead letter to be tried again twice, which happens every three minutes. */
const LONGEST_DRAIN_MS = 400_000;

function mendingOf({ lab, world }) {
  const each = (action) => [...world.cluster.nodes.keys()].map((node) => ({ type: 'node', node, action }));
  // A client whose nodes have all left the lab tries any other.
  const clients = lab.clients.map((client) => ({ ...client, nodes: [] }));
  const consumers = clients.filter(({ kind }) => kind === 'consumer');
  return [
    { type: 'heal' },
    ...each('thaw'),
    ...each('start'),
    { type: 'edit', lab: { ...lab, clients } },
    ...consumers.map(({ name }) => ({ type: 'client', client: name, action: 'start' })),
  ];
}

function replay({ openingLab, journal, world }) {
  const run = createRun(openingLab);
  for (const { atMs, input } of itemsFrom(journal)) {
    advanceTo(run, atMs);
    applyInput(run, input);
  }
  advanceTo(run, world.nowMs);
  return run;
}

/** A run whose every event the checker sees. */
function watch(run, checker, meddle) {
  const { world } = run;
  function see(event) {
    checker.see(event);
    meddle?.(world, event);
  }
  let seenId = 0;
  function catchUp() {
    for (const event of eventsAfter(world.trace, seenId)) see(event);
    seenId = lastEventId(world.trace);
  }
  catchUp();
  return {
    /** Returns the event that it stopped for, if one came in time. */
    wait(ms, isAwaited = () => false) {
      let found;
      advanceUntil(run, world.nowMs + ms, (event) => {
        catchUp();
        if (isAwaited(event)) found = event;
        return found !== undefined;
      });
      catchUp();
      return found;
    },
    strike(input) {
      applyInput(run, input);
      catchUp();
      checker.look();
    },
  };
}

/** Pre-votes keep rivals apart. It takes a pause at just the wrong time for two members to stand in one term. */
function provokeRivals({ cluster }, { wait, strike }, queue) {
  const act = (action, node) => strike({ type: 'node', node, action });
  const next = (role) =>
    wait(ELECTION_MS, (event) => event.type === 'role' && event.queue === queue && event.role === role);
  act('restart', cluster.nodes.values().next().value.metadata.vhosts.get('/').queues.get(queue).leader);
  const first = next('pre-candidate');
  if (!first) return;
  act('freeze', first.node);
  next('candidate');
  act('thaw', first.node);
}

/** Whether each group, as any of its members sees it, has most of its disks on these nodes. */
function canShrinkTo({ cluster }, nodes) {
  const storedOn = (names) => names.flatMap((name) => [...(cluster.nodes.get(name)?.disk.queues.values() ?? [])]);
  const staying = storedOn(nodes.map(({ name }) => name));
  return storedOn([...cluster.nodes.keys()]).every(({ account, member }) => {
    if (!account) return true;
    const stays = (id) => staying.some((other) => other.account === account && other.member.id === id);
    return [account.members, member.membership.members, latestMembership(member).members].every(
      (ids) => ids.filter(stays).length * 2 > ids.length,
    );
  });
}

/** No queue promises to outlive the loss of its majority. */
function isSurvivable({ world, lab }, input) {
  if (input.type === 'edit') return canShrinkTo(world, input.lab.nodes);
  if (input.type !== 'replica') return input.action !== 'wipe' || canSpareDisk(world);
  // A node that is yet to be removed was judged by the members as they were.
  return [...world.cluster.nodes.keys()].every((node) => lab.nodes.some(({ name }) => name === node));
}

/** Throws at the first violation. `meddle` is called with the world and each event, for a test that breaks things. */
function playStorm(seed, meddle = undefined) {
  const { lab, steps } = stormOf(seed);
  const run = createRun(lab);
  const checker = new Checker(run.world);
  const watched = watch(run, checker, meddle);
  const { wait, strike } = watched;
  for (const { waitMs, input } of steps) {
    wait(waitMs);
    if (input.type === 'rivals') provokeRivals(run.world, watched, input.queue);
    else if (isSurvivable(run, input)) strike(input);
  }
  mendingOf(run).forEach(strike);
  wait(USUAL_DRAIN_MS);
  if (checker.unrest()) wait(LONGEST_DRAIN_MS);
  checker.look();
  const unrest = checker.unrest();
  if (unrest) throw new Error(unrest);
  if (!meddle && hashRun(replay(run)) !== hashRun(run)) throw new Error('a replay gives another hash');
  return run;
}

/** Plays the seeds one after another, and yields a line for each that fails. */
export function* violations(firstSeed, count, meddle = undefined) {
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    try {
      playStorm(seed, meddle);
    } catch (error) {
      yield `seed ${seed}: ${error.message}`;
    }
  }
}
