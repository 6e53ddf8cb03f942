import { app, Menu, nativeTheme } from 'electron';
import { registerAppScheme, serveApp } from './app-protocol.ts';
import { openGateway } from './gateway.ts';
import { followPreferences } from './menu.ts';
import { preferences } from './preferences.ts';
import { lockDown } from './security.ts';
import { focusMainWindow, openMainWindow } from './window.ts';

function start(): void {
  lockDown();
  serveApp();
  openGateway();
  nativeTheme.themeSource = preferences().theme;
  openMainWindow();
  // Built while the page loads.
  followPreferences();
}

// Two copies would write to one notebook, so a second launch only brings the first forward.
if (app.requestSingleInstanceLock()) {
  registerAppScheme();
  // Spares Electron building its default menu.
  Menu.setApplicationMenu(null);
  app.on('second-instance', focusMainWindow);
  void app.whenReady().then(start);
} else {
  app.quit();
}
