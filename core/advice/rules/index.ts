import { atMostOnce } from './at-most-once';
import { autoAck } from './auto-ack';
import { deadLetterLoop } from './dead-letter-loop';
import { deadLetterNowhere } from './dead-letter-nowhere';
import { delayAsUnroutable } from './delay-as-unroutable';
import { directWildcard } from './direct-wildcard';
import { noConfirms } from './no-confirms';
import { noPrefetch } from './no-prefetch';
import { oneHome } from './one-home';
import { oneNodeKnown } from './one-node-known';
import { partialWildcard } from './partial-wildcard';
import { quorumSize } from './quorum-size';
import { removedFeatures } from './removed-features';
import { requeueLoop } from './requeue-loop';
import { retryLoop } from './retry-loop';
import { shadowedPolicy } from './shadowed-policy';
import { streamConsumer } from './stream-consumer';
import { transientMessages } from './transient-messages';
import { transientQueue } from './transient-queue';
import { ttlOrder } from './ttl-order';
import { unbounded } from './unbounded';
import { unfed } from './unfed';
import { unread } from './unread';
import { unroutable } from './unroutable';

/** In the order that findings are listed. */
export const RULES = {
  autoAck,
  noConfirms,
  transientQueue,
  transientMessages,
  deadLetterNowhere,
  deadLetterLoop,
  atMostOnce,
  unroutable,
  directWildcard,
  partialWildcard,
  streamConsumer,
  unread,
  unfed,
  requeueLoop,
  retryLoop,
  shadowedPolicy,
  removedFeatures,
  ttlOrder,
  delayAsUnroutable,
  quorumSize,
  oneHome,
  oneNodeKnown,
  noPrefetch,
  unbounded,
};

export type RuleName = keyof typeof RULES;

export type FindingCase = { [Name in RuleName]: keyof (typeof RULES)[Name]['cases'] }[RuleName];
export type FixName = { [Name in RuleName]: keyof (typeof RULES)[Name]['fixes'] }[RuleName];
