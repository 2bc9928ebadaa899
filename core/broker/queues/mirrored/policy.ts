import { isList } from '../../../amqp/table';
import type { Parting } from '../../../cluster/tasks';
import type { Settings } from '../../../control/views';
import { type Chance, drawIndex } from '../../../sim/chance';
import { numberSetting, textSetting } from '../../policies/settings';

/** What the `ha-*` keys of a policy come to. */
export interface Mirroring {
  /** How many nodes are to hold the queue, the leader's included. */
  readonly count: number;
  /** Under `nodes`, the only ones that may. */
  readonly nodes: readonly string[] | undefined;
  readonly syncsAutomatically: boolean;
  /** Whether a mirror that lacks messages may take over, by how its leader went. */
  readonly promotesUnsynchronised: Readonly<Record<Parting, boolean>>;
}

export function mirroringOf(settings: Settings): Mirroring | undefined {
  if (!settings['ha-mode']) return undefined;
  const params = settings['ha-params']?.value;
  return {
    count: numberSetting(settings, 'ha-params') ?? Infinity,
    nodes: isList(params) ? params.filter((name) => typeof name === 'string') : undefined,
    syncsAutomatically: textSetting(settings, 'ha-sync-mode') === 'automatic',
    promotesUnsynchronised: {
      stopped: textSetting(settings, 'ha-promote-on-shutdown') === 'always',
      lost: textSetting(settings, 'ha-promote-on-failure') !== 'when-synced',
    },
  };
}

/** The mirrors that a leader should have among its `peers`, oldest first. Those that it has keep their places. */
export function chooseMirrors(
  mirroring: Mirroring | undefined,
  current: readonly string[],
  peers: readonly string[],
  chance: Chance,
): string[] {
  if (!mirroring) return [];
  const allowed = peers.filter((node) => mirroring.nodes?.includes(node) ?? true).sort();
  const chosen = current.filter((node) => allowed.includes(node)).slice(0, mirroring.count - 1);
  const free = allowed.filter((node) => !chosen.includes(node));
  while (chosen.length + free.length >= mirroring.count) free.splice(drawIndex(chance, free.length), 1);
  return [...chosen, ...free];
}
