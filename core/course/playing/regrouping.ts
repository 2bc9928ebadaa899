import type { Queue } from '../../broker/queues/queue';
import { shownVhost, shownVhosts } from '../../control/live';
import { commandLine } from '../../present/console/script';
import type { World } from '../../world';
import type { Action } from '../schema/script';

const COMMANDS: Partial<Record<Queue['type'], { tool: string; add: string; remove: string }>> = {
  quorum: { tool: 'rabbitmq-queues', add: 'add_member', remove: 'delete_member' },
  stream: { tool: 'rabbitmq-streams', add: 'add_replica', remove: 'delete_replica' },
};

/** The commands that give a new run's queues the members that they have in `model`, which no lab can say. */
export const regroupingLike = (model: World, world: World): Action[] =>
  shownVhosts(world).flatMap(({ name: vhost, queues }) =>
    [...queues.values()].flatMap(({ name, type, members = [] }) => {
      const commands = COMMANDS[type];
      const wanted = shownVhost(model, vhost)?.queues.get(name)?.members;
      if (!commands || !wanted) return [];
      const change = (verb: string, nodes: readonly string[], except: readonly string[]): Action[] =>
        nodes
          .filter((node) => !except.includes(node))
          .map((node) => ({ run: commandLine([commands.tool, verb, '-p', vhost, name, node]) }));
      return [...change(commands.add, wanted, members), ...change(commands.remove, members, wanted)];
    }),
  );
