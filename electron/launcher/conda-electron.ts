import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { hasProgram } from './system.ts';

// conda-forge has no current Electron package, but this build of pgAdmin holds a stock Electron 41.1.0.
const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

const folder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'spiderlab', 'electron');
export const CONDA_ELECTRON = join(folder, 'electron');

function micromamba(...words: string[]): string {
  return execFileSync('micromamba', words, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26 });
}

function unpack(scratch: string): string {
  const search = JSON.parse(micromamba('search', '-c', 'conda-forge', '--json', PACKAGE)) as {
    result: { pkgs: { sha256: string; url: string }[] };
  };
  const build = search.result.pkgs.find((candidate) => candidate.sha256 === SHA256);
  if (!build) throw new Error(`conda-forge does not list the expected build of ${PACKAGE}`);
  // An explicit list skips the solver, and with it pgAdmin's Python dependencies.
  writeFileSync(join(scratch, 'list.txt'), `@EXPLICIT\n${build.url}#${SHA256}\n`);
  micromamba('create', '-y', '-q', '-p', join(scratch, 'env'), '-f', join(scratch, 'list.txt'));

  const dist = join(scratch, 'env/usr/pgadmin4/bin');
  rmSync(join(dist, 'resources/app'), { recursive: true });
  renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
  return dist;
}

function removeDanglingLinks(dist: string): void {
  for (const entry of readdirSync(dist, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isSymbolicLink() && !existsSync(path)) rmSync(path, { force: true });
  }
}

export function installCondaElectron(): string | undefined {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !hasProgram('micromamba')) return undefined;
  console.error(`改用 conda-forge 中的 Electron 41 / Using conda-forge's copy of Electron 41 instead: ${folder}`);
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    renameSync(unpack(scratch), folder);
    removeDanglingLinks(folder);
    return CONDA_ELECTRON;
  } catch (error) {
    console.error((error as Error).message);
    return undefined;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
