import { expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../core/formats';
import { type Language, translator } from '../../core/present/language';
import { wordProblem } from '../../core/present/problems';
import { read } from './files';

function message(file: unknown, language: Language = 'en') {
  const reading = read(file);
  return reading.ok ? 'It opened.' : wordProblem(translator(language), reading.problem);
}

const lab = (fields: object) => ({ format: 'warren-lab', version: 1, ...fields });
const separate = (host) => lab({ separateVhosts: [{ vhost: 'v', host }] });
const producer = (fields: object) => lab({ clients: [{ kind: 'producer', name: 'p', ...fields }] });

const BAD_FILES: [string, unknown, string][] = [
  ['no bytes', '', 'The file is empty.'],
  ['only a comment', ' // later\n', 'The file is empty.'],
  ['too many bytes', new Uint8Array(MAX_FILE_BYTES + 1), 'larger than 50 MB'],
  ['UTF-16', Buffer.from('\ufeff{}', 'utf16le'), 'not UTF-8'],
  ['Latin-1', Buffer.from('{"queues": [{"name": "café"}]}', 'latin1'), 'not UTF-8'],
  ['a list', '[]', 'neither a Warren lab'],
  ['other JSON', { name: 'my-package' }, 'neither a Warren lab'],
  ['a missing comma', '{"queues": []\r\n  "users": []}', 'Line 2, column 3: this is not valid JSON. Expected a comma'],
  ['a file cut short', '{"queues": [{"name": "q"}', 'A closing ] is missing'],
  ['a file cut short in a text', '{"queues": [{"name": "or', 'ends in the middle'],
  ['a file cut short after a key', '{"queues": [{"name":\n', 'ends in the middle'],
  ['a quote that is missing', '{"queues": [{"name": "q}]}', 'no closing quote'],
  ['a bare placeholder', '{"queues": [{"durable": ${DURABLE}}]}', '${DURABLE} is a placeholder'],
  ['a template’s placeholder', '{"queues": {{ queues }}}', '{{ queues }} is a placeholder'],
  ['a code fence', '```json\n{}\n```', 'Line 1, column 1: this is not valid JSON. The backticks'],
  ['single quotes', "{'queues': []}", `Line 1, column 2: this is not valid JSON. Found "'queues'"`],
  ['a lone backslash', '{"policies": [{"pattern": "^a\\."}]}', 'Write \\\\ for one backslash'],
  ['two documents', '{}\n{}', 'Line 2, column 1: this is not valid JSON. The document has ended'],
  ['deep nesting', '['.repeat(100_000), 'Line 1, column 101: objects and lists are nested more than 100 deep.'],
  ['an endless list', `{"queues": [${'0,'.repeat(500_001)}]}`, 'more than 500,000 entries'],
  ['no name', { queues: [{ name: 'a' }, {}] }, 'Line 6, column 5, at queues[1].name: this field is required'],
  ['a null name', { queues: [{ name: null }] }, 'Line 4, column 15, at queues[0].name: this field is required'],
  ['a name for a queue', { queues: ['q'] }, 'at queues[0]: expected an object, but found "q".'],
  ['an unclear boolean', { queues: [{ name: 'q', durable: 'y' }] }, 'expected true or false, but found "y".'],
  ['arguments in a list', { queues: [{ name: 'q', arguments: [1] }] }, 'expected an object, but found [ 1 ].'],
  ['a section that is text', { queues: 'none' }, 'at queues: expected a list, but found "none".'],
  [
    'an unknown destination type',
    { bindings: [{ source: 'x', destination: 'q', destination_type: 'q' }] },
    'at bindings[0].destination_type: expected one of "queue", "exchange", but found "q".',
  ],
  ['a lab from a newer release', lab({ version: 3, nodes: 3 }), 'format version 3. This one reads up to version 2'],
  ['a lab without a version', { format: 'warren-lab' }, 'at version: this field is required'],
  ['a misspelt field', lab({ 'pace-ms': 1 }), 'Line 4, column 14, at ["pace-ms"]: a lab has no such field.'],
  ['an unknown client', producer({ kind: 'shovel' }), 'expected one of "producer", "consumer", but found "shovel".'],
  ['a negative pace', lab({ paceMs: -1 }), 'at paceMs: expected at least 0, but found -1.'],
  ['a rate too high', producer({ ratePerSecond: 1e6 }), 'expected at most 100000, but found 1000000.'],
  ['half a seed', lab({ seed: 0.5 }), 'expected a whole number, but found 0.5.'],
  ['positions in a list', lab({ positions: [1] }), 'at positions: expected an object'],
  ['a nameless client', producer({ name: '' }), 'at clients[0].name: this must not be empty.'],
  ['a long body', producer({ body: 'x'.repeat(1_000_001) }), 'longer than 1,000,000 characters'],
  ['a long key', producer({ keys: [{ key: '键'.repeat(86) }] }), 'keys[0].key: this is longer than the 255 bytes'],
  [
    'two clients of one name',
    lab({ clients: ['producer', 'consumer'].map((kind) => ({ kind, name: '<b>{{name}} $t(formats.place)' })) }),
    'at clients[1]: another client is already named “<b>{{name}} $t(formats.place)”.',
  ],
  ['a node of another name', lab({ nodes: [{ name: 'rabbit@mq1' }] }), 'at nodes[0].name: a node’s name is one of'],
  [
    'a node twice',
    lab({ nodes: [1, 2].map(() => ({ name: 'rabbit@node1' })) }),
    'at nodes: this list names a node twice',
  ],
  ['a host in capitals', separate('East'), 'host: expected a host name in lower case'],
  ['the lab’s own host', separate('localhost'), 'host: this name stands for the lab’s own cluster'],
  ['a host with a port', separate('east:5673'), 'Leave the port out.'],
  ['two notes of one id', lab({ notes: [1, 2].map(() => ({ id: 'n', text: '' })) }), 'already has the id “n”'],
];

test.each(BAD_FILES)('%s gets a message that names the cause', (_name, file, expected) => {
  expect(message(file)).toContain(expected);
});

test('the message names the place in Chinese too', () => {
  expect(message({ queues: [{ name: 'q', durable: '是' }] }, 'zh-CN')).toBe(
    '第 5 行第 18 列（queues[0].durable）：应为布尔值（true 或 false），实际是 "是"。',
  );
});
