import { saveFile, type Attachment } from '../../shared/api/shell.ts';
import { call } from './api.ts';
import { showFailure, showToast } from './toasts.tsx';

/** Asks where to save a file, and tells the student how it went. */
export async function saveAs(name: string, data: Uint8Array | string, attachments?: Attachment[]): Promise<void> {
  try {
    const path = await call(saveFile, { name, data, attachments });
    if (path) showToast({ text: { zh: `已保存到 ${path}`, en: `Saved to ${path}` } });
  } catch (error) {
    showFailure(error);
  }
}
