import type { DatabaseSync } from 'node:sqlite';
import { findHandler } from '../../shared/api/handler.ts';
import { openLink, type Serve } from '../../shared/api/link.ts';
import { resolveProxy } from '../../shared/api/shell.ts';
import { CANCELLED } from '../../shared/errors.ts';
import type { EngineHandler } from './handle.ts';
import { explainStorageError, openNotebook } from './notebook/database.ts';
import { createWorkerPool } from './worker-pool.ts';

const calls = import.meta.glob<{ handlers: EngineHandler[] }>('./*/calls.ts');

// One engine serves one notebook for its whole life, so nothing meant for one can be written into another.
const notebookPath = process.argv.at(-1)!;
let notebook: DatabaseSync | undefined;

const main = openLink({
  post: (message) => process.parentPort.postMessage(message),
  on: (receive) => process.parentPort.on('message', ({ data, ports }) => ports.length === 0 && receive(data)),
});
const runInWorker = createWorkerPool(notebookPath, (request) => main.send(request));

const serve: Serve = async (request, signal, emit) => {
  notebook ??= openNotebook(notebookPath);
  if (request.runsIn === 'worker') return runInWorker(request, signal, emit);
  const context = { notebook, signal, resolveProxy: (url: string) => main.call(resolveProxy, url) };
  const handler = await findHandler(calls, (area) => `./${area}/calls.ts`, request.name);
  return handler.invoke(request.payload, context, emit).catch(explainStorageError);
};

// Main sends one port for each window that asks.
process.parentPort.on('message', ({ ports: [port] }) => {
  if (!port) return;
  const link = openLink(
    { post: (message) => port.postMessage(message), on: (receive) => port.on('message', ({ data }) => receive(data)) },
    serve,
  );
  port.on('close', () => link.close(CANCELLED));
  port.start();
});
