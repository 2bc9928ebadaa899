import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { LineListener, Preload } from '../../core/present/bridge';
import { CHANNELS } from './channels';

const listeners = new Map<string, LineListener>();

ipcRenderer.on(CHANNELS.lineClosed, (_, id: string, reason: string) => {
  listeners.get(id)?.onClose(reason);
  listeners.delete(id);
});

const preload: Preload = {
  openLine(name, listener) {
    const id = crypto.randomUUID();
    const { port1: near, port2: far } = new MessageChannel();
    listeners.set(id, listener);
    near.onmessage = ({ data }: MessageEvent<string>) => listener.onMessage(data);
    ipcRenderer.postMessage(CHANNELS.openLine, { id, name }, [far]);
    return {
      send: (json) => near.postMessage(json),
      close() {
        listeners.delete(id);
        near.close();
      },
    };
  },
  async admitFile(file) {
    const path = webUtils.getPathForFile(file);
    if (path) await ipcRenderer.invoke(CHANNELS.admitFile, path);
    return path;
  },
};

contextBridge.exposeInMainWorld('warren', preload);
