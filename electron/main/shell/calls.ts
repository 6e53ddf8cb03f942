import { session, shell } from 'electron';
import { answerClosing, openInBrowser, resolveProxy, saveFile, setPreferences } from '../../../shared/api/shell.ts';
import { writeWhole } from '../../engine/files.ts';
import { askSavePath } from '../dialogs.ts';
import { handle } from '../handle.ts';
import { changePreferences } from '../preferences.ts';
import { finishClosing } from '../window.ts';

export const handlers = [
  handle(setPreferences, (changed) => changePreferences(changed)),
  handle(answerClosing, ({ saved }) => finishClosing(saved)),
  handle(saveFile, async ({ name, data, attachments }) => {
    const path = await askSavePath(name);
    if (path) await writeWhole(path, data, attachments);
    return path ?? null;
  }),
  handle(openInBrowser, (url) => shell.openExternal(url)),
  handle(resolveProxy, (url) => session.defaultSession.resolveProxy(url)),
];
