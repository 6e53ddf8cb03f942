import { app, session, type WebPreferences } from 'electron';
import { appPath } from '../engine/paths.ts';

export const SAFE_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  // The spell checker would download its dictionaries.
  spellcheck: false,
};

export const PRELOAD = appPath('dist/preload/preload.cjs');

const OWN_SCHEMES = /^(app|data|blob|devtools):/;
const ALLOWED_PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen'];

/** Only the engine talks to the network. No window may navigate, open another, or load anything but the app. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !OWN_SCHEMES.test(url) }));
  defaultSession.setPermissionRequestHandler((_, permission, answer) =>
    answer(ALLOWED_PERMISSIONS.includes(permission)),
  );
  defaultSession.setPermissionCheckHandler((_, permission) => ALLOWED_PERMISSIONS.includes(permission));

  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => event.url !== 'about:srcdoc' && event.preventDefault());
  });
}
