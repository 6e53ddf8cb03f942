import type { DatabaseSync } from 'node:sqlite';

/** What the engine's work may use, in the app and on the command line alike. */
export interface EngineContext {
  /** This thread's connection to the open notebook. */
  notebook: DatabaseSync;
  signal: AbortSignal;
  /** The system's proxy for a URL, in PAC form: `DIRECT` or `PROXY host:port`. */
  resolveProxy: (url: string) => Promise<string>;
}
