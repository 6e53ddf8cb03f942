import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findElectron } from './find-electron.ts';
import { ensureLibraries, missingLibraries } from './system.ts';

// The dynamic loader's exit status when a shared library is missing.
const CANNOT_LOAD = 127;

/** Runs a command on this terminal, and gives its exit status. Ending this process ends that one too. */
export async function runAttached([program, ...words]: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const child = spawn(program, words, { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  await once(child, 'exit');
  return child.exitCode ?? 1;
}

/** Runs a script on Electron's own Node, so that commands and tests use the same runtime as the app. */
export async function runOnElectronNode(words: string[]): Promise<number> {
  const electron = findElectron();
  const command = [electron, '--disable-warning=ExperimentalWarning', ...words];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const status = await runAttached(command, env);
  // Looking for missing libraries only after a failure keeps every other start quick.
  if (status !== CANNOT_LOAD || missingLibraries(electron).length === 0) return status;
  ensureLibraries(electron);
  return runAttached(command, env);
}

/** Sets the exit status from `work`, and shows a failure as its message alone. */
export async function exitWith(work: () => Promise<number>): Promise<void> {
  try {
    process.exitCode = await work();
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
