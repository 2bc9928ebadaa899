import type { FieldTable } from '../../../amqp/table';
import type { Dialect, Program, Topology } from '../dialect';
import { type Code, block, spaced } from '../layout';
import { camelCase, capitalised } from '../names';
import { comments } from '../text';
import { helpersFor } from '../usage';
import { tableOf } from '../values';
import { consumer, producer } from './clients';
import { helpers } from './helpers';
import { call, literals, object, text } from './syntax';

const FILE_NAME = 'app.js';

const START = `main().catch((error) => {
	console.error(error);
	process.exit(1);
});`;

function argumentsOf(table: FieldTable): string | undefined {
  const literal = tableOf(literals, table);
  return literal && `arguments: ${literal}`;
}

const declare = ({ words, vhost, remarks, groups }: Topology): Code =>
  block(
    `async function ${camelCase('declare', ...words)}()`,
    spaced([
      [
        `const connection = await ${call('connect', "'declare'", vhost !== undefined && text(vhost))};`,
        'const channel = await connection.createChannel();',
      ],
      remarks,
      ...groups,
      'await connection.close();',
    ]),
  );

function main({ topologies, started: { consumers, producers } }: Program): Code {
  return block(
    'async function main()',
    topologies.map(({ words }) => `await ${camelCase('declare', ...words)}();`),
    consumers.length + producers.length > 0 && "if (process.argv.includes('--declare-only')) return;",
    consumers.map((words) => `await ${camelCase('start', ...words)}();`),
    producers.length > 0 &&
      `await Promise.all(${literals.list(producers.map((words) => `${camelCase('run', ...words)}()`))});`,
  );
}

function program(parts: Program): Code {
  const own = [...parts.topologies.map(declare), ...parts.clients, main(parts)];
  return spaced([
    comments('//', [...parts.about, '', ['npm', 'install', 'amqplib'], ['node', FILE_NAME]]),
    parts.setup,
    ...own,
    ...helpersFor(own, helpers(parts)),
    START,
  ]);
}

export const node: Dialect = {
  label: 'Node',
  hint: {
    en: 'One program with amqplib: the declarations, the producers and the consumers.',
    'zh-CN': '一个使用 amqplib 的程序：声明、生产者和消费者。',
  },
  fileName: FILE_NAME,
  indentation: '  ',
  gap: 1,
  habits: {
    reconnects: false,
    lacks: (client) => [client.kind === 'producer' && client.transaction && 'transactions (amqplib has none)'],
  },
  comments: (remarks) => comments('//', remarks),
  exchange({ name, type, durable, auto_delete, internal, arguments: table }) {
    const options = object(
      `durable: ${durable}`,
      auto_delete && 'autoDelete: true',
      internal && 'internal: true',
      argumentsOf(table),
    );
    return `await ${call('channel.assertExchange', text(name), text(type), options)};`;
  },
  queue({ name, durable, auto_delete, arguments: table }) {
    const options = object(`durable: ${durable}`, auto_delete && 'autoDelete: true', argumentsOf(table));
    return `await ${call('channel.assertQueue', text(name), options)};`;
  },
  binding: ({ source, destination, destination_type: kind, routing_key: key, arguments: table }) =>
    `await ${call(`channel.bind${capitalised(kind)}`, text(destination), text(source), text(key), tableOf(literals, table))};`,
  producer,
  consumer,
  helpers,
  program,
};
