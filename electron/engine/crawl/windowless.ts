import type { EngineContext } from '../context.ts';
import { environmentProxy } from '../net/proxy.ts';
import { createNotebook } from '../notebook/database.ts';

/** The engine's context for the command line and tests: a notebook in memory, and the environment's proxy. */
export function windowlessContext(signal: AbortSignal = new AbortController().signal): EngineContext {
  return { notebook: createNotebook(':memory:'), signal, resolveProxy: environmentProxy };
}
