import { pluginSwitchesIn } from '../exchange-types';

export const plugins = {
  title: 'Plugins',
  verdict: {
    hashed: {
      key: 'the key {{actual}} hashes to bucket {{bucket}} of {{total}}',
      header: 'the header {{header}} is {{actual}}, which hashes to bucket {{bucket}} of {{total}}',
      property: 'the property {{header}} is {{actual}}, which hashes to bucket {{bucket}} of {{total}}',
      missing: 'it has no {{header}}, and every such message falls in bucket {{bucket}} of {{total}}',
    },
    ownBucket: 'this binding’s buckets: {{range}}',
    otherBucket: 'it fell in bucket {{bucket}}; this binding’s buckets: {{range}}',
  },
  delay: {
    title: 'Messages waiting',
    none: 'None. Publish a message with the header x-delay, in milliseconds.',
    due: 'due at {{time}}',
    holds: '{{exchange}} holds it for {{time}}',
    held: '{{exchange}} holds {{message}} for {{time}}',
    why: 'it has an x-delay header, and waits on the disk of this one node',
    returned: 'no queue has it yet, so as a mandatory message it is also returned',
    over: 'its delay is over',
  },
} as const;

export const pluginFields = {
  plugin: pluginSwitchesIn('en'),
  delayedType: { label: 'Routes as', help: 'How it picks among its bindings once the delay is over.' },
  hashHeader: { label: 'Hash a header', help: 'The name of a header to hash in place of the routing key.' },
  hashProperty: { label: 'Hash a property', help: 'A property to hash in place of the routing key.' },
} as const;

export const pluginErrors = {
  weight: {
    meaning: 'On a consistent-hash exchange the binding key is a weight, and is not matched against anything.',
    advice: 'Set it to a whole number, such as 1.',
  },
  hashSource: {
    meaning: 'A consistent-hash exchange hashes one thing: the routing key, one header or one property.',
    advice: 'Set at most one of the two. The property is correlation_id, message_id or timestamp.',
  },
  delayedType: {
    meaning: 'A delayed exchange has to be told how to route.',
    advice: 'Set its x-delayed-type, such as direct.',
  },
} as const;
