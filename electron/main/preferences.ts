import { app } from 'electron';
import { EventEmitter } from 'node:events';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preferencesSchema, type Preferences } from '../../shared/preferences.ts';

const file = join(app.getPath('userData'), 'preferences.json');

function read(): Preferences {
  try {
    return preferencesSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return preferencesSchema.parse({});
  }
}

let current = read();

export const preferenceChanges = new EventEmitter<{ change: [changed: Partial<Preferences>] }>();

export function preferences(): Preferences {
  return current;
}

export function changePreferences(changed: Partial<Preferences>): void {
  current = { ...current, ...changed };
  preferenceChanges.emit('change', changed);
  try {
    // Written at once and swapped in whole, because it names the notebook to reopen after a kill.
    writeFileSync(`${file}.part`, JSON.stringify(current));
    renameSync(`${file}.part`, file);
  } catch (error) {
    console.error('Preferences were not saved:', error);
  }
}
