import { findElectron } from '../electron/launcher/find-electron.ts';
import { exitWith, runAttached } from '../electron/launcher/spawn.ts';
import { ensureLibraries, onScreen } from '../electron/launcher/system.ts';

await exitWith(() => {
  ensureLibraries(findElectron());
  const playwright = [process.execPath, 'node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)];
  return runAttached(onScreen(playwright), process.env);
});
