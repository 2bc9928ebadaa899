import { eventsAfter } from '../../../core/insight/trace';
import { hashRun } from '../../../core/run/report';
import { advanceTo, advanceUntil, applyInput, createRun } from '../../../core/run/run';
import { itemsFrom } from '../../../core/sim/log';
import { Checker, canShrinkTo, canSpareDisk } from './checker';
import { stormOf } from './storm';

/** Long enough for a dead letter to be tried again twice, which happens every three minutes. */
const DRAIN_MS = 400_000;

function mendingOf({ lab }) {
  const each = (action) => lab.nodes.map(({ name }) => ({ type: 'node', node: name, action }));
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

/** No queue promises to outlive the disks of its majority, or the removal of all its nodes. */
function isFair(world, input) {
  if (input.type === 'edit') return canShrinkTo(world, input.lab.nodes);
  return input.action !== 'wipe' || canSpareDisk(world);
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

/** Throws at the first violation. `meddle` is called with the world and each event, for a test that breaks things. */
export function playStorm(seed, meddle = undefined) {
  const { lab, steps } = stormOf(seed);
  const run = createRun(lab);
  const { world } = run;
  const checker = new Checker(world);
  let seenId = 0;

  function catchUp() {
    for (const event of eventsAfter(world.trace, seenId)) {
      seenId = event.id;
      checker.see(event);
      meddle?.(world, event);
    }
    return false;
  }
  const wait = (ms) => advanceUntil(run, world.nowMs + ms, catchUp);
  function strike(input) {
    applyInput(run, input);
    catchUp();
    checker.look();
  }

  for (const { waitMs, input } of steps) {
    wait(waitMs);
    if (isFair(world, input)) strike(input);
  }
  mendingOf(run).forEach(strike);
  wait(DRAIN_MS);
  checker.finish();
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
