import { parentPort, workerData } from 'node:worker_threads';
import { findHandler } from '../../shared/api/handler.ts';
import { openLink, type Link } from '../../shared/api/link.ts';
import { resolveProxy } from '../../shared/api/shell.ts';
import type { EngineHandler } from './handle.ts';
import { connect, explainStorageError } from './notebook/database.ts';

const jobs = import.meta.glob<{ handlers: EngineHandler[] }>('./*/jobs.ts');
const notebook = connect((workerData as { notebookPath: string }).notebookPath);

const engine: Link = openLink(
  { post: (message) => parentPort!.postMessage(message), on: (receive) => parentPort!.on('message', receive) },
  async ({ name, payload }, signal, emit) => {
    const handler = await findHandler(jobs, (area) => `./${area}/jobs.ts`, name);
    const context = {
      notebook,
      signal,
      resolveProxy: (url: string) => engine.call(resolveProxy, url),
      callMain: engine.call,
    };
    return handler.invoke(payload, context, emit).catch(explainStorageError);
  },
);
