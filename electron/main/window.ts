import { app, BrowserWindow, dialog, Menu, nativeTheme, screen } from 'electron';
import { APP_ORIGIN, NOTICE_CHANNEL, type Notice } from '../../shared/bridge.ts';
import { appPath } from '../engine/paths.ts';
import { preferences } from './preferences.ts';
import { PRELOAD, SAFE_PREFERENCES } from './security.ts';
import { mainWords } from './words.ts';

const PREFERRED = { width: 1366, height: 768 };
// Longer than the notebook waits for a lock, so only a window that has hung is closed without its answer.
const CLOSING_TIMEOUT_MS = 20_000;

let window: BrowserWindow;
let closingTimer: NodeJS.Timeout | undefined;

export function mainWindow(): BrowserWindow {
  return window;
}

export function notify(notice: Notice): void {
  if (window && !window.isDestroyed()) window.webContents.send(NOTICE_CHANNEL, notice);
}

/** Loads the page afresh. It carries the preferences in its address, so that its first paint waits for nothing. */
export function loadApp(): void {
  const query = new URLSearchParams({ preferences: JSON.stringify(preferences()), at: String(Date.now()) });
  void window.loadURL(`${APP_ORIGIN}/index.html?${query}${preferences().route}`);
}

export function focusMainWindow(): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}

export async function finishClosing(saved: boolean): Promise<void> {
  clearTimeout(closingTimer);
  if (!saved) {
    const { unsaved, keepOpen, closeAnyway } = mainWords();
    const options = { type: 'warning' as const, message: unsaved, buttons: [keepOpen, closeAnyway], cancelId: 0 };
    if ((await dialog.showMessageBox(window, options)).response === 0) return;
  }
  window.destroy();
}

function askBeforeClosing(event: Electron.Event): void {
  if (window.webContents.isCrashed() || window.webContents.isLoadingMainFrame()) return;
  event.preventDefault();
  notify({ type: 'closing' });
  clearTimeout(closingTimer);
  closingTimer = setTimeout(() => window.destroy(), CLOSING_TIMEOUT_MS);
}

function showEditMenu(_: Electron.Event, { isEditable, selectionText }: Electron.ContextMenuParams): void {
  const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
  if (isEditable || selectionText)
    Menu.buildFromTemplate(roles.map((role) => ({ role, label: mainWords()[role] }))).popup();
}

export function openMainWindow(): void {
  const room = screen.getPrimaryDisplay().workAreaSize;
  window = new BrowserWindow({
    ...PREFERRED,
    minWidth: 1024,
    minHeight: 600,
    icon: appPath('content/icon.png'),
    title: mainWords().title,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#12151c' : '#f3f4f7',
    webPreferences: { ...SAFE_PREFERENCES, preload: PRELOAD },
  });
  if (room.width <= PREFERRED.width || room.height <= PREFERRED.height) window.maximize();
  window.on('close', askBeforeClosing);
  window.on('closed', () => app.quit());
  window.webContents.on('context-menu', showEditMenu);
  window.webContents.on('render-process-gone', (_, { reason }) => ['crashed', 'oom'].includes(reason) && loadApp());
  loadApp();
}
