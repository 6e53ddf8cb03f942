import { app, utilityProcess, type MessagePortMain, type UtilityProcess } from 'electron';
import { once } from 'node:events';
import { openLink } from '../../shared/api/link.ts';
import { appPath } from '../engine/paths.ts';
import { serveMain } from './handle.ts';
import { currentNotebook } from './notebook/location.ts';
import { notify } from './window.ts';

// An engine that dies as it starts is not restarted in a tight loop.
const RESTART_DELAY_MS = 300;

let engine: Promise<UtilityProcess> | undefined;

function announceRestart(): void {
  engine = undefined;
  setTimeout(() => notify({ type: 'engine-restarted' }), RESTART_DELAY_MS);
}

async function startEngine(): Promise<UtilityProcess> {
  const child = utilityProcess.fork(appPath('dist/node/engine.js'), [await currentNotebook()], {
    serviceName: 'SpiderLab Engine',
    execArgv: ['--disable-warning=ExperimentalWarning'],
  });
  openLink({ post: (message) => child.postMessage(message), on: (receive) => child.on('message', receive) }, serveMain);
  child.on('exit', announceRestart);
  return child;
}

/** Gives the engine one end of a window's port. The engine starts when it is first needed, and again after it dies. */
export async function connectToEngine(port: MessagePortMain): Promise<void> {
  engine ??= startEngine();
  (await engine).postMessage('connect', [port]);
}

export async function stopEngine(): Promise<void> {
  const child = await engine;
  engine = undefined;
  child?.off('exit', announceRestart);
  if (child?.kill()) await once(child, 'exit');
}

app.on('will-quit', () => void stopEngine());
