import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { writeWhole } from '../files.ts';
import { createNotebook, explainStorageError, openNotebook } from './database.ts';
import { allEntries, putEntries } from './entries.ts';
import { MAX_NOTEBOOK_BYTES } from './schema.ts';
import { copyNotebook } from './notebook-files.ts';

const scratch = (name = 'a.spiderlab') => join(mkdtempSync(join(tmpdir(), '实验本 ')), name);

function notebookFile(sql = '') {
  const path = scratch();
  using notebook = createNotebook(path);
  putEntries(notebook, { note: JSON.stringify('字'.repeat(50_000)) });
  notebook.exec(sql);
  return path;
}

const spoilt = {
  newer: () => notebookFile('PRAGMA user_version = 99'),
  damaged() {
    const path = notebookFile();
    writeFileSync(path, readFileSync(path).subarray(0, 40_000));
    return path;
  },
  'not a SpiderLab'() {
    const path = scratch();
    using other = new DatabaseSync(path);
    other.exec('CREATE TABLE t (a)');
    return path;
  },
};

test.each(Object.keys(spoilt))('a file that is %s is refused in those words, and left as it was', (reason) => {
  const path = spoilt[reason]();
  const before = readFileSync(path);
  expect(() => openNotebook(path)).toThrow(reason);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a full disk is told in words, and leaves what was saved before', () => {
  const notebook = openNotebook(notebookFile());
  notebook.exec('PRAGMA max_page_count = 1');
  const save = () => {
    try {
      putEntries(notebook, { note: '1', more: JSON.stringify('x'.repeat(1e6)) });
    } catch (error) {
      explainStorageError(error);
    }
  };
  expect(save).toThrow(/disk is full/);
  expect(allEntries(notebook)).toEqual({ note: JSON.stringify('字'.repeat(50_000)) });
});

test('Save As carries what was not saved yet', async () => {
  const copy = scratch();
  await copyNotebook(notebookFile(), copy, { late: '1' });
  expect(Object.keys(allEntries(openNotebook(copy))).sort()).toEqual(['late', 'note']);
});

test('a file that cannot be replaced leaves no draft behind', async () => {
  const target = scratch('report.docx');
  mkdirSync(target);
  await expect(writeWhole(target, 'text')).rejects.toThrow(/Cannot write/);
  expect(readdirSync(join(target, '..'))).toEqual(['report.docx']);
});

test('a notebook cannot be filled past the size that opens', () => {
  const room = 'SELECT max_page_count * page_size AS bytes FROM pragma_max_page_count, pragma_page_size';
  using notebook = openNotebook(notebookFile());
  expect(notebook.prepare(room).get().bytes).toBe(MAX_NOTEBOOK_BYTES);
});
