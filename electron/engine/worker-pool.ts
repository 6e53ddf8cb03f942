import { Worker } from 'node:worker_threads';
import { openLink, type Link, type Serve } from '../../shared/api/link.ts';
import { CANCELLED, toFailure } from '../../shared/errors.ts';
import { appPath } from './paths.ts';

// Long enough for a job that watches its signal to save and return, too short for a student to notice.
const CANCEL_GRACE_MS = 400;
const MAX_IDLE_WORKERS = 2;

interface PooledWorker {
  thread: Worker;
  link: Link;
}

/** Runs each job in a thread of its own. Idle threads are kept, with their dictionaries loaded. */
export function createWorkerPool(notebookPath: string, serveWorker: Serve): Serve {
  let idle: PooledWorker[] = [];

  function start(): PooledWorker {
    const thread = new Worker(appPath('dist/node/worker.js'), { workerData: { notebookPath } });
    const link = openLink(
      { post: (message) => thread.postMessage(message), on: (receive) => thread.on('message', receive) },
      serveWorker,
    );
    thread.on('error', (error) => link.close(toFailure(error)));
    thread.on('exit', () => {
      idle = idle.filter((worker) => worker.thread !== thread);
      link.close(CANCELLED);
    });
    return { thread, link };
  }

  return async (request, signal, emit) => {
    const worker = idle.pop() ?? start();
    let ended = false;
    const end = (): void => {
      ended = true;
      void worker.thread.terminate();
    };
    let timer: NodeJS.Timeout | undefined;
    const endSoon = (): void => void (timer = setTimeout(end, CANCEL_GRACE_MS));
    signal.addEventListener('abort', endSoon);
    try {
      return await worker.link.send(request, { signal, onEvent: emit });
    } catch (error) {
      if (toFailure(error).kind === 'internal') end();
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', endSoon);
      if (ended || worker.thread.threadId < 0 || idle.length >= MAX_IDLE_WORKERS) end();
      else idle.push(worker);
    }
  };
}
