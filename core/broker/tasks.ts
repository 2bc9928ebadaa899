/** A command or a timer on its way inside the cluster. */
export type BrokerTask = { to: 'node'; type: 'channel-tick' };
