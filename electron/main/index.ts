import { app } from 'electron';
import { registerAppScheme, serveApp } from './app-protocol.ts';
import { openGateway } from './gateway.ts';
import { followPreferences } from './menu.ts';
import { lockDown } from './security.ts';
import { focusMainWindow, openMainWindow } from './window.ts';

function start(): void {
  lockDown();
  serveApp();
  openGateway();
  followPreferences();
  openMainWindow();
}

// Two copies would write to one notebook, so a second launch only brings the first forward.
if (app.requestSingleInstanceLock()) {
  registerAppScheme();
  app.on('second-instance', focusMainWindow);
  void app.whenReady().then(start);
} else {
  app.quit();
}
