import { eventsAfter, lastEventId } from '../../core/insight/trace';
import { createLab } from '../../core/lab/lab';
import { advanceTo, applyInput, createRun } from '../../core/run/run';
import { Caller } from './caller';

/** Transcripts call `rabbit@node2` just `2`, and print it as `node2`. */
export const nodeName = (word) => (/^\d$/.test(word) ? `rabbit@node${word}` : word);
export const shortName = (node) => node.replace('rabbit@', '');

/** A run, with clients that a transcript steers frame by frame beside any that the lab has. */
export class Stage {
  run;
  watched = new Set();
  #fields;
  #callers = new Map();
  #lastEventId = 0;

  constructor(fields = {}) {
    this.#fields = fields;
  }

  get world() {
    return this.run.world;
  }

  open(fields) {
    this.run = createRun(createLab({ paceMs: 0, ...this.#fields, ...fields }));
  }

  input(input) {
    applyInput(this.run, input);
  }

  edit(fields) {
    this.input({ type: 'edit', lab: createLab({ ...this.run.lab, ...fields }) });
  }

  advance(forMs) {
    const untilMs = this.world.nowMs + forMs;
    // A caller answers `close` with `close-ok` only once it has read its frames.
    do advanceTo(this.run, untilMs);
    while (this.#read());
  }

  /** The client of that name. It connects through `via`, or node 1, if it is not connected. */
  caller(name = 'A', via = undefined, vhost = '/') {
    const known = this.#callers.get(name);
    if (known?.isOpen) return known;
    const caller = new Caller(this, name, via === undefined ? (known?.socket.node ?? nodeName(1)) : nodeName(via));
    this.#callers.set(name, caller);
    caller.open(vhost);
    return caller;
  }

  #read() {
    return [...this.#callers.values()].map((caller) => caller.read()).includes(true);
  }

  /** What the clients have heard since the last time, client by client. */
  takeHeard() {
    return [...this.#callers.keys()].sort().flatMap((name) => this.#callers.get(name).heard.splice(0));
  }

  takeWatched() {
    const events = [...eventsAfter(this.world.trace, this.#lastEventId)];
    this.#lastEventId = lastEventId(this.world.trace);
    return events.filter(({ type }) => this.watched.has(type));
  }
}
