import type { FieldTable } from '../../../amqp/table';
import type { Dialect, Program, Topology } from '../dialect';
import { type Code, block, indent, listed, spaced } from '../layout';
import { camelCase, capitalised } from '../names';
import { comments } from '../text';
import { helpersFor, importsFor } from '../usage';
import { tableOf } from '../values';
import { consumer, producer } from './clients';
import { helpers } from './helpers';
import { call, literals, text } from './syntax';

const FILE_NAME = 'main.go';
const CLIENT = 'github.com/rabbitmq/amqp091-go';
const PACKAGES = 'context encoding/json flag fmt log math/rand mime net/url os strings sync time'.split(' ');

/** Go has no named arguments, so each kind of declaration is headed by the names of its flags. */
const SIGNATURES = [
  '// name, type, durable, autoDelete, internal, noWait, arguments',
  '// name, durable, autoDelete, exclusive, noWait, arguments',
  '// destination, key, source, noWait, arguments',
];

const signed = (groups: Topology['groups']): Code[] =>
  groups.map((group, index) => group.length > 0 && [SIGNATURES[index], group]);

const argumentsOf = (table: FieldTable): string => tableOf(literals, table) ?? 'nil';

const declare = ({ words, vhost, remarks, groups }: Topology): Code =>
  block(
    `func ${camelCase('declare', ...words)}()`,
    spaced([
      [
        `connection := ${call('connect', '"declare"', vhost === undefined ? undefined : text(vhost))}`,
        'defer connection.Close()',
        groups.flat().length > 0 && 'channel := must(connection.Channel())',
      ],
      remarks,
      ...signed(groups),
    ]),
  );

function main({ topologies, started: { consumers, producers } }: Program): Code {
  const hasClients = consumers.length + producers.length > 0;
  return block(
    'func main()',
    hasClients && ['declareOnly := flag.Bool("declare-only", false, "declare the topology and exit")', 'flag.Parse()'],
    topologies.map(({ words }) => `${camelCase('declare', ...words)}()`),
    hasClients && block('if *declareOnly', 'return'),
    consumers.map((words) => `${camelCase('start', ...words)}()`),
    producers.length > 0 &&
      listed(
        'together(',
        producers.map((words) => camelCase('run', ...words)),
        ')',
      ),
    consumers.length > 0 && 'select {} // The consumers go on until Ctrl+C.',
  );
}

function program(parts: Program): Code {
  const own = [...parts.topologies.map(declare), ...parts.clients, main(parts)];
  const body = [...own, ...helpersFor(own, helpers(parts))];
  const commands = [
    ['go', 'mod', 'init', 'app'],
    ['go', 'get', CLIENT],
    ['go', 'run', FILE_NAME],
  ];
  return spaced([
    comments('//', [...parts.about, '', ...commands]),
    'package main',
    ['import (', indent(importsFor(body, PACKAGES).map(text), '', `amqp "${CLIENT}"`), ')'],
    parts.setup,
    ...body,
  ]);
}

export const go: Dialect = {
  label: 'Go',
  hint: {
    en: 'One program with amqp091-go: the declarations, the producers and the consumers.',
    'zh-CN': '一个使用 amqp091-go 的程序：声明、生产者和消费者。',
  },
  fileName: FILE_NAME,
  indentation: '\t',
  gap: 1,
  habits: { reconnects: false },
  comments: (remarks) => comments('//', remarks),
  exchange: ({ name, type, durable, auto_delete, internal, arguments: table }) =>
    `check(${call('channel.ExchangeDeclare', text(name), text(type), durable, auto_delete, internal, false, argumentsOf(table))})`,
  queue: ({ name, durable, auto_delete, arguments: table }) =>
    `must(${call('channel.QueueDeclare', text(name), durable, auto_delete, false, false, argumentsOf(table))})`,
  binding: ({ source, destination, destination_type: kind, routing_key: key, arguments: table }) =>
    `check(${call(`channel.${capitalised(kind)}Bind`, text(destination), text(key), text(source), false, argumentsOf(table))})`,
  excerpt: signed,
  producer,
  consumer,
  helpers,
  program,
};
