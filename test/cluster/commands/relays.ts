import { queueContents, shownVhost } from '../../../core/control/live';
import { shortName } from '../stage';

/** Replaces the entry of that name in a section of the lab's definitions, or removes it if there is none to put. */
function define(stage, section, { vhost, name }, entry) {
  const { definitions } = stage.run.lab;
  const others = (definitions[section] ?? []).filter((each) => each.vhost !== vhost || each.name !== name);
  stage.edit({
    definitions: { ...definitions, [section]: [...others, ...(entry ? [{ vhost, name, ...entry }] : [])] },
  });
}

/** `shovel VHOST NAME key=value…`, and with no settings to delete it. */
const parameter =
  (component) =>
  (stage, { words: [vhost, name], options: value }) => {
    define(stage, 'parameters', { vhost, name }, Object.keys(value).length > 0 && { component, value });
    return [...stage.run.refusals.values()].flatMap((reason) => reason.split('\n').filter(Boolean));
  };

/** A transcript calls a relay by the name of its shovel or upstream. */
const relayNamed = ({ world }, word) => [...world.relays.byName.values()].find(({ plan }) => plan.parameter === word);

const setCut =
  (cut) =>
  (stage, { words: [word] }) =>
    stage.input({ type: 'client-link', client: relayNamed(stage, word).plan.name, cut });

function showStatus({ state, trouble }) {
  return [state, ...Object.values(trouble ?? {})].join(' ');
}

function declaredIn({ world }, { words: [name] }) {
  const { exchanges, queues } = shownVhost(world, name);
  const flags = (item) => ['durable', 'autoDelete', 'internal', 'owner'].filter((flag) => item[flag]).join(' ');
  const own = [...exchanges.values()].filter((each) => each.name !== '' && !each.name.startsWith('amq.'));
  const hide = (text) => text.replace(/amq\.gen-\S+/, 'amq.gen-…');
  return [
    ...[...own, ...queues.values()].map(
      (item) => `${item.name} | ${item.type} ${flags(item)} ${JSON.stringify(item.arguments)}`,
    ),
    ...own
      .flatMap(({ outgoing }) => [...outgoing.values()])
      .map((each) => `${each.source} => ${each.destination} | "${each.routingKey}" ${JSON.stringify(each.arguments)}`),
  ].map(hide);
}

export const commands = {
  /** `vhosts up down east:far` puts `far` on the separate broker `east`. */
  vhosts(stage, { words }) {
    const parts = words.map((word) => word.split(':').reverse());
    stage.edit({
      definitions: { ...stage.run.lab.definitions, vhosts: parts.map(([name]) => ({ name })) },
      separateVhosts: parts.filter(([, host]) => host).map(([vhost, host]) => ({ vhost, host })),
    });
  },
  shovel: parameter('shovel'),
  upstream: parameter('federation-upstream'),
  /** `federate VHOST PATTERN`, and with no pattern to clear the policy. */
  federate: (stage, { words: [vhost, pattern] }) =>
    define(
      stage,
      'policies',
      { vhost, name: 'federate' },
      pattern && { pattern, definition: { 'federation-upstream-set': 'all' } },
    ),
  'cut-link': setCut(true),
  'heal-link': setCut(false),
  relays: ({ world }) =>
    Array.from(
      world.relays.byName.values(),
      ({ plan, status, home }) =>
        `${plan.name}: ${showStatus(status)}${world.cluster.nodes.size > 1 && home ? ` on ${shortName(home.node)}` : ''}`,
    ),
  declared: declaredIn,
  /** `depth VHOST` prints the counts of each of its queues. */
  depth: ({ world }, { words: [vhost] }) =>
    [...shownVhost(world, vhost).queues.keys()].map((name) => {
      const { readyCount, unackedCount, consumerCount } = queueContents(world, vhost, name, 0);
      return `${name}: ${readyCount} ready, ${unackedCount} unacked, ${consumerCount} consuming`;
    }),
  consumers: ({ world }) =>
    [...world.cluster.nodes.values()]
      .flatMap(({ memory }) => [...memory.channels.values()].filter(({ socket }) => socket.relay))
      .flatMap(({ consumers }) => [...consumers.values()])
      .map(
        ({ subscription: { tag, prefetch, priority, noAck } }) =>
          `${tag.replace(/ctag-.*/, 'ctag-…')}: prefetch ${prefetch}, priority ${priority}, ${noAck ? 'no acks' : 'acks'}`,
      ),
  /** `A inspect QUEUE` takes one message, and prints how it was published. */
  inspect(stage, { client, words: [queue] }) {
    const { message } = stage.caller(client).call({ is: 'basic.get', queue, noAck: true });
    const headers = Object.entries(message.properties.headers ?? {});
    return [
      `"${message.exchange}" ${message.routingKey}`,
      ...headers.map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
    ];
  },
  losses: ({ world }) =>
    [...world.trace.ledger.tallies.values()].map(({ count, outcome, cause }) => `${count} ${outcome}, ${cause}`),
};

export const events = { relayed: ({ message, toVhost }) => `${message.body} relayed to ${toVhost}` };
