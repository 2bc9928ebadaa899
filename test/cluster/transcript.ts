import { expect } from 'vitest';
import { expectEveryCopyAccountedFor } from '../conformance/in-process/copy-invariant';
import { Stage } from './stage';

/**
 * Each file in `commands/` exports `commands`: by name, `(stage, line) => the lines that it prints`, if any. It may also
 * export `events`: by type of trace event, `(event) => a line`, printed once a transcript has said `watch TYPE`.
 */
const modules = Object.values(import.meta.glob('./commands/*.ts', { eager: true }));
const COMMANDS = Object.assign({}, ...modules.map(({ commands }) => commands));
const EVENTS = Object.assign({}, ...modules.map(({ events }) => events));

function valueOf(word) {
  if (word === 'true' || word === 'false') return word === 'true';
  return /^(-?\d+$|[[{])/.test(word) ? JSON.parse(word) : word;
}

/** `A@2 queue.declare orders durable x-max-length=5`: who and through which node, the command, words and options. */
function parse(text) {
  const parts = text.split(' ');
  const [client, via] = /^[A-Z]/.test(parts[0]) ? parts.shift().split(/@(.*)/) : [];
  const [name, ...rest] = parts;
  const pairs = rest.filter((part) => part.includes('=')).map((part) => part.split(/=(.*)/));
  const options = Object.fromEntries(pairs.map(([key, value]) => [key, valueOf(value)]));
  return { client, via, name, words: rest.filter((part) => !part.includes('=')), options };
}

/** Plays one command, and returns all that it causes. */
export function play(stage, text) {
  const line = parse(text);
  if (!COMMANDS[line.name]) throw new Error(`No such command: ${text}`);
  const printed = COMMANDS[line.name](stage, line) ?? [];
  stage.advance(0);
  const watched = stage.takeWatched().flatMap((event) => EVENTS[event.type](event) ?? []);
  return [...watched, ...stage.takeHeard(), ...[printed].flat()];
}

/**
 * The lines that start with `>` must be all that the command above them causes, and `#` starts a comment. `lab` has
 * any fields of the lab that the opening `cluster` command is to use.
 */
export function expectTranscript(text, lab = {}) {
  const stage = new Stage(lab);
  const lines = text.trim().split(/\s*\n\s*/);
  const played = lines
    .filter((line) => !line.startsWith('>'))
    .flatMap((line) => [line, ...(line.startsWith('#') ? [] : play(stage, line).map((seen) => `> ${seen}`))]);
  expect(played.join('\n')).toBe(lines.join('\n'));
  expectEveryCopyAccountedFor(stage.world);
}
