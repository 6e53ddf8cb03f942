import type { Localised } from '../../../shared/words.ts';
import { MAX_NOTEBOOK_GIGABYTES } from './schema.ts';

export const notebookProblems = {
  missing: (path: string): Localised => ({
    zh: `找不到实验本“${path}”。它可能被移动、改名或删除了。`,
    en: `The notebook “${path}” was not found. It may have been moved, renamed or deleted.`,
  }),
  foreign: (path: string): Localised => ({
    zh: `“${path}”不是 SpiderLab 的实验本。文件未被改动。`,
    en: `“${path}” is not a SpiderLab notebook. The file was left untouched.`,
  }),
  damaged: (path: string): Localised => ({
    zh: `实验本“${path}”已损坏，无法打开。文件未被改动。`,
    en: `The notebook “${path}” is damaged and cannot be opened. The file was left untouched.`,
  }),
  newer: (path: string): Localised => ({
    zh: `实验本“${path}”来自更新版本的 SpiderLab，请升级后再打开。文件未被改动。`,
    en: `The notebook “${path}” comes from a newer SpiderLab. Upgrade to open it. The file was left untouched.`,
  }),
  unwritable: {
    zh: `实验本写不进去：磁盘已满、已被拔出，或文件是只读的。可以用“另存为”存到别处。若它已达 ${MAX_NOTEBOOK_GIGABYTES} GB 的上限，请新建一个实验本。`,
    en: `The notebook cannot be written: its disk is full or gone, or the file is read-only. Save As can put it elsewhere. If it has reached its limit of ${MAX_NOTEBOOK_GIGABYTES} GB, start a new one.`,
  },
  damagedPart: (part: string): Localised => ({
    zh: `实验本里的“${part}”已损坏，读不出来。文件未被改动。`,
    en: `“${part}” in the notebook is damaged and cannot be read. The file was left untouched.`,
  }),
  inUse: (path: string): Localised => ({
    zh: `“${path}”正是当前打开的实验本，请换一个文件名。`,
    en: `“${path}” is the notebook that is open now. Choose another name.`,
  }),
};
