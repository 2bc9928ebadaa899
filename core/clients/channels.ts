import { type Client, type Producer, transactionOf } from '../lab/clients';
import { IdMap } from '../sim/id-map';
import { type Connected, request } from './session';
import type { ChannelState, Session } from './state';

/** An RPC client has one thread, as its replies come to the channel that asked. */
export const threadCountOf = (config: Client): number =>
  config.kind === 'producer' && !config.rpc ? config.threads : 1;

export function channelCountOf(config: Client): number {
  if (config.kind === 'consumer') return config.separateChannel === true || config.separateConnection ? 2 : 1;
  const threads = threadCountOf(config);
  if (config.channels === 'shared' || threads === 1) return 1;
  return config.channels === 'pooled' ? config.poolSize : threads;
}

export function openChannel(connected: Connected, number: number): void {
  const channel: ChannelState = {
    number,
    open: true,
    publishCount: 0,
    unconfirmed: new IdMap(),
    confirmedUpTo: 0,
    batchCount: 0,
    uncommittedCount: 0,
    ending: false,
  };
  connected.session.channels[number - 1] = channel;
  request(connected, { is: 'channel.open' }, number);
  if (connected.client.config.confirms) request(connected, { is: 'confirm.select' }, number);
  if (transactionOf(connected.client.config)) request(connected, { is: 'tx.select' }, number);
}

/** A consumer publishes on its last channel, and opens that again if an error has closed it. */
export function onwardChannel(connected: Connected): ChannelState | undefined {
  const { channels } = connected.session;
  if (channels.at(-1)?.open === false) openChannel(connected, channels.length);
  return channels.at(-1);
}

/** How many it publishes on a channel before it waits for all their confirms. */
function batchSizeOf({ confirms, confirmMode, batchSize }: Producer): number {
  if (!confirms || confirmMode === 'async') return Infinity;
  return confirmMode === 'each' ? 1 : batchSize;
}

const isFree = (channel: ChannelState | undefined, producer: Producer): channel is ChannelState =>
  channel !== undefined &&
  channel.open &&
  !channel.ending &&
  (channel.batchCount < batchSizeOf(producer) || channel.unconfirmed.size === 0);

/** The channel that a thread could publish on now. A pool lends out its channels in turn. */
export function freeChannel(
  { channels, poolTurn }: Session,
  producer: Producer,
  thread: number,
): ChannelState | undefined {
  const isPool = producer.channels === 'pooled';
  for (let step = 0; step < (isPool ? channels.length : 1); step++) {
    const channel = channels[(isPool ? poolTurn + step : thread) % channels.length];
    if (isFree(channel, producer)) return channel;
  }
  return undefined;
}

export function useChannel(session: Session, producer: Producer, channel: ChannelState): void {
  session.poolTurn = channel.number;
  channel.batchCount = (channel.batchCount < batchSizeOf(producer) ? channel.batchCount : 0) + 1;
}

export const unconfirmedCount = ({ channels }: Session): number =>
  channels.reduce((sum, { unconfirmed }) => sum + unconfirmed.size, 0);
