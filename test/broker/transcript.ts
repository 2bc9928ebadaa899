import { expect } from 'vitest';
import { expectEveryCopyAccountedFor } from '../conformance/in-process/copy-invariant';
import { Player } from '../conformance/in-process/player';

/** What the bare words after each op stand for. Any more are flags, and `x-name=value` is an argument. */
const WORDS = {
  'exchange.declare': ['exchange', 'type'],
  'queue.declare': ['queue'],
  'queue.bind': ['queue', 'exchange'],
  'queue.delete': ['queue'],
  'basic.publish': ['routingKey', 'body'],
  'basic.qos': ['prefetchCount'],
  'basic.consume': ['queue'],
  'basic.get': ['queue'],
  'basic.ack': ['deliveryTag'],
  'basic.reject': ['deliveryTag'],
  drain: ['queue'],
  wait: ['ms'],
};

const valueOf = (word) => (/^-?[\d_]+$/.test(word) ? Number(word.replaceAll('_', '')) : word);

function parse(line) {
  const words = line.split(' ');
  const on = /^[A-Z]\d$/.test(words[0]) ? words.shift() : 'A1';
  const op = words.shift();
  const step = { op, on, arguments: {} };
  for (const name of WORDS[op] ?? []) step[name] = valueOf(words.shift());
  for (const [name, value] of words.map((word) => word.split('='))) {
    if (name === 'persistent') step.properties = { deliveryMode: 2 };
    else (name.startsWith('x-') ? step.arguments : step)[name] = value === undefined || valueOf(value);
  }
  return step;
}

/** `m1(R, count 1)` is redelivered, with an `x-delivery-count`; `m1@0` has a stream offset. */
function showMessage({ body, redelivered, properties }) {
  const { 'x-delivery-count': count, 'x-stream-offset': offset } = properties?.headers ?? {};
  const marks = [redelivered && 'R', count && `count ${count}`].filter(Boolean).join(', ');
  return body + (offset === undefined ? '' : `@${offset}`) + (marks && `(${marks})`);
}

function showEvent(event) {
  const { on, is, replyCode, replyText, deliveryTag } = event;
  const detail = replyCode ? `${replyCode} ${replyText}` : 'body' in event ? showMessage(event) : deliveryTag;
  return [on, is, detail].filter(Boolean).join(' ');
}

function show({ reply, events = [] }) {
  const messages = reply?.messages ?? (reply?.body === undefined ? undefined : [reply]);
  return [...(messages ? [messages.map(showMessage).join(' ') || 'nothing'] : []), ...events.map(showEvent)];
}

/** Plays the commands. The lines that start with `>` must be all that the command above them causes. */
export function expectTranscript(text, options) {
  const player = new Player(options);
  const lines = text.trim().split(/\s*\n\s*/);
  const played = lines
    .filter((line) => !line.startsWith('>'))
    .flatMap((line) => [
      line,
      ...(line.startsWith('#') ? [] : show(player.play(parse(line))).map((seen) => `> ${seen}`)),
    ]);
  expect(played.join('\n')).toBe(lines.join('\n'));
  expectEveryCopyAccountedFor(player.world);
}
