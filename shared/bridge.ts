import type { Preferences } from './preferences.ts';

export const APP_ORIGIN = 'app://spiderlab';

export const CONNECT_CHANNEL = 'spiderlab:connect';
export const NOTICE_CHANNEL = 'spiderlab:notice';

export type Server = 'main' | 'engine';

/** What the native menu can ask of the window. */
export type Command =
  'new-notebook' | 'open-notebook' | 'save-notebook-as' | 'export-figure' | 'copy-figure' | 'add-to-report' | 'present';

/** What main tells the window unasked. */
export type Notice =
  | { type: 'command'; command: Command }
  | { type: 'open-recent'; path: string }
  | { type: 'navigate'; route: string }
  | { type: 'preferences'; preferences: Preferences }
  | { type: 'engine-restarted' }
  | { type: 'closing' };

/** All that the preload script gives the page, as `window.spiderlab`. */
export interface Bridge {
  /** Asks for a port, which then arrives as a window message `{ server }`. */
  connect: (server: Server) => void;
  onNotice: (listener: (notice: Notice) => void) => void;
}
