import { schedule } from '../sim/clock';
import type { World } from '../world';
import type { ClientState, Job } from './state';

/** Replaces the job's timer, if it had one. */
export function setTimer(world: World, client: ClientState, job: Job, atMs: number): void {
  const token = world.agenda.added;
  client.timers[job] = token;
  schedule(world, atMs, { to: 'client', type: 'timer', client: client.config.name, job, token });
}

export const noTimers = (): ClientState['timers'] => ({
  connect: undefined,
  heartbeat: undefined,
  produce: undefined,
  finish: undefined,
  poll: undefined,
  'give-up': undefined,
  resend: undefined,
  reopen: undefined,
});
