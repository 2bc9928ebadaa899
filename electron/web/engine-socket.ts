import { fork } from 'node:child_process';
import type { WSEvents } from 'hono/ws';
import { built } from '../host/places';

const INTERNAL_ERROR = 1011;

/** Joins a WebSocket to an engine process of its own. When either ends, so does the other. */
export function engineSocket(): WSEvents {
  let engine: ReturnType<typeof fork> | undefined;
  return {
    onOpen(_, socket) {
      engine = fork(built('cli/engine.js'), { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] })
        .on('message', (json: string) => {
          socket.send(json);
        })
        .on('error', (error: NodeJS.ErrnoException) => {
          socket.close(INTERNAL_ERROR, error.code);
        })
        .on('exit', (code, signal) => {
          socket.close(INTERNAL_ERROR, signal ?? `exit code ${String(code)}`);
        });
    },
    onMessage({ data }) {
      engine?.send(data);
    },
    onClose() {
      engine?.kill();
    },
  };
}
