import type { FieldTable } from '../../../amqp/table';
import type { Dialect, Program, Topology } from '../dialect';
import { type Code, block, spaced } from '../layout';
import { camelCase, pascalCase } from '../names';
import { NOT_ASCII, type Remark, asUnits, comments } from '../text';
import { helpersFor } from '../usage';
import { tableOf } from '../values';
import { consumer, producer } from './clients';
import { needsJackson } from './decoding';
import { helpers } from './helpers';
import { call, imports, inRuns, literals, text } from './syntax';

const FILE_NAME = 'Main.java';
const CLASSES = 'AMQP.BasicProperties Channel Connection ConnectionFactory DeliverCallback Delivery'
  .split(' ')
  .map((name) => `com.rabbitmq.client.${name}`);

function running(withJackson: boolean): Remark[] {
  const jackson = withJackson ? ['jackson-databind', 'jackson-core', 'jackson-annotations'] : [];
  const more = withJackson ? ', and com.fasterxml.jackson.core:jackson-databind 2 with its two jars' : '';
  return [
    '',
    `It needs Java 17, and com.rabbitmq:amqp-client 5 with its org.slf4j:slf4j-api${more}:`,
    ['java', '-cp', ['amqp-client', 'slf4j-api', ...jackson].map((jar) => `${jar}.jar`).join(':'), FILE_NAME],
  ];
}

/** Java has no named arguments, so each kind of declaration is headed by the names of its flags. */
const SIGNATURES = [
  '// name, type, durable, autoDelete, internal, arguments',
  '// name, durable, exclusive, autoDelete, arguments',
  '// destination, source, key, arguments',
];

const signed = (groups: Topology['groups']): Code[] =>
  groups.map((group, index) => group.length > 0 && [SIGNATURES[index], group]);

const argumentsOf = (table: FieldTable): string => tableOf(literals, table) ?? 'null';

/** A method and a class's constants both have limits, so a large topology is declared by several classes. */
function declare({ words, remarks, groups }: Topology): Code {
  const method = (name: string, ...body: Code[]): Code =>
    block(`static void ${name}(Channel channel) throws IOException`, body);
  const runs = inRuns(groups.flat());
  if (runs.length <= 1) return method(camelCase('declare', ...words), spaced([remarks, ...signed(groups)]));
  const classOf = (index: number): string => `${pascalCase(...words)}Part${index + 1}`;
  return spaced([
    method(
      camelCase('declare', ...words),
      remarks,
      runs.map((_, index) => `${classOf(index)}.declare(channel);`),
    ),
    ...runs.map((run, index) => block(`static class ${classOf(index)}`, method('declare', run))),
  ]);
}

function main({ topologies, started: { consumers, producers } }: Program): Code {
  return block(
    'public static void main(String[] args) throws Exception',
    topologies.map(({ words, vhost }) =>
      block(
        `try (var connection = ${call('connect', '"declare"', vhost === undefined ? undefined : text(vhost))})`,
        `${camelCase('declare', ...words)}(connection.createChannel());`,
      ),
    ),
    consumers.length + producers.length > 0 && [
      'if (List.of(args).contains("--declare-only")) return;',
      '// An open connection would keep the program alive after an error.',
      'Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {\n\terror.printStackTrace();\n\tSystem.exit(1);\n});',
    ],
    consumers.map((words) => `${camelCase('start', ...words)}();`),
    producers.map((words) => `start(Main::${camelCase('run', ...words)});`),
  );
}

function program(parts: Program): Code {
  const own = [...parts.topologies.map(declare), ...parts.clients, main(parts)];
  const members = spaced([...own, ...helpersFor(own, helpers(parts))]);
  const head = comments('//', [...parts.about, ...running(needsJackson(members))]);
  // The class is not public, so that the file may have any name.
  const file = spaced([head, ...imports(members, CLASSES), parts.setup, block('class Main', members)]);
  // Java 17 reads a source file in the system's encoding, and only ASCII is the same in all of them.
  return file.map((line) => line.replace(/\P{ASCII}/gu, asUnits));
}

export const java: Dialect = {
  label: 'Java',
  hint: {
    en: 'One program with amqp-client: the declarations, the producers and the consumers.',
    'zh-CN': '一个使用 amqp-client 的程序：声明、生产者和消费者。',
  },
  fileName: FILE_NAME,
  indentation: '  ',
  gap: 1,
  habits: { reconnects: true },
  comments: (remarks) => comments('//', remarks, NOT_ASCII),
  exchange: ({ name, type, durable, auto_delete, internal, arguments: table }) =>
    `${call('channel.exchangeDeclare', text(name), text(type), durable, auto_delete, internal, argumentsOf(table))};`,
  queue: ({ name, durable, auto_delete, arguments: table }) =>
    `${call('channel.queueDeclare', text(name), durable, false, auto_delete, argumentsOf(table))};`,
  binding: ({ source, destination, destination_type: kind, routing_key: key, arguments: table }) =>
    `${call(`channel.${kind}Bind`, text(destination), text(source), text(key), tableOf(literals, table))};`,
  excerpt: signed,
  producer,
  consumer,
  helpers,
  program,
};
