export const PROFILE_NAMES = ['4.2', '3.13'] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

/** All that differs between the versions of RabbitMQ that Warren can be. */
export interface Profile {
  /** Khepri writes every exchange to disk, where Mnesia kept the transient ones in memory. */
  readonly keepsTransientExchanges: boolean;
  /** Whether a queue declared without `x-queue-type` is given the argument. */
  readonly addsQueueTypeArgument: boolean;
  readonly acceptsMirroringPolicies: boolean;
  readonly hasQuorumPriorities: boolean;
  readonly defaultDeliveryLimit: number | undefined;
  readonly maxMessageBytes: number;
}

const MIB = 2 ** 20;

export const PROFILES: Record<ProfileName, Profile> = {
  '4.2': {
    keepsTransientExchanges: true,
    addsQueueTypeArgument: true,
    acceptsMirroringPolicies: false,
    hasQuorumPriorities: true,
    defaultDeliveryLimit: 20,
    maxMessageBytes: 16 * MIB,
  },
  '3.13': {
    keepsTransientExchanges: false,
    addsQueueTypeArgument: false,
    acceptsMirroringPolicies: true,
    hasQuorumPriorities: false,
    defaultDeliveryLimit: undefined,
    maxMessageBytes: 128 * MIB,
  },
};
