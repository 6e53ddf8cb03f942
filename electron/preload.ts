import { contextBridge, ipcRenderer } from 'electron';
import { APP_ORIGIN, CONNECT_CHANNEL, NOTICE_CHANNEL, type Bridge, type Notice } from '../shared/bridge.ts';

// A port cannot cross the context bridge, but it can travel in a window message.
ipcRenderer.on(CONNECT_CHANNEL, ({ ports }, server: string) => window.postMessage({ server }, APP_ORIGIN, ports));

const bridge: Bridge = {
  connect: (server) => ipcRenderer.send(CONNECT_CHANNEL, server),
  onNotice: (listener) => void ipcRenderer.on(NOTICE_CHANNEL, (_, notice: Notice) => listener(notice)),
};
contextBridge.exposeInMainWorld('spiderlab', bridge);
