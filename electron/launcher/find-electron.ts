import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { CONDA_ELECTRON, installCondaElectron } from './conda-electron.ts';

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

const NOT_FOUND = `无法下载 Electron。请设置镜像后重试，或用 ELECTRON_OVERRIDE_DIST_PATH 指向已解压的 Electron 文件夹。
Electron could not be downloaded. Set a mirror and try again, or point ELECTRON_OVERRIDE_DIST_PATH at an unpacked Electron.
  PowerShell:    $env:ELECTRON_MIRROR="<镜像地址 / mirror URL>"
  macOS, Linux:  export ELECTRON_MIRROR=<镜像地址 / mirror URL>
镜像地址见 / Mirrors: https://www.electronjs.org/docs/latest/tutorial/installation#mirror`;

function packageFolder(): string {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

function alreadyThere(): string | undefined {
  const executable = EXECUTABLES[process.platform] ?? 'electron';
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override && existsSync(join(override, executable))) return join(override, executable);
  // The installer writes path.txt last, so a download that was cut short is not taken for a whole one.
  const marker = join(packageFolder(), 'path.txt');
  const official = existsSync(marker) ? [join(packageFolder(), 'dist', readFileSync(marker, 'utf8'))] : [];
  return [...official, CONDA_ELECTRON].find((path) => existsSync(path));
}

function download(): string | undefined {
  console.error('正在下载 Electron… / Downloading Electron…');
  const { stderr } = spawnSync(process.execPath, [join(packageFolder(), 'install.js')], { encoding: 'utf8' });
  const found = alreadyThere();
  if (!found) console.error(`官方下载失败 / The official download failed: ${stderr.split('\n')[0]}`);
  return found;
}

/** The Electron executable: one already there, else the official download, else conda-forge's copy. */
export function findElectron(): string {
  const found = alreadyThere() ?? download() ?? installCondaElectron();
  if (!found) throw new Error(NOT_FOUND);
  return found;
}
