import { type ChildProcess, fork } from 'node:child_process';
import type { WSEvents } from 'hono/ws';
import type { HostMessage } from '../../core/present/bridge';
import { answerCall } from '../host/calls';
import type { Host, WindowService } from '../host/host';
import { built } from '../host/places';

const INTERNAL_ERROR = 1011;

export function hostLine(host: Host): WSEvents {
  let service: WindowService | undefined;
  return {
    onOpen(_, socket) {
      service = host.serveWindow((event) => socket.send(JSON.stringify({ event } satisfies HostMessage)));
    },
    onMessage: ({ data }, socket) => void answerCall(service?.handlers ?? {}, data, (json) => socket.send(json)),
    onClose: () => service?.close(),
  };
}

/** Joins a WebSocket to an engine process of its own. When either ends, so does the other. */
export function engineLine(): WSEvents {
  let engine: ChildProcess | undefined;
  return {
    onOpen(_, socket) {
      engine = fork(built('cli/engine.js'), {
        stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
        serialization: 'advanced',
      })
        .on('message', (json: string) => socket.send(json))
        .on('error', (error: NodeJS.ErrnoException) => socket.close(INTERNAL_ERROR, error.code))
        .on('exit', (code, signal) => socket.close(INTERNAL_ERROR, signal ?? `exit code ${String(code)}`));
    },
    onMessage: ({ data }) => engine?.send(data),
    onClose: () => engine?.kill(),
  };
}
