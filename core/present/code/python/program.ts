import type { FieldTable } from '../../../amqp/table';
import { threadCountOf } from '../../../clients/channels';
import type { Dialect, Program, Topology } from '../dialect';
import { type Code, spaced } from '../layout';
import { snakeCase } from '../names';
import { comments } from '../text';
import { helpersFor, importsFor } from '../usage';
import { tableOf } from '../values';
import { consumer, producer } from './clients';
import { helpers } from './helpers';
import { call, literals, suite, text } from './syntax';

const FILE_NAME = 'app.py';
const GAP = 2;
const MODULES =
  'datetime decimal itertools json os random signal struct sys threading time traceback urllib uuid'.split(' ');

function argumentsOf(table: FieldTable): string | undefined {
  const literal = tableOf(literals, table);
  return literal && `arguments=${literal}`;
}

const declare = ({ words, remarks, groups }: Topology): Code =>
  suite(`def ${snakeCase('declare', ...words)}(channel)`, remarks, groups.flat().length > 0 ? spaced(groups) : 'pass');

function main({ topologies, started: { consumers, producers } }: Program): Code {
  const hasClients = consumers.length + producers.length > 0;
  return suite(
    'def main()',
    topologies.map(({ words, vhost }) =>
      suite(
        `with ${call('connect', '"declare"', vhost !== undefined && text(vhost))} as connection`,
        `${snakeCase('declare', ...words)}(connection.channel())`,
      ),
    ),
    hasClients && [
      suite('if "--declare-only" in sys.argv', 'return'),
      'signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends every thread.',
    ],
    consumers.map((words) => `${snakeCase('start', ...words)}()`),
    producers.map((words) => `start(${snakeCase('run', ...words)})`),
    // pika starts a thread to connect, which Python 3.12 refuses once the main thread has ended.
    hasClients && suite('for thread in threading.enumerate()[1:]', 'thread.join()'),
  );
}

function program(parts: Program): Code {
  const own = [...parts.topologies.map(declare), ...parts.clients, main(parts)];
  const body = [...own, ...helpersFor(own, helpers(parts))];
  const head = spaced([
    comments('#', [...parts.about, '', ['pip', 'install', 'pika'], ['python3', FILE_NAME]]),
    importsFor(body, MODULES).map((name) => `import ${name === 'urllib' ? 'urllib.parse' : name}`),
    'import pika',
    parts.setup,
  ]);
  return spaced([head, ...body, suite('if __name__ == "__main__"', 'main()')], GAP);
}

export const python: Dialect = {
  label: 'Python',
  hint: {
    en: 'One program with pika: the declarations, the producers and the consumers.',
    'zh-CN': '一个使用 pika 的程序：声明、生产者和消费者。',
  },
  fileName: FILE_NAME,
  indentation: '    ',
  gap: GAP,
  habits: {
    reconnects: false,
    lacks: (client) => [
      threadCountOf(client) > 1 && 'one connection for all its threads (those of pika are not thread-safe)',
      client.kind === 'producer' &&
        client.confirms &&
        client.confirmMode !== 'each' &&
        `taking confirms ${client.confirmMode === 'batch' ? 'in batches' : 'asynchronously'} (a BlockingConnection waits for each)`,
    ],
  },
  comments: (remarks) => comments('#', remarks),
  exchange: ({ name, type, durable, auto_delete, internal, arguments: table }) =>
    call(
      'channel.exchange_declare',
      text(name),
      text(type),
      durable && 'durable=True',
      auto_delete && 'auto_delete=True',
      internal && 'internal=True',
      argumentsOf(table),
    ),
  queue: ({ name, durable, auto_delete, arguments: table }) =>
    call(
      'channel.queue_declare',
      text(name),
      durable && 'durable=True',
      auto_delete && 'auto_delete=True',
      argumentsOf(table),
    ),
  binding: ({ source, destination, destination_type: kind, routing_key: key, arguments: table }) =>
    call(
      `channel.${kind}_bind`,
      `${kind === 'queue' ? 'queue' : 'destination'}=${text(destination)}`,
      `${kind === 'queue' ? 'exchange' : 'source'}=${text(source)}`,
      `routing_key=${text(key)}`,
      argumentsOf(table),
    ),
  producer,
  consumer,
  helpers,
  program,
};
