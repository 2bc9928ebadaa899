import type { FieldTable } from '../../../amqp/table';
import { type Client, MAX_PREFETCH } from '../../../lab/clients';
import type { Dialect, Program, Topology } from '../dialect';
import { needsJackson } from '../java/decoding';
import { call, chain, imports, inRuns, literals, text } from '../java/syntax';
import { type Code, block, spaced } from '../layout';
import { camelCase, pascalCase } from '../names';
import { type Remark, comments } from '../text';
import { helpersFor } from '../usage';
import { entriesOf, tableOf } from '../values';
import { DECLARED, DECLARE_ONLY, consumer, producer } from './clients';
import { helpers } from './helpers';

const FILE_NAME = 'Application.java';
const STARTER = 'org.springframework.boot:spring-boot-starter-amqp';
const JSON_STARTER = 'org.springframework.boot:spring-boot-starter-json';
const STANDARD_TYPES = ['direct', 'fanout', 'topic', 'headers'];

const inPackage = (path: string, names: string): string[] => names.split(' ').map((name) => `${path}.${name}`);

const CLASSES = [
  ...inPackage('com.rabbitmq.client', 'Channel ConnectionFactory'),
  ...inPackage('java', 'net.URISyntaxException security.GeneralSecurityException'),
  ...inPackage(
    'org.springframework.amqp.core',
    'AcknowledgeMode Binding Binding.DestinationType Declarable Declarables',
  ),
  ...inPackage('org.springframework.amqp.core', 'Exchange ExchangeBuilder Message MessageBuilder MessageDeliveryMode'),
  ...inPackage('org.springframework.amqp.core', 'MessagePropertiesBuilder QueueBuilder'),
  ...inPackage(
    'org.springframework.amqp.rabbit',
    'annotation.RabbitListener config.SimpleRabbitListenerContainerFactory',
  ),
  ...inPackage('org.springframework.amqp.rabbit.connection', 'CachingConnectionFactory CorrelationData'),
  ...inPackage('org.springframework.amqp.rabbit.core', 'RabbitAdmin RabbitTemplate'),
  ...inPackage('org.springframework.beans.factory', 'InitializingBean annotation.Qualifier'),
  ...inPackage(
    'org.springframework.boot',
    'SpringApplication autoconfigure.SpringBootApplication context.event.ApplicationReadyEvent',
  ),
  ...inPackage('org.springframework.context.annotation', 'Bean DependsOn Profile'),
  ...inPackage('org.springframework', 'context.event.EventListener stereotype.Component'),
];

const running = (starters: readonly string[]): Remark[] => [
  '',
  `It needs Java 17 and ${starters.join(' and ')}. Put it in a Spring Boot project as src/main/java/app/${FILE_NAME}, or run it alone with JBang:`,
  ['jbang', FILE_NAME],
];
const jbang = (starters: readonly string[]): Code => [
  starters.map((starter) => `//DEPS ${starter}:3.5.16`),
  '//JAVA 17+',
  '//COMPILE_OPTIONS -encoding UTF-8',
];

const withArguments = (table: FieldTable): string[] =>
  entriesOf(literals, table).map(([name, value]) => call('withArgument', text(name), value));

/** `admin` names the one that is to declare them, where there are several. */
function declarablesBean(name: string, declarations: readonly string[], admin?: string): Code {
  // Alone, an exchange of an inferred type would be taken for a collection.
  const typed =
    declarations.length > 1
      ? declarations
      : declarations.map((each) => each.replace(/^(new )?ExchangeBuilder.*\.(?=build\(\)$)/s, '$&<Exchange>'));
  const made = admin ? call('declaredBy', 'admin', ...typed) : call('new Declarables', ...typed);
  const parameter = admin ? `@Qualifier("${admin}") RabbitAdmin admin` : '';
  return ['@Bean', block(`Declarables ${name}(${parameter})`, `return ${made};`)];
}

