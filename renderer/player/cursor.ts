import { createStore, type StoreApi } from 'zustand';

/** A position that stays on the last step, however many more arrive. */
export const AT_END = Number.MAX_SAFE_INTEGER;

export interface CursorState {
  position: number;
  playing: boolean;
  speed: number;
  selected?: string;
}

export type Cursor = StoreApi<CursorState>;

export function createCursor(position = AT_END): Cursor {
  return createStore<CursorState>(() => ({ position, playing: false, speed: 1 }));
}

export function indexOf(position: number, length: number): number {
  return Math.max(0, Math.min(position, length - 1));
}

export function seek(cursor: Cursor, index: number, length: number): void {
  cursor.setState({ position: index >= length - 1 ? AT_END : Math.max(0, index), playing: false });
}

export function stepBy(cursor: Cursor, steps: number, length: number): void {
  seek(cursor, indexOf(cursor.getState().position, length) + steps, length);
}

/** Playing from the last step starts again from the first. */
export function togglePlaying(cursor: Cursor, length: number): void {
  const { playing, position } = cursor.getState();
  cursor.setState({ playing: !playing, position: !playing && position >= length - 1 ? 0 : position });
}

export function advance(cursor: Cursor, length: number): void {
  const next = cursor.getState().position + 1;
  cursor.setState(next >= length - 1 ? { position: AT_END, playing: false } : { position: next });
}
