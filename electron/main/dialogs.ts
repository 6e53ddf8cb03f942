import { app, dialog, type OpenDialogOptions } from 'electron';
import filenamify from 'filenamify';
import { dirname, extname, join } from 'node:path';
import { mainWindow } from './window.ts';

let lastFolder: string | undefined;

function startFolder(): string {
  return lastFolder ?? app.getPath('documents');
}

/** Asks where to save a file, suggesting a name that every system accepts. */
export async function askSavePath(name: string): Promise<string | undefined> {
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(mainWindow(), {
    defaultPath: join(startFolder(), filenamify(name, { replacement: '_' })),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled || !filePath) return undefined;
  lastFolder = dirname(filePath);
  return filePath;
}

export async function askOpenPath(options: OpenDialogOptions): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(mainWindow(), { defaultPath: startFolder(), ...options });
  if (filePaths[0]) lastFolder = dirname(filePaths[0]);
  return filePaths[0];
}
