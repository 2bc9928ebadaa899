import type { LiveVhost } from '../../core';
import { run } from './run.svelte';

/** What the broker has of a vhost at the moment that is shown, if it has the vhost at all. */
export const liveVhostOf = (name: string): LiveVhost | undefined =>
  run.topology.vhosts.find((vhost) => vhost.name === name);
