import type { Update } from '../../core';
import type { EngineLine, EngineListener, HostAnswers, StoreName } from '../../core/present/bridge';

/** The process that the window belongs to: Electron, or the server of `warren web`. */
export interface Host {
  connectEngine(listener: EngineListener): EngineLine;
  readonly stored: Record<StoreName, unknown>;
  store(name: StoreName, value: unknown): void;
}

const openSocket = (name: string): WebSocket => new WebSocket(`ws://${location.host}/socket/${name}${location.search}`);

function connectEngine(listener: EngineListener): EngineLine {
  const socket = openSocket('engine');
  const opened = new Promise((resolve) => (socket.onopen = resolve));
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    listener.onUpdate(JSON.parse(data) as Update);
  };
  socket.onclose = ({ reason }) => {
    listener.onDeath(reason);
  };
  return {
    send(command) {
      const json = JSON.stringify(command);
      void opened.then(() => {
        socket.send(json);
      });
    },
    close() {
      socket.onclose = null;
      socket.close();
    },
  };
}

const socket = openSocket('host');
await new Promise((resolve) => (socket.onopen = resolve));
socket.send(JSON.stringify({ id: 0, name: 'start', request: null }));
const { data } = await new Promise<MessageEvent<string>>((resolve) => (socket.onmessage = resolve));
const { stored } = (JSON.parse(data) as { answer: HostAnswers['start'] }).answer;

export const host: Host = {
  connectEngine,
  stored,
  store(name, value) {
    stored[name] = value;
    socket.send(JSON.stringify({ id: 0, name: 'store', request: { name, value } }));
  },
};
