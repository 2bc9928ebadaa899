import type { Line, LineListener, LineName, Preload } from '../../core/present/bridge';

/** There in Electron, and not in a browser. */
export const preload = (window as { warren?: Preload }).warren;

function openSocket(name: LineName, listener: LineListener): Line {
  // The page's query holds this launch's token.
  const socket = new WebSocket(`ws://${location.host}/lines/${name}${location.search}`);
  const waiting: string[] = [];
  socket.onopen = () => {
    for (const json of waiting.splice(0)) socket.send(json);
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => listener.onMessage(data);
  socket.onclose = ({ reason, code }) => listener.onClose(reason || `WebSocket ${code}`);
  return {
    send(json) {
      if (socket.readyState === WebSocket.CONNECTING) waiting.push(json);
      else if (socket.readyState === WebSocket.OPEN) socket.send(json);
    },
    close() {
      socket.onclose = null;
      socket.close();
    },
  };
}

export const openLine = preload?.openLine ?? openSocket;
