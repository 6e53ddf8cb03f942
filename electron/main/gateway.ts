import { ipcMain, MessageChannelMain, type MessagePortMain } from 'electron';
import { openLink } from '../../shared/api/link.ts';
import { APP_ORIGIN, CONNECT_CHANNEL } from '../../shared/bridge.ts';
import { CANCELLED } from '../../shared/errors.ts';
import { connectToEngine } from './engine-process.ts';
import { serveMain } from './handle.ts';

function connectToMain(port: MessagePortMain): void {
  const link = openLink(
    { post: (message) => port.postMessage(message), on: (receive) => port.on('message', ({ data }) => receive(data)) },
    serveMain,
  );
  port.on('close', () => link.close(CANCELLED));
  port.start();
}

/** The only IPC listener. It hands a port to the app's own top frame, and to nobody else. */
export function openGateway(): void {
  ipcMain.on(CONNECT_CHANNEL, ({ senderFrame: frame }, server: unknown) => {
    if (!frame || frame.parent || frame.origin !== APP_ORIGIN) return;
    const { port1, port2 } = new MessageChannelMain();
    if (server === 'engine') void connectToEngine(port1);
    else connectToMain(port1);
    frame.postMessage(CONNECT_CHANNEL, server, [port2]);
  });
}
