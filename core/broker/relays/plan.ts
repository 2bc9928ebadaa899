import { type FieldTable, fieldOf, isTable } from '../../amqp/table';
import type { Place } from './uri';

// "Relay" is Warren's one word for a shovel or a federation link: a client inside the broker that moves messages.

export const ACK_MODES = ['on-confirm', 'on-publish', 'no-ack'] as const;
export type AckMode = (typeof ACK_MODES)[number];

export const SIDES = ['source', 'destination'] as const;
export type Side = (typeof SIDES)[number];

export interface End {
  /** They are tried in turn. */
  readonly places: readonly Place[];
  readonly kind: 'queue' | 'exchange';
  /** A shovel with no destination publishes to an exchange named like the one that the message came through. */
  readonly name: string | undefined;
}

/** What the parameters and policies of a vhost ask of one relay. */
export interface RelayPlan extends Readonly<Record<Side, End>> {
  /** The name that it has as a client. */
  readonly name: string;
  readonly kind: 'shovel' | 'federated-exchange' | 'federated-queue';
  readonly vhost: string;
  /** The name of the shovel or the upstream, and its value. */
  readonly parameter: string;
  readonly settings: FieldTable;
}

export function textIn(settings: FieldTable, key: string): string | undefined {
  const value = fieldOf(settings, key);
  return typeof value === 'string' ? value : undefined;
}

export function numberIn(settings: FieldTable, key: string): number | undefined {
  const value = fieldOf(settings, key);
  return typeof value === 'number' ? value : undefined;
}

export function tableIn(settings: FieldTable, key: string): FieldTable {
  const value = fieldOf(settings, key);
  return isTable(value) ? value : {};
}

export const ackModeOf = ({ settings }: Pick<RelayPlan, 'settings'>): AckMode =>
  ACK_MODES.find((mode) => mode === settings['ack-mode']) ?? 'on-confirm';

export const prefetchOf = ({ settings }: RelayPlan): number =>
  numberIn(settings, 'src-prefetch-count') ?? numberIn(settings, 'prefetch-count') ?? 1000;

export const reconnectDelayMsOf = ({ settings }: RelayPlan): number =>
  1000 * (numberIn(settings, 'reconnect-delay') ?? 5);

export const maxHopsOf = ({ settings }: Pick<RelayPlan, 'settings'>): number => numberIn(settings, 'max-hops') ?? 1;

export const consumerTagOf = ({ settings, parameter }: RelayPlan): string =>
  textIn(settings, 'consumer-tag') ?? `federation-link-${parameter}`;
