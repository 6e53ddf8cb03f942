import type { DatabaseSync } from 'node:sqlite';
import { InputError } from '../../../shared/errors.ts';
import type { DictionaryEdits } from '../../../shared/labs/segment/edits.ts';
import { MISSING_IMPORT } from '../../../shared/labs/segment/problems.ts';
import type { Dictionary } from '../../algorithms/segment/dictionary.ts';
import { dictionaryOf, EditedDictionary } from '../../algorithms/segment/edited-dictionary.ts';
import { readDictionary } from '../../algorithms/segment/read-dictionary.ts';
import { getBlob } from '../notebook/blobs.ts';
import { builtInDictionary } from './built-in.ts';
import { textOfFile } from './text-file.ts';

/** A large file takes seconds to compile, and the lab runs again at every keystroke. */
let lastImport: { key: string; dictionary: Dictionary } | undefined;

function withImport({ blob, replaces }: NonNullable<DictionaryEdits['imported']>, notebook: DatabaseSync): Dictionary {
  const key = `${blob} ${replaces}`;
  if (lastImport?.key !== key) {
    const bytes = getBlob(notebook, blob);
    if (!bytes) throw new InputError(MISSING_IMPORT);
    const entries = readDictionary(textOfFile(bytes));
    lastImport = { key, dictionary: replaces ? dictionaryOf(entries) : new EditedDictionary(builtInDictionary(), entries) };
  }
  return lastImport.dictionary;
}

export function studentDictionary({ added, removed, imported }: DictionaryEdits, notebook: DatabaseSync): Dictionary {
  const base = imported ? withImport(imported, notebook) : builtInDictionary();
  const changes = [...added, ...removed.map((word) => ({ word, frequency: 0 }))];
  return changes.length > 0 ? new EditedDictionary(base, changes) : base;
}