/** A method and a class's constants both have limits, so a large topology is declared by several classes. */
function declare({ words, vhost, remarks, groups }: Topology): Code {
  const admin = camelCase(...words, 'admin');
  const connect = call('connect', '"declare"', vhost === undefined ? undefined : text(vhost));
  const runs = inRuns(groups.flat());
  const beans = runs.map((run, index) => {
    const part = runs.length > 1 ? ['part', String(index + 1)] : ['declarables'];
    const bean = declarablesBean(camelCase(...words, ...part), run, vhost === undefined ? undefined : admin);
    return runs.length > 1 ? ['@Component', block(`static class ${pascalCase(...words, ...part)}`, bean)] : bean;
  });
  return spaced([remarks, ...beans, ['@Bean', block(`RabbitAdmin ${admin}()`, `return new RabbitAdmin(${connect});`)]]);
}

const DECLARE_ALL = `// An admin would wait for its connection's first use, and each client has a connection of its own.
@Bean
InitializingBean ${DECLARED}(List<RabbitAdmin> admins) {
	return () -> admins.forEach(RabbitAdmin::initialize);
}`;

const main = ({ started: { consumers, producers } }: Program): Code =>
  block(
    'public static void main(String[] args)',
    consumers.length + producers.length === 0
      ? 'System.exit(SpringApplication.exit(SpringApplication.run(Application.class, args)));'
      : [
          'var declareOnly = List.of(args).contains("--declare-only");',
          'var application = new SpringApplication(Application.class);',
          `if (declareOnly) application.setAdditionalProfiles("${DECLARE_ONLY}");`,
          'var context = application.run(args);',
          'if (declareOnly) System.exit(SpringApplication.exit(context));',
        ],
  );

function program(parts: Program): Code {
  const own = [...parts.topologies.map(declare), DECLARE_ALL, ...parts.clients, main(parts)];
  const members = spaced([...own, ...helpersFor(own, helpers(parts))]);
  const application = ['@SpringBootApplication(proxyBeanMethods = false)', block('class Application', members)];
  const starters = needsJackson(members) ? [STARTER, JSON_STARTER] : [STARTER];
  const head = comments('//', [...parts.about, ...running(starters)]);
  return spaced([head, jbang(starters), 'package app;', ...imports(application, CLASSES), parts.setup, application]);
}

function lacks(client: Client): (string | false | undefined)[] {
  if (client.kind === 'consumer') {
    return [
      client.mode === 'poll' && 'polling (a listener is pushed its messages)',
      client.prefetch === 0 && `a prefetch with no limit (it is ${MAX_PREFETCH})`,
    ];
  }
  const { transaction, rpc, confirms, confirmMode } = client;
  return [
    transaction && transaction.batchSize > 1 && 'several messages in a transaction (it commits each)',
    rpc?.replyTo === 'named' && 'its reply queue (each call has a temporary one)',
    rpc && confirms && confirmMode !== 'async' && 'waiting for confirms',
  ];
}

export const spring: Dialect = {
  label: 'Spring',
  hint: {
    en: 'One Spring Boot application: the declarations, the producers and the listeners.',
    'zh-CN': '一个 Spring Boot 应用：声明、生产者和监听器。',
  },
  fileName: FILE_NAME,
  indentation: '  ',
  gap: 1,
  habits: { reconnects: true, resubscribes: true, pools: true, carries: ['separateConnection'], lacks },
  comments: (remarks) => comments('//', remarks),
  exchange: ({ name, type, durable, auto_delete, internal, arguments: table }) =>
    chain(
      STANDARD_TYPES.includes(type)
        ? `ExchangeBuilder.${type}Exchange(${text(name)})`
        : `new ExchangeBuilder(${text(name)}, ${text(type)})`,
      `durable(${durable})`,
      auto_delete && 'autoDelete()',
      internal && 'internal()',
      ...withArguments(table),
      'build()',
    ),
  queue: ({ name, durable, auto_delete, arguments: table }) =>
    chain(
      `QueueBuilder.${durable ? 'durable' : 'nonDurable'}(${text(name)})`,
      auto_delete && 'autoDelete()',
      ...withArguments(table),
      'build()',
    ),
  binding: ({ source, destination, destination_type: kind, routing_key: key, arguments: table }) =>
    call(
      'new Binding',
      text(destination),
      `DestinationType.${kind.toUpperCase()}`,
      text(source),
      text(key),
      tableOf(literals, table) ?? 'null',
    ),
  excerpt: (groups) => declarablesBean('topology', groups.flat()),
  producer,
  consumer,
  helpers,
  program,
};
