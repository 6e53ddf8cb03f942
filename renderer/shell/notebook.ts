import { create } from 'zustand';
import { loadEntries, saveEntries } from '../../shared/api/notebook.ts';
import { readEntry, type Entry } from '../../shared/entry.ts';
import { toFailure, type Failure } from '../../shared/errors.ts';
import { call } from './api.ts';

const RETRY_MS = 3000;

interface NotebookState {
  loaded: boolean;
  /** Why the notebook did not open or, once loaded, why the last save failed. */
  failure?: Failure;
  /** True only when every change is on the disk. */
  saved: boolean;
}

export const useNotebook = create<NotebookState>(() => ({ loaded: false, saved: true }));

let stored: Record<string, string> = {};
const values = new Map<string, unknown>();
const unsaved = new Map<string, unknown>();
let saving: Promise<void> | undefined;

export async function loadNotebook(): Promise<void> {
  try {
    stored = await call(loadEntries, undefined);
    useNotebook.setState({ loaded: true, failure: undefined });
  } catch (error) {
    useNotebook.setState({ failure: toFailure(error) });
  }
}

export function unsavedEntries(): Record<string, string> {
  return Object.fromEntries([...unsaved].map(([key, value]) => [key, JSON.stringify(value)]));
}

// One write is under way at a time, and whatever changes meanwhile goes into the next.
async function saveUntilClean(): Promise<void> {
  try {
    while (unsaved.size > 0) {
      const sent = new Map(unsaved);
      await call(saveEntries, unsavedEntries());
      for (const [key, value] of sent) if (unsaved.get(key) === value) unsaved.delete(key);
    }
    useNotebook.setState({ saved: true, failure: undefined });
  } catch (error) {
    useNotebook.setState({ failure: toFailure(error) });
    setTimeout(flushNotebook, RETRY_MS);
  } finally {
    saving = undefined;
  }
}

/** Waits for every change to reach the disk, and says whether it did. */
export async function flushNotebook(): Promise<boolean> {
  if (unsaved.size > 0) await (saving ??= saveUntilClean());
  return unsaved.size === 0;
}

export function getEntry<Value>(entry: Entry<Value>): Value {
  if (!useNotebook.getState().loaded) return entry.initial;
  if (!values.has(entry.key)) values.set(entry.key, readEntry(entry, stored[entry.key]));
  return values.get(entry.key) as Value;
}

/** Changes an entry, and saves it at once. */
export function setEntry<Value>(entry: Entry<Value>, value: NoInfer<Value>): void {
  values.set(entry.key, value);
  unsaved.set(entry.key, value);
  useNotebook.setState({ saved: false });
  void flushNotebook();
}

export function updateEntry<Value>(entry: Entry<Value>, update: (value: Value) => NoInfer<Value>): void {
  setEntry(entry, update(getEntry(entry)));
}

export function useEntry<Value>(entry: Entry<Value>): Value {
  return useNotebook(() => getEntry(entry));
}
