import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// Newer Debian and Ubuntu releases renamed two of these, and apt takes the first name that it knows.
const ELECTRON_LIBRARIES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libxss1',
  'libxtst6',
];

export const isRoot = process.getuid?.() === 0;

export function hasProgram(name: string): boolean {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, file)));
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Installs Debian packages as root. Anyone else is told what is missing and the command that installs it. */
export function installPackages(missing: string, packages: string[]): void {
  const satisfy = ['satisfy', '-y', '--no-install-recommends', packages.join(', ')];
  if (isRoot && hasProgram('apt-get')) {
    console.error(`正在安装 / Installing: ${missing}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    spawnSync('apt-get', ['update'], { stdio: ['ignore', 2, 2], env });
    if (spawnSync('apt-get', satisfy, { stdio: ['ignore', 2, 2], env }).status === 0) return;
  }
  throw new Error(`缺少 / Missing: ${missing}
在 Debian 或 Ubuntu 上请运行 / On Debian or Ubuntu, run:
  sudo apt-get satisfy "${packages.join(', ')}"`);
}

export function ensureProgram(name: string, debianPackage: string): void {
  if (!hasProgram(name)) installPackages(name, [debianPackage]);
}

export function missingLibraries(executable: string): string[] {
  if (process.platform !== 'linux') return [];
  const { stdout } = spawnSync('ldd', [executable], { encoding: 'utf8' });
  return [...new Set((stdout ?? '').match(/\S+(?= => not found)/g))];
}

export function ensureLibraries(executable: string): void {
  const missing = missingLibraries(executable);
  if (missing.length > 0) installPackages(missing.join(', '), ELECTRON_LIBRARIES);
}

/** The command, wrapped in a virtual screen when the machine has no display. */
export function onScreen(command: string[]): string[] {
  if (hasDisplay()) return command;
  ensureProgram('xvfb-run', 'xvfb');
  ensureProgram('xauth', 'xauth');
  return ['xvfb-run', '-a', '-s', '-screen 0 1920x1080x24', ...command];
}
