import type { Answers, CallName, HostEvent, HostMessage, Request, Unkept } from '../../core/present/bridge';
import { openLine } from './lines';

/** The process behind the window has ended, or never let it in. */
export class HostGoneError extends Error {}

/** The host could not do what it was asked. */
export class HostError extends Error {
  readonly unkept: Unkept | undefined;

  constructor(message: string, unkept: Unkept | undefined) {
    super(message);
    this.unkept = unkept;
  }
}

const waiting = new Map<number, PromiseWithResolvers<unknown>>();
const listeners = new Set<(event: HostEvent) => void>();
let reportTrouble: ((error: unknown) => void) | undefined;
let lastId = 0;
let gone: HostGoneError | undefined;

const line = openLine('host', {
  onMessage(json) {
    const message = JSON.parse(json) as HostMessage;
    if ('event' in message) {
      for (const listener of listeners) listener(message.event);
      return;
    }
    if (message.error === undefined) waiting.get(message.id)?.resolve(message.answer);
    else waiting.get(message.id)?.reject(new HostError(message.error, message.unkept));
    waiting.delete(message.id);
  },
  onClose(reason) {
    gone = new HostGoneError(reason);
    for (const { reject } of waiting.values()) reject(gone);
    reportTrouble?.(gone);
  },
});

export function call<Name extends CallName>(name: Name, request: Request<Name>): Promise<Answers[Name]> {
  if (gone) return Promise.reject(gone);
  const answer = Promise.withResolvers<unknown>();
  waiting.set(++lastId, answer);
  line.send(JSON.stringify({ id: lastId, name, request }));
  return answer.promise as Promise<Answers[Name]>;
}

/** A call that nobody waits for. Its failure goes to `onTrouble`. */
export function tell<Name extends CallName>(name: Name, request: Request<Name>): void {
  call(name, request).catch((error: unknown) => reportTrouble?.(error));
}

export function onTrouble(listener: (error: unknown) => void): void {
  reportTrouble = listener;
}

/** Listens until the result is called. */
export function onHostEvent(listener: (event: HostEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
