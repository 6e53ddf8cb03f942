import { execFileSync, execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { appPath } from '../electron/engine/paths.ts';
import { findElectron } from '../electron/launcher/find-electron.ts';
import manifest from '../package.json' with { type: 'json' };

const stage = appPath('release/stage');

/** electron-builder refuses a manifest that depends on Electron, as the npm package must, so it gets one of its own. */
function stageApp(): void {
  const { name, productName, version, description, license, type, main } = manifest;
  rmSync(appPath('release'), { recursive: true, force: true });
  for (const path of [...manifest.files, 'LICENSE']) cpSync(appPath(path), join(stage, path), { recursive: true });
  const staged = { name, productName, version, description, license, type, main, author: productName };
  writeFileSync(join(stage, 'package.json'), JSON.stringify(staged, null, 2));
}

/** The Electron that runs the app here, so that packaging needs no second download. */
function electronOptions(): string[] {
  const folder = dirname(findElectron());
  const dist = process.platform === 'darwin' ? join(folder, '../../..') : folder;
  return [
    `-c.electronDist=${dist}`,
    `-c.electronVersion=${readFileSync(join(dist, 'version'), 'utf8').trim().replace(/^v/, '')}`,
  ];
}

execSync('npm install --ignore-scripts', { cwd: appPath('packaging'), stdio: 'inherit' });
stageApp();
const builder = appPath('packaging/node_modules/electron-builder/cli.js');
const options = ['--projectDir', stage, '--config', appPath('packaging/electron-builder.json'), ...electronOptions()];
execFileSync(process.execPath, [builder, ...options], { stdio: 'inherit' });
rmSync(stage, { recursive: true });
