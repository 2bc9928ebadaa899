import { withoutLineBreaks } from '../../broker/names';
import type { Client } from '../../lab/clients';
import { type Lab, vhostsOf } from '../../lab/lab';
import { consumerPart, isIdle, producerPart } from './clients';
import { type Declarations, countOf, declarationsIn } from './declarations';
import type { Address, Dialect } from './dialect';
import { type Code, render } from './layout';
import { type Words, namer } from './names';
import { omissionsOf } from './omissions';
import { setupRemarks } from './setup';
import { cited } from './text';

const LOCAL_BROKER = 'amqp://guest:guest@localhost:5672';

export function addressOf([vhost = '/', ...others]: readonly string[]): Address {
  const spansVhosts = others.length > 0;
  const path = spansVhosts || vhost === '/' ? '' : `/${encodeURIComponent(vhost.toWellFormed())}`;
  return { defaultUrl: LOCAL_BROKER + path, spansVhosts };
}

/** pika would wait for ever for an answer about a name that the broker has changed. */
export const groupsOf = (dialect: Dialect, { exchanges, queues, bindings }: Declarations): string[][] => [
  exchanges.map((exchange) => dialect.exchange({ ...exchange, name: withoutLineBreaks(exchange.name) })),
  queues.map((queue) => dialect.queue({ ...queue, name: withoutLineBreaks(queue.name) })),
  bindings.map(({ source, destination, ...rest }) =>
    dialect.binding({ ...rest, source: withoutLineBreaks(source), destination: withoutLineBreaks(destination) }),
  ),
];

export function clientCode(dialect: Dialect, client: Client, words: Words, vhost?: string): Code {
  if (isIdle(client)) {
    return dialect.comments([`The ${client.kind} ${cited(client.name)} is linked to nothing, so it has no code.`]);
  }
  return [
    dialect.comments(omissionsOf(client, dialect.habits)),
    client.kind === 'producer'
      ? dialect.producer(producerPart(client, words, vhost))
      : dialect.consumer(consumerPart(client, words, vhost)),
  ];
}

function aboutOf({ spansVhosts }: Address, hasClients: boolean): string[] {
  return [
    hasClients
      ? 'Declares a RabbitMQ topology, and then runs its producers and consumers. With --declare-only it declares and exits.'
      : 'Declares a RabbitMQ topology and exits. The lab starts no producer or consumer, so --declare-only changes nothing.',
    spansVhosts
      ? 'AMQP_URL names the broker and the login. Each part names its own vhost, in place of the one in AMQP_URL.'
      : 'AMQP_URL names the broker, the login and the vhost.',
  ];
}

/** One file that declares the lab's topology and runs its clients. */
export function writeProgram(dialect: Dialect, lab: Lab, only?: string): string {
  const all = (only === undefined ? vhostsOf(lab) : [only]).map((name) => ({
    name,
    declarations: declarationsIn(lab.definitions, name),
  }));
  const used = all.filter(
    ({ name, declarations }) =>
      countOf(declarations) + declarations.remarks.length > 0 || lab.clients.some(({ vhost }) => vhost === name),
  );
  const vhosts = used.length > 0 ? used : all.slice(0, 1);
  const names = vhosts.map(({ name }) => name);
  const address = addressOf(names);
  const [nameVhost, nameClient] = [namer(), namer()];
  const clients = lab.clients
    .filter(({ vhost }) => names.includes(vhost))
    .map((client) => ({ client, words: nameClient(client.name, client.kind) }));
  const startedOf = (kind: Client['kind']): Words[] =>
    clients
      .filter(({ client }) => client.kind === kind && client.autostart && !isIdle(client))
      .map(({ words }) => words);
  const started = { consumers: startedOf('consumer'), producers: startedOf('producer') };
  const program = dialect.program({
    ...address,
    about: aboutOf(address, started.consumers.length + started.producers.length > 0),
    setup: dialect.comments(
      setupRemarks(
        lab,
        all.map(({ name }) => name),
      ),
    ),
    topologies: vhosts.map(({ name, declarations }) => ({
      words: address.spansVhosts ? nameVhost(name === '/' ? 'default' : name, 'vhost') : ['topology'],
      vhost: address.spansVhosts ? name : undefined,
      remarks: dialect.comments(declarations.remarks),
      groups: groupsOf(dialect, declarations),
    })),
    clients: clients.map(({ client, words }) =>
      clientCode(dialect, client, words, address.spansVhosts ? client.vhost : undefined),
    ),
    started,
  });
  return render(program, dialect.indentation);
}
