import type { DatabaseSync } from 'node:sqlite';
import type { Link } from '../../shared/api/link.ts';

/** What the engine's work may use, in the app and on the command line alike. */
export interface EngineContext {
  /** This thread's connection to the open notebook. */
  notebook: DatabaseSync;
  signal: AbortSignal;
  /** The system's proxy for a URL, in PAC form: `DIRECT` or `PROXY host:port`. */
  resolveProxy: (url: string) => Promise<string>;
  /** For work that needs a window, such as laying a page out. Only jobs in the app have it. */
  callMain?: Link['call'];
}
