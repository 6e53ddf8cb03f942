import { app, BrowserWindow } from 'electron';

// One word, so that there is a first paint to time.
void app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 768 }).loadURL('data:text/html,empty'));
